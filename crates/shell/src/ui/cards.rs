//! The cards that show while no game is running: before the start, in a pause and at the end.

use super::{help, levels, names};
use crate::boundary::{Card, CardKind};
use crate::library::Best;
use crate::play::Play;
use crate::replay::Replay;
use crate::world::World;
use arcade_core::link;
use arcade_core::text::{Text, key, text};
use arcade_core::{Outcome, Pace, Scope, Session};
use game_api::{Command, Control, DialogKind, Icon, Phase, Summary, Widget};

/// More has whatever an end card leaves out.
const MOST_AT_END: usize = 3;

fn card(kind: CardKind, title: Text, buttons: Vec<Control>) -> Card {
    Card { kind, art: None, title, figure: None, remark: None, table: None, buttons }
}

fn ended(summary: Summary, session: &Session, buttons: Vec<Control>) -> Card {
    let (best, mut rows) = (Best::of(session), summary.rows);
    let title = names::mark_of(session).into_iter().fold(summary.title, Text::and);
    if session.settings().mode.pace == Pace::Live {
        rows.extend(names::daily_date(session.seed()).map(|date| (text!("shell.daily"), date)));
        rows.extend(names::unusual_rules(session.settings()).map(|rules| (text!("shell.rules"), rules)));
    }
    Card {
        figure: best.result(session).map(|value| best.show(value)),
        table: (!rows.is_empty()).then(|| Control::new(Widget::Table { rows }, Text::plain(""))),
        ..card(CardKind::Over, title, buttons)
    }
}

fn help_and_settings() -> [Control; 2] {
    [
        Control::tool(Command::Show(DialogKind::Help), key!("shell.help"), Icon::Help),
        Control::tool(Command::Show(DialogKind::Settings), key!("shell.settings"), Icon::Settings),
    ]
}

/// Returns whether a card lies over the picture, so that a well keeps its place from the start to the end.
pub fn floats(play: &Play) -> bool {
    play.is_live() && !play.view.borrow().is_wide()
}

/// A game without a clock has no card until its end: the next press just plays.
pub fn of_play(play: &Play, world: &World) -> Option<Card> {
    match play.phase() {
        Phase::Ready | Phase::Paused if play.is_remote() => None,
        Phase::Ready if play.is_live() => Some(ready(play, world)),
        Phase::Paused if play.is_live() => Some(paused()),
        Phase::Over => over(play, world),
        _ => None,
    }
}

fn ready(play: &Play, world: &World) -> Card {
    let settings = &play.settings;
    let mut buttons = vec![Control::tool(Command::Start, key!("shell.start"), Icon::Play).primary()];
    buttons.extend(play.view.borrow().card_buttons(&play.scene(world)));
    buttons.extend(help_and_settings());
    let remark = match play.setup.challenge.as_ref().and_then(|challenge| challenge.result()) {
        Some(result) => text!("challenge.to_beat").with(Best::of(&play.session).show(result)),
        None => {
            play.status(world).filter(|_| !floats(play)).unwrap_or_else(|| names::about(settings.spec, settings.mode))
        }
    };
    let title = names::daily_date(play.session.seed()).into_iter().fold(names::variant(settings), Text::and);
    Card { remark: Some(remark), table: help::for_two(play, world), ..card(CardKind::Ready, title, buttons) }
}

fn paused() -> Card {
    let mut buttons = vec![
        Control::tool(Command::Resume, key!("shell.resume"), Icon::Play).primary(),
        Control::tool(Command::Restart, key!("shell.restart"), Icon::Restart),
    ];
    buttons.extend(help_and_settings());
    card(CardKind::Paused, text!("shell.paused"), buttons)
}

/// Gives the main button, then the others in the order of their use.
fn ways_on(play: &Play, world: &World) -> Vec<Control> {
    let has_won = play.session.outcome() == Some(Outcome::Achieved);
    let next_level = levels::next_level(&play.settings).filter(|_| has_won).map(Control::primary);
    let tools = play.tools(world).into_iter().filter(|tool| tool.0.primary || play.is_remote());
    let offered = next_level.into_iter().chain(tools).chain(play.view.borrow().card_buttons(&play.scene(world)));
    let (mut buttons, mut others): (Vec<_>, Vec<_>) = offered.partition(|button| button.0.primary);
    let rest = others.split_off(others.len().min(1 + usize::from(play.is_remote())));
    let again = (!play.is_remote()).then(|| Control::tool(Command::Restart, key!("shell.again"), Icon::Restart));
    let place = if buttons.is_empty() { 0 } else { others.len() };
    others.splice(place..place, again);
    buttons.extend(others);
    buttons.push(Control::tool(Command::Share, key!("shell.share"), Icon::Share));
    buttons.extend(rest);
    buttons.push(Control::tool(Command::Watch, key!("shell.watch"), Icon::Play));
    buttons.truncate(MOST_AT_END);
    buttons.iter_mut().enumerate().for_each(|(place, button)| button.0.primary = place == 0);
    buttons
}

/// Gives the game's own buttons for which its end card has no room.
pub fn left_out(play: &Play, world: &World) -> Vec<Control> {
    let Some(card) = of_play(play, world).filter(|card| card.kind == CardKind::Over) else { return Vec::new() };
    let mut buttons = play.view.borrow().card_buttons(&play.scene(world));
    buttons.extend(play.tools(world).into_iter().filter(|_| !floats(play)));
    buttons.retain(|button| card.buttons.iter().all(|shown| shown.0.command != button.0.command));
    buttons
}

fn over(play: &Play, world: &World) -> Option<Card> {
    let buttons = ways_on(play, world);
    let takes_presses = !play.is_live() || play.lock_out(world).is_none();
    let buttons = buttons.into_iter().map(|button| button.enabled(takes_presses)).collect();
    let best = Best::of(&play.session);
    let remark = match play.setup.challenge.as_ref().and_then(|challenge| challenge.result()) {
        Some(_) if play.opponent.ghosts().len() > 1 => {
            let (ghosts, result) = (play.opponent.ghosts(), best.result(&play.session));
            let ahead = ghosts.iter().filter(|ghost| ghost.result.is_some_and(|theirs| best.beats(theirs, result)));
            Some(text!("challenge.place").arg(ahead.count() + 1).arg(ghosts.len() + 1))
        }
        Some(theirs) => {
            let key = match best.result(&play.session) {
                Some(result) if result == theirs => key!("challenge.tied"),
                Some(result) if best.beats(result, Some(theirs)) => key!("challenge.won"),
                _ => key!("challenge.lost"),
            };
            Some(Text::key(key).with(best.show(theirs)))
        }
        None if play.is_new_best => Some(text!("shell.new_best")),
        None => play.best.clone().map(|best| text!("shell.best_is").with(best)),
    };
    let card = Card { remark, ..ended(play.summary(world)?, &play.session, buttons) };
    if play.is_live() || play.has_touch_buttons() {
        return Some(card);
    }
    // Under a board there is one line, as there was during the game.
    let news = card.remark.filter(|_| play.is_new_best || play.setup.challenge.is_some());
    Some(self::card(card.kind, [card.figure, news].into_iter().flatten().fold(card.title, Text::and), card.buttons))
}

pub fn of_replay(replay: &Replay, world: &World) -> Option<Card> {
    if replay.phase() != Phase::Over {
        return None;
    }
    let (settings, whole) = (&replay.settings, replay.whole());
    let summary = whole.is_over().then(|| replay.view.summary(&replay.scene(world))).flatten();
    let summary = summary.unwrap_or_else(|| Summary { title: text!("replay.end"), rows: Vec::new() });
    let own_go = if settings.mode.can_be_raced() {
        Control::tool(Command::Challenge, key!("challenge.take"), Icon::Flag).primary()
    } else {
        let link = link::to_game(settings.spec.name, &settings.parameters(&[Scope::Rules]));
        Control::tool(Command::Open { link }, key!("shell.play"), Icon::Flag)
    };
    let watch = Control::tool(Command::Restart, key!("shell.watch"), Icon::Play).primary();
    let buttons = vec![watch, own_go, Control::tool(Command::Share, key!("shell.share"), Icon::Share)];
    Some(Card { remark: Some(text!("replay.verified")), ..ended(summary, whole, buttons) })
}
