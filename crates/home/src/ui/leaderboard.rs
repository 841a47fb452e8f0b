//! The leaderboard's screen.

use crate::LeaderboardCommand;
use crate::embed::snippet;
use crate::leaderboard::{Course, Leaderboard, Run};
use crate::leaderboard_commands::{link_to, racers};
use arcade_core::Ranking;
use arcade_core::address::Address;
use arcade_core::link;
use arcade_core::text::{Key, Text, key, text};
use game_api::{Arrangement, Command, Control, Icon, Widget};
use shell::World;
use shell::boundary::PageUi;
use shell::library::split_seed;
use shell::names;

/// How many courses, and how many runs of each, show at first.
const COURSES: usize = 5;
const RUNS: usize = 20;

fn tool(command: LeaderboardCommand, key: Key, icon: Icon) -> Control {
    Control::tool(command.sent(), key, icon)
}

fn who(name: &str, line: u32) -> Text {
    if name.is_empty() { text!("leaderboard.line").arg(line) } else { Text::plain(name) }
}

pub fn page(table: &Leaderboard, world: &World) -> PageUi {
    let status = match table.claimed {
        0 => Text::key(if table.text.is_empty() { key!("leaderboard.about") } else { key!("leaderboard.none") }),
        _ if table.is_done() => text!("leaderboard.proof"),
        all => text!("leaderboard.progress").arg(table.checked()).arg(all),
    };
    let (mut body, mut tools) = (Vec::new(), Vec::new());
    if table.is_done() {
        let courses = (0..).zip(&table.courses).take(COURSES * table.pages);
        body.extend(courses.map(|(place, listed)| course(place, listed, table)));
        body.extend((!table.refused.is_empty()).then(|| refusals(table)));
        let longest = table.courses.iter().map(|course| course.runs.len()).fold(table.refused.len(), usize::max);
        let has_more = table.courses.len() > COURSES * table.pages || longest > RUNS * table.pages;
        tools.extend(has_more.then(|| tool(LeaderboardCommand::More, key!("leaderboard.more"), Icon::Down)));
    }
    // In an article the table is the author's.
    if !world.page.framed || table.claimed == 0 {
        let (label, icon) = if table.is_naming {
            (key!("leaderboard.named"), Icon::Check)
        } else {
            (key!("leaderboard.names"), Icon::Edit)
        };
        body.extend(
            (table.is_done() && !table.courses.is_empty()).then(|| tool(LeaderboardCommand::Names, label, icon)),
        );
        let entry = Widget::Entry { submit: text!("leaderboard.rank") };
        body.push(Control::field(entry, LeaderboardCommand::Rank.sent(), text!("leaderboard.paste")));
        body.push(contest(table, world));
        let embed = tool(LeaderboardCommand::Embed, key!("embed.title"), Icon::Link);
        tools.push(embed.pressed(table.shows_code).enabled(!table.courses.is_empty()));
    }
    body.extend(table.shows_code.then(|| code(table, world)));
    tools.push(Control::tool(Command::Menu, key!("shell.menu"), Icon::Menu));
    PageUi { title: text!("leaderboard.title"), status, lead: Vec::new(), body, tiles: Vec::new(), tools }
}

fn course(place: u32, course: &Course, table: &Leaderboard) -> Control {
    let seed = names::daily_date(course.seed).unwrap_or_else(|| text!("leaderboard.seed").arg(course.seed));
    let title = names::game(course.settings.spec.name).and(names::variant(&course.settings));
    let row = |(index, run): (u32, &Run)| {
        let watch = LeaderboardCommand::Watch { course: place, run: index }.sent();
        let result = run.result.map_or_else(|| Text::plain("–"), |result| course.best.show(result));
        if table.is_naming {
            let rename = LeaderboardCommand::Rename { course: place, run: index }.sent();
            return Control::field(Widget::Text, rename, who("", run.line).and(result)).value(&run.name);
        }
        let name = names::tapped(run.record.is_tapped()).into_iter().fold(who(&run.name, run.line), Text::and);
        Control::button(watch, name).badge(Some(result)).about(Text::plain(course.rank(run)))
    };
    let mut head =
        vec![Control::heading(course.settings.mode.seeded.then_some(seed).into_iter().fold(title, Text::and))];
    let race = Control::button(
        LeaderboardCommand::Race { course: place }.sent(),
        if racers(course) == 1 { text!("leaderboard.race_one") } else { text!("leaderboard.race").arg(racers(course)) },
    );
    head.extend((racers(course) > 0).then(|| race.icon(Icon::Flag).primary()));
    let rows =
        Control::group(Arrangement::Standings, (0..).zip(&course.runs).take(RUNS * table.pages).map(row).collect());
    Control::group(Arrangement::Column, vec![Control::row(head), rows])
}

/// Players who each press Play get different courses, and so a table each. Until the owner asks for a new contest, the
/// link is to the course with most runs.
fn contest(table: &Leaderboard, world: &World) -> Control {
    let busiest = table.courses.first().filter(|course| table.is_done() && course.settings.mode.can_be_raced());
    let link = table.contest.as_ref().or(busiest.map(|course| &course.link));
    let first = if busiest.is_some() { key!("leaderboard.this_course") } else { key!("leaderboard.choose") };
    let mut options = vec![(String::new(), Text::key(first))];
    for spec in world.arcade.specs() {
        for mode in spec.modes.iter().filter(|mode| mode.seeded && mode.ranking != Ranking::Unranked) {
            let rules = link::to_game(spec.name, &[("mode".into(), mode.name.into())]);
            options.push((rules, names::game(spec.name).and(names::mode(spec, mode))));
        }
    }
    let chosen = table.contest.as_ref().map_or("", |link| split_seed(link).0);
    let command = LeaderboardCommand::Contest.sent();
    let mut controls = vec![
        Control::heading(text!("leaderboard.contest")),
        Control::paragraph(text!("leaderboard.one_seed")),
        Control::choice(command, text!("leaderboard.contest_in"), options, chosen),
    ];
    controls.extend(link.map(|link| Control::output(Widget::Link, "contest-link", text!("leaderboard.link"), link)));
    Control::group(Arrangement::Column, controls)
}

fn refusals(table: &Leaderboard) -> Control {
    let mut controls = vec![Control::heading(text!("leaderboard.refused").arg(table.refused.len()))];
    for refusal in table.refused.iter().take(RUNS * table.pages) {
        let line = who("", refusal.line);
        let source = if refusal.name.is_empty() { line } else { Text::plain(&refusal.name).and(line) };
        controls.push(Control::paragraph(source).about(refusal.reason.clone().into()));
    }
    Control::group(Arrangement::Column, controls)
}

/// It holds only the names and the runs that were ranked, and none of the words around them.
fn code(table: &Leaderboard, world: &World) -> Control {
    let runs = table.courses.iter().flat_map(|course| &course.runs);
    let line = |run: &Run| [&run.record.encode(), &link::name_after_record(&run.name), "\n"].concat();
    match Address::parse(&link_to(&runs.map(line).collect::<String>())) {
        Ok(address) if !address.fragment.is_empty() => {
            let code = snippet::iframe(&address, Leaderboard::PARAMETER, &world.page.base, ["480", "560"]);
            Control::output(Widget::Output, "embed-code", text!("embed.code"), &code)
        }
        _ => Control::paragraph(text!("leaderboard.too_long")),
    }
}
