//! Today's page, its button on the menu, and the result to share.

use crate::HomeCommand;
use crate::today::{GOLD, LINK, Medals, Task};
use arcade_core::text::{Text, key, text};
use arcade_core::{DAY_MS, Date};
use game_api::{Arrangement, Command, Control, Icon, Sheet, Widget};
use picture::PixelArt;
use shell::boundary::PageUi;
use shell::{World, names};

const WEEK: u64 = 7;

pub fn with_art(control: Control, name: &str) -> Control {
    PixelArt::find(include_str!("../../../../assets/home/today.txt"), name).into_iter().fold(control, Control::art)
}

pub fn medal_name(medal: u32) -> Text {
    text!("today.medal.{}", &medal.to_string())
}

pub fn medal(medal: u32, label: Text) -> Control {
    with_art(Control::paragraph(label).title(medal_name(medal)), &medal.to_string())
}

fn flame(control: Control, is_lit: bool) -> Control {
    with_art(control, if is_lit { "flame" } else { "ember" })
}

fn tasks(world: &World) -> Vec<Task> {
    Task::all(world.arcade, Date::at(world.time))
}

fn streak(medals: &Medals, world: &World) -> Text {
    match medals.streak(world) {
        0 => text!("today.no_streak"),
        1 => text!("today.one_day"),
        days => text!("today.streak").arg(days),
    }
}

/// The button goes by `name`, which tells it from other links.
fn medal_button(
    name: &str,
    poster: Option<&'static str>,
    medals: Vec<Control>,
    command: Command,
    label: Text,
) -> Control {
    let mut button = Control::field(Widget::Medals { poster, medals }, command, label);
    button.0.name = name.into();
    button
}

/// Gives the menu's one button.
pub fn controls(world: &World) -> Vec<Control> {
    let medals = Medals::read(&world.store);
    let so_far = tasks(world).iter().map(|task| medal(medals.medal(task), Text::plain("")).current(true)).collect();
    let button = medal_button("today", None, so_far, Command::Open { link: LINK.into() }, text!("today.title"));
    vec![flame(button.badge(Some(streak(&medals, world))), medals.streak(world) > 0)]
}

fn task_button(task: &Task, is_next: bool, medals: &Medals) -> Control {
    let (game, won) = (task.spec.name, medals.medal(task));
    let marks = (1..=GOLD).map(|number| medal(number, task.show(task.mark(number))).current(number <= won)).collect();
    let button = medal_button(game, Some(game), marks, Command::Play { link: task.link() }, names::game(game))
        .about(text!("{}.today.task", game))
        .badge(medals.best(task).map(|best| task.show(best.result)));
    if is_next { button.primary() } else { button }
}

fn week(medals: &Medals, world: &World) -> Vec<Control> {
    let day = |days_ago: u64| {
        let date = Date::at(world.time.saturating_sub(days_ago * DAY_MS)).number();
        flame(Control::paragraph(Text::plain(date % 100)), medals.has_day(days_ago, world))
    };
    (0..WEEK).rev().map(day).collect()
}

/// The day changes at midnight UTC, which this gives on the player's own clock.
fn local_midnight(world: &World) -> String {
    let minutes = world.page.utc_offset.rem_euclid(24 * 60);
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

pub fn page(world: &World) -> PageUi {
    let (tasks, medals) = (tasks(world), Medals::read(&world.store));
    let next = tasks.iter().position(|task| medals.medal(task) == 0);
    let about = match next {
        Some(_) => text!("today.about"),
        None if tasks.iter().all(|task| medals.medal(task) == GOLD) => {
            text!("today.all_gold").arg(local_midnight(world))
        }
        None => text!("today.all_done").arg(local_midnight(world)),
    };
    let share = Control::tool(HomeCommand::ShareToday.sent(), key!("shell.share"), Icon::Share);
    let share = if next.is_none() { share.primary() } else { share };
    let mut tools = vec![Control::tool(Command::Menu, key!("shell.menu"), Icon::Menu)];
    tools.extend(tasks.iter().any(|task| medals.medal(task) > 0).then_some(share));
    PageUi {
        title: text!("today.title"),
        status: about,
        lead: vec![Control::row(week(&medals, world)), Control::paragraph(streak(&medals, world))],
        body: (0..).zip(&tasks).map(|(place, task)| task_button(task, next == Some(place), &medals)).collect(),
        tiles: Vec::new(),
        tools,
    }
}

pub fn share_sheet(world: &World) -> Sheet {
    let (tasks, medals) = (tasks(world), Medals::read(&world.store));
    let result = |task: &Task| medals.best(task).map_or(Text::plain("–"), |best| task.show(best.result));
    let shown = |task: &Task| medal(medals.medal(task), names::game(task.spec.name)).about(result(task));
    let line = |task: &Task| {
        let sign = ["⚪", "🥉", "🥈", "🥇"][medals.medal(task) as usize];
        text!("today.shared").arg(sign).with(names::game(task.spec.name)).with(result(task))
    };
    let lines = tasks.iter().map(line).chain([text!("shell.named").arg("🔥").with(streak(&medals, world))]);
    let heading = text!("app.name").and(Date::at(world.time).text());
    let words = lines.fold(heading, |words, line| text!("today.line").with(words).with(line));
    let controls = vec![
        Control::group(Arrangement::Podium, tasks.iter().map(shown).collect()),
        Control::output(Widget::Link, "share-today", text!("share.text"), LINK).about(words),
    ];
    Sheet { title: text!("today.result"), controls }
}
