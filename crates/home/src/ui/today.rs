//! The menu's strip of today's games, with the streak.

use arcade_core::text::{Text, key, text};
use arcade_core::{DAY_MS, Date, Settings, Spec};
use game_api::{Control, Icon};
use shell::World;
use shell::library::{Best, GameResult, settings_at};
use shell::names;
use shell::ui::modes;

pub fn controls(world: &World) -> Vec<Control> {
    let was_played = |days_ago: &u64| {
        world.time.checked_sub(days_ago * DAY_MS).is_some_and(|time| world.store.is_day_earned(Date::at(time).number()))
    };
    // Today is not over, so a streak that reaches yesterday still stands.
    let streak = u64::from(was_played(&0)) + (1..).take_while(was_played).count() as u64;
    let streak = match streak {
        0 => text!("today.no_streak"),
        1 => text!("today.one_day"),
        days => text!("today.streak").arg(days),
    };
    let today = world.store.daily_results(world.date());
    let games = world.arcade.specs().filter_map(|spec| game(spec, &today, world));
    vec![Control::paragraph(text!("today.title")).badge(Some(streak)), Control::row(games.collect())]
}

/// Any of a game's modes makes it done. The result is the day's best in the mode that the button opens.
fn game(spec: &'static Spec, today: &[GameResult], world: &World) -> Option<Control> {
    let mode = spec.modes.iter().find(|mode| mode.seeded)?;
    let best = Best::under(spec.latest_version(), &Settings::defaults(spec, mode));
    let (mut is_done, mut result) = (false, None);
    for game in today {
        let settings = settings_at(world.arcade, &game.address);
        let Some(settings) = settings.filter(|settings| settings.spec.name == spec.name) else { continue };
        let is_usual = Best::under(spec.latest_version(), &settings).rules == best.rules;
        (is_done, result) = (true, game.result.filter(|value| is_usual && best.beats(*value, result)).or(result));
    }
    let about = result.map_or_else(
        || Text::key(if is_done { key!("today.done") } else { key!("today.open") }),
        |value| best.show(value),
    );
    let button = Control::button(modes::open_daily(spec, mode), names::game(spec.name)).about(about);
    Some(button.icon(if is_done { Icon::Check } else { Icon::Star }).current(is_done))
}
