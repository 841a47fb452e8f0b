//! What surrounds the canvas while a game is played or replayed.

use super::{cards, dialogs, help, modes, names, settings};
use crate::boundary::{CardKind, GameUi, Header, Layout, Pad};
use crate::play::Play;
use crate::replay::{Replay, SPEEDS};
use crate::world::World;
use arcade_core::Settings;
use arcade_core::address::Seed;
use arcade_core::presentation::ControlSet;
use arcade_core::text::{Text, key, text};
use game_api::{Command, Control, DialogKind, Icon, Phase, Preference, SeatCommand};

pub fn play(play: &Play, world: &World) -> GameUi {
    // The host of an online game may have chosen other rules than those in the link.
    let variant = names::played(&play.session);
    let subtitle = match (&play.setup.challenge, play.setup.seed, names::daily_date(play.session.seed())) {
        (Some(_), ..) => text!("shell.challenge_of").with(variant),
        (None, Seed::Daily, Some(date)) => text!("shell.daily_of").with(variant).and(date),
        _ if modes::is_by_link(play.settings.mode, world) => {
            names::unusual_rules(play.session.settings()).into_iter().fold(text!("online.mode"), Text::and)
        }
        _ => variant,
    };
    let pause = match play.phase() {
        _ if play.is_lockstep() => {
            Some(Control::tool(Command::Seat(SeatCommand::Link), key!("online.match"), Icon::Flag))
        }
        _ if play.is_remote() => None,
        Phase::Paused => Some(Control::tool(Command::Resume, key!("shell.resume"), Icon::Play)),
        phase => Some(Control::tool(Command::Pause, key!("shell.pause"), Icon::Pause).enabled(phase == Phase::Playing)),
    };
    let (has_buttons, is_wide, tip) = (play.has_touch_buttons(), play.view.borrow().is_wide(), play.tip(world));
    let taught = play.keymap.buttons().find(|button| tip.as_ref().is_some_and(|tip| tip.button == Some(button.name)));
    let (card, is_card_floating) = (cards::of_play(play, world), cards::floats(play));
    GameUi {
        layout: if has_buttons || play.is_live() { Layout::Padded } else { Layout::Board },
        tip_keys: taught.map_or(Vec::new(), |button| help::keys(button, play, world)),
        tip,
        // The first gesture in a game without a clock is a move already. A board leaves swipes to an article around it.
        keeps_swipes: ((has_buttons || play.is_live() || !world.page.framed) && play.takes_input())
            || play.view.borrow().holds_finger(),
        pad: if play.shows_pad(world) { Pad::of(play, world) } else { Pad::default() },
        is_wide,
        is_card_floating,
        count: play.count(),
        status: play.status(world),
        comment: play.view.borrow().comment(&play.scene(world)),
        tools: match &card {
            // An end card that stands in their place has taken what it needs of them.
            Some(card) if card.kind == CardKind::Over && !is_card_floating => Vec::new(),
            _ if play.is_trial() => settings::handling(play, world),
            _ => play.tools(world),
        },
        card,
        ..bare(&play.settings, subtitle, pause, world)
    }
}

/// Puts the controls that arrange the touch buttons in the place of all other words.
pub fn arrange(game: &mut GameUi, play: &Play) {
    (game.status, game.tools) = (Some(text!("pad.about")), game.pad.tools(play));
    (game.card, game.comment, game.tip) = (None, None, None);
    (game.pad.is_being_arranged, game.keeps_swipes) = (true, true);
}

pub fn replay(replay: &Replay, player: &str, world: &World) -> GameUi {
    let played = names::played(replay.whole());
    let subtitle =
        text!("shell.replay_of").with(if player.is_empty() { played } else { Text::plain(player).and(played) });
    let toggle = match replay.phase() {
        Phase::Playing => Control::tool(Command::Pause, key!("shell.pause"), Icon::Pause),
        _ => Control::tool(Command::Start, key!("shell.play"), Icon::Play),
    };
    let (position, length) = (replay.position(), replay.length());
    // The slider moves four times a second, rather than with every frame.
    let coarse = if replay.is_timed() && replay.phase() == Phase::Playing { position / 15 * 15 } else { position };
    let show = |steps: u32| if replay.is_timed() { Text::time(steps, 0) } else { Text::plain(steps) };
    let progress = text!("replay.progress").with(show(position)).with(show(length));
    let speeds = SPEEDS.iter().zip(["¼×", "½×", "1×", "2×", "4×", "8×"]);
    let speeds = speeds.map(|(speed, label)| (speed.to_string(), Text::plain(label))).collect();
    GameUi {
        is_wide: replay.view.is_wide(),
        status: replay.view.status(&replay.scene(world)),
        comment: replay.view.comment(&replay.scene(world)),
        tools: vec![
            toggle.identity("toggle").primary(),
            Control::slider(Command::ReplaySeek, text!("replay.position"), coarse, length).about(progress),
            Control::choice(Command::ReplaySpeed, text!("replay.speed"), speeds, &replay.speed().to_string()),
            Control::tool(Command::TakeOver, key!("replay.take_over"), Icon::Hand).enabled(!replay.session().is_over()),
        ],
        card: cards::of_replay(replay, world),
        ..bare(&replay.settings, subtitle, None, world)
    }
}

/// The top bar, and nothing below it.
fn bare(settings: &Settings, subtitle: Text, pause: Option<Control>, world: &World) -> GameUi {
    let (game, sound) = (settings.spec.name, world.is_on(Preference::Sound));
    let mute = Control::tool(
        Command::Prefer(Preference::Sound),
        key!("shell.sound"),
        if sound { Icon::Sound } else { Icon::Mute },
    );
    // The sound is in Settings too, and the bar has no room for both.
    let mut bar = vec![back_to_figure(world).unwrap_or(mute.value(if sound { "0" } else { "1" }).pressed(sound))];
    bar.extend(dialogs::enlarge(world).into_iter().next());
    bar.push(Control::tool(Command::Show(DialogKind::More), key!("shell.more"), Icon::More));
    bar.extend(pause.map(|pause| pause.identity("toggle")));
    GameUi {
        game,
        layout: Layout::Plain,
        is_wide: false,
        is_card_floating: false,
        name: names::game(game),
        header: Some(Header {
            menu: Some(Control::tool(Command::Menu, key!("shell.menu"), Icon::Menu)),
            heading: Some(Control::button(Command::Show(DialogKind::Modes), names::game(game)).about(subtitle)),
            bar,
        }),
        status: None,
        comment: None,
        tip: None,
        tip_keys: Vec::new(),
        tools: Vec::new(),
        pad: Pad::default(),
        keeps_swipes: false,
        count: None,
        card: None,
    }
}

fn back_to_figure(world: &World) -> Option<Control> {
    let tool = || Control::tool(Command::ShowFigure, key!("figure.short"), Icon::Figure).title(text!("figure.return"));
    world.page.has_figure.then(tool)
}

/// Takes away what an author has asked to be left out.
pub fn pare(game: &mut GameUi, controls: ControlSet, world: &World) {
    let is_any = |control: &Control, commands: &[Command]| {
        control.0.command.as_ref().is_some_and(|command| commands.contains(command))
    };
    game.tip.take_if(|_| controls == ControlSet::None);
    match controls {
        ControlSet::Full => {}
        ControlSet::Minimal => {
            // Only a clock needs a way to pause it.
            let has_clock = game.layout == Layout::Padded && game.tools.is_empty();
            let mut bar = game.header.take().map_or(Vec::new(), |header| header.bar);
            bar.retain(|control| has_clock && is_any(control, &[Command::Pause, Command::Resume]));
            let menu = back_to_figure(world);
            game.header = (menu.is_some() || !bar.is_empty()).then_some(Header { menu, heading: None, bar });
            game.tools.retain(|tool| !is_any(tool, &[Command::ReplaySpeed, Command::TakeOver]));
            game.card.iter_mut().for_each(|card| {
                card.buttons.retain(|button| {
                    button.0.primary || is_any(button, &[Command::Restart]) && card.kind == CardKind::Over
                })
            });
        }
        ControlSet::None => {
            (game.header, game.tools, game.pad, game.layout) = (None, Vec::new(), Pad::default(), Layout::Plain);
            game.card.iter_mut().for_each(|card| card.buttons.clear());
        }
    }
}
