//! The ways into a game's modes, which the list of modes and the menu share.

use crate::library::Best;
use crate::names;
use crate::world::World;
use arcade_core::text::{Text, text};
use arcade_core::{Mode, Pace, Scope, Settings, Spec, link};
use game_api::{Command, Game};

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

/// Opens `mode` with the options that it was last played with.
pub fn open_mode(spec: &'static Spec, mode: &'static Mode, world: &World) -> Command {
    let game = Game::find(world.arcade.games, spec.name).ok();
    let usual = || link::to_game(spec.name, &world.store.options(spec, mode).parameters(&[Scope::Rules]));
    Command::Open { link: game.and_then(|game| (game.view)(mode).entrance(mode, &world.store)).unwrap_or_else(usual) }
}

/// The daily game is the same for everyone, so it has the usual rules.
pub fn open_daily(spec: &Spec, mode: &Mode) -> Command {
    Command::Open {
        link: link::to_game(spec.name, &[("mode".into(), mode.name.into()), ("seed".into(), "daily".into())]),
    }
}

/// The best of `mode` under the options that it opens with.
pub fn best_badge(spec: &'static Spec, mode: &'static Mode, world: &World) -> Option<Text> {
    let settings: Settings = world.store.options(spec, mode);
    let best = Best::under(spec.latest_version(), &settings).text(&world.store)?;
    Some(names::unusual_rules(&settings).into_iter().fold(text!("shell.best_is").with(best), Text::and))
}
