//! The ways into a game's modes, which the list of modes and the menu share.

use super::levels;
use crate::library::Best;
use crate::names;
use crate::world::World;
use arcade_core::text::{Text, text};
use arcade_core::{Mode, Pace, Scope, Settings, Spec, link};
use game_api::{Command, Control, Game, Group, Sheet};

/// Whether `mode` is played with someone elsewhere, on a site that cannot connect the two.
fn is_cut_off(mode: &Mode, world: &World) -> bool {
    mode.is_remote() && world.lacks_broker
}

/// A game in turns can do without a broker, and one in real time cannot.
pub fn is_offered(mode: &Mode, world: &World) -> bool {
    !(is_cut_off(mode, world) && mode.pace == Pace::Live)
}

pub fn offered(spec: &'static Spec, world: &World) -> impl Iterator<Item = &'static Mode> {
    spec.modes.iter().filter(|mode| is_offered(mode, world))
}

pub(super) fn is_by_link(mode: &Mode, world: &World) -> bool {
    is_cut_off(mode, world) && is_offered(mode, world)
}

/// Gives the name that `mode` has on this site.
pub fn name(spec: &Spec, mode: &Mode, world: &World) -> Text {
    if is_by_link(mode, world) { text!("online.mode") } else { names::mode(spec, mode) }
}

pub(super) fn about(spec: &Spec, mode: &Mode, world: &World) -> Text {
    if is_by_link(mode, world) { text!("online.mode.about") } else { names::about(spec, mode) }
}

/// Gives the options that `mode` was last played with. A newcomer meets the gentlest of the computer's levels.
fn options(spec: &'static Spec, mode: &'static Mode, world: &World) -> Settings {
    let mut settings = world.store.options(spec, mode);
    let usual = |is_tapped| Best::new(spec.latest_version(), &Settings::defaults(spec, mode), is_tapped);
    let has_won = || usual(false).value(&world.store).or(usual(true).value(&world.store)).is_some();
    if let Some(level) =
        levels::levels(spec, mode).first().filter(|_| !world.store.has_options(spec, mode) && !has_won())
    {
        let _ = settings.set(levels::LEVEL, level);
    }
    settings
}

/// Gives the link by which the menu opens `mode`.
pub fn entrance(game: &'static Game, mode: &'static Mode, world: &World) -> String {
    let usual = || link::to_game(game.spec.name, &options(&game.spec, mode, world).parameters(&[Scope::Rules]));
    (game.view)(mode).entrance(mode, &world.store).unwrap_or_else(usual)
}

fn entry(game: &'static Game, mode: &'static Mode, world: &World) -> Control {
    let spec = &game.spec;
    let button = Control::button(Command::Open { link: entrance(game, mode, world) }, name(spec, mode, world));
    let button = game.offer.picture(mode.name).into_iter().fold(button, Control::art);
    button.about(about(spec, mode, world)).badge(best_badge(spec, mode, world))
}

/// Gives a button for each mode of `group` that this site can play, the featured one first.
pub fn entries(game: &'static Game, group: Group, current: Option<&Mode>, world: &World) -> Vec<Control> {
    let featured = &game.spec.modes[game.spec.featured];
    let listed = game.offer.groups.iter().flat_map(|(_, names)| *names);
    let listed = listed.filter_map(|name| game.spec.modes.iter().find(|mode| mode.name == *name));
    let mut modes: Vec<&Mode> = Vec::new();
    for mode in [featured].into_iter().chain(listed).chain(game.spec.modes) {
        if game.offer.group_of(mode) == group && is_offered(mode, world) && !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    let mut entries =
        Vec::from_iter(modes.into_iter().map(|mode| entry(game, mode, world).current(current == Some(mode))));
    // Any run against the clock becomes a race once it is shared.
    if group == Group::Friend && featured.pace == Pace::Live && featured.seeded {
        let race =
            Control::button(open_daily(&game.spec, featured), text!("modes.race")).about(text!("modes.race.about"));
        entries.push(game.offer.picture("race").into_iter().fold(race, Control::art));
    }
    entries
}

/// Lists one group of a game's modes, or all of them under their groups' names.
pub(super) fn sheet(game: &'static Game, only: Option<Group>, current: Option<&Mode>, world: &World) -> Sheet {
    let title = |group: Group| text!("modes.group.{}", group.name());
    let mut controls = Vec::new();
    for group in Group::ALL.into_iter().filter(|group| only.is_none_or(|only| only == *group)) {
        let entries = entries(game, group, current, world);
        controls.extend((only.is_none() && !entries.is_empty()).then(|| Control::heading(title(group))));
        controls.extend(entries);
    }
    Sheet { title: names::game(game.spec.name).and(only.map_or(text!("shell.modes"), title)), controls }
}

/// The daily game is the same for everyone, so it has the usual rules.
pub fn open_daily(spec: &Spec, mode: &Mode) -> Command {
    Command::Open {
        link: link::to_game(spec.name, &[("mode".into(), mode.name.into()), ("seed".into(), "daily".into())]),
    }
}

/// The best of `mode` under the options that it opens with.
pub fn best_badge(spec: &'static Spec, mode: &'static Mode, world: &World) -> Option<Text> {
    let mut settings = options(spec, mode, world);
    // The touch scheme decides which best is the player's.
    world.store.personalise(&mut settings, &[Scope::Look], &[]);
    let best = Best::under(spec.latest_version(), &settings).text(&world.store)?;
    Some(names::unusual_rules(&settings).into_iter().fold(text!("shell.best_is").with(best), Text::and))
}
