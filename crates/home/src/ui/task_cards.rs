//! What stands around a game while it is a task of Today: its marks before it, and its medal and the way on after it.

use super::today::{medal, medal_name};
use crate::today::{Attempt, GOLD, LINK, Limit, Medals, Task};
use arcade_core::text::{Text, key, text};
use arcade_core::{Date, Pace, Session};
use game_api::{Command, Control, DialogKind, Icon};
use shell::boundary::{Card, CardKind, GameUi};
use shell::{World, names};

fn to_page(label: Text) -> Control {
    let mut button = Control::button(Command::Open { link: LINK.into() }, label).icon(Icon::Star);
    button.0.name = "today".into();
    button
}

pub fn dress(game: &mut GameUi, attempt: &Attempt, session: &Session, world: &World) {
    let (task, medals) = (&attempt.task, Medals::read(&world.store));
    let mut tasks = Task::all(world.arcade, task.date);
    let place = tasks.iter().position(|other| other.spec.name == task.spec.name).unwrap_or_default();
    let step = text!("today.step").arg(place + 1).arg(tasks.len());
    if let Some(header) = &mut game.header {
        header.menu = Some(to_page(text!("today.title")));
        header.heading = header.heading.take().map(|heading| heading.about(step));
    }
    tasks.rotate_left(place);
    // After midnight the way leads to the page, which has the new day's tasks.
    let next = tasks[1..].iter().find(|other| medals.medal(other) == 0 && other.date == Date::at(world.time));
    match &mut game.card {
        Some(card) if card.kind == CardKind::Ready => {
            card.title = text!("{}.today.task", task.spec.name);
            card.remark =
                Some(text!("today.marks").arg(task.mark(1)).arg(task.mark(2)).with(task.show(task.mark(GOLD))));
            card.buttons.retain(|button| button.0.command != Some(Command::Show(DialogKind::Modes)));
        }
        Some(card) if card.kind == CardKind::Over => {
            award(card, attempt, session, &medals);
            lead_on(card, next, medals.medal(task) > 0);
        }
        _ => {}
    }
}

fn award(card: &mut Card, attempt: &Attempt, session: &Session, medals: &Medals) {
    let task = &attempt.task;
    let Some((won, limit)) = attempt.judge(session, medals) else { return card.remark = None };
    // A game that a link brought at its end has won nothing.
    if won.medal > medals.medal(task) {
        return;
    }
    let remark = match limit {
        Some(Limit::Help) => Some(text!("today.helped")),
        Some(Limit::Retry) => Some(text!("today.retried")),
        None => Some(won.medal + 1)
            .filter(|next| *next <= GOLD)
            .map(|next| text!("today.mark").with(medal_name(next)).with(task.show(task.mark(next)))),
    };
    let (name, result) = (medal_name(won.medal), task.show(won.result));
    (card.title, card.figure, card.remark) = match session.settings().mode.pace {
        Pace::Live => (name, Some(result), remark),
        // Under a board there is room for one line.
        Pace::Patient => (name.and(remark.filter(|_| limit.is_some()).unwrap_or(result)), None, None),
    };
    (card.art, card.table) = (medal(won.medal, Text::plain("")).0.art, None);
}

/// Whoever has no medal yet is offered another try first.
fn lead_on(card: &mut Card, next: Option<&Task>, has_medal: bool) {
    let mut onward = next.map_or(to_page(text!("today.result")), |next| {
        let label = text!("today.next").with(names::game(next.spec.name));
        let mut button = Control::button(Command::Open { link: next.link() }, label).icon(Icon::Right);
        button.0.name = "today:next".into();
        button
    });
    if !has_medal {
        onward.0.label = text!("today.skip");
    }
    let again = Control::tool(Command::Restart, key!("shell.again"), Icon::Restart);
    let buttons = if has_medal { [onward.primary(), again] } else { [again.primary(), onward] };
    let takes_presses = card.buttons.iter().any(|button| !button.0.disabled);
    let games_own =
        card.buttons.drain(..).find(|button| !button.0.primary && matches!(button.0.command, Some(Command::Game(_))));
    card.buttons = buttons.into_iter().chain(games_own).map(|button| button.enabled(takes_presses)).collect();
}
