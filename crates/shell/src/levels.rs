//! The levels of a computer player.

use arcade_core::text::key;
use arcade_core::{Holder, Kind, Mode, Scope, Settings, Spec, link};
use game_api::{Command, Control, Icon};

pub const LEVEL: &str = "level";

/// Gives none unless the mode has a computer player with levels.
pub fn levels(spec: &Spec, mode: &Mode) -> &'static [&'static str] {
    match spec.settings_of(mode).find(|setting| setting.name == LEVEL).map(|setting| &setting.kind) {
        Some(Kind::Choice(levels)) if mode.opponent == Some(Holder::Engine) => levels,
        _ => &[],
    }
}

pub fn link_to(level: &str, mut settings: Settings) -> Option<String> {
    settings.set(LEVEL, level).ok()?;
    Some(link::to_game(settings.spec.name, &settings.parameters(&[Scope::Rules])))
}

/// The button to the level above that of `settings`.
pub fn next_level(settings: &Settings) -> Option<Control> {
    let mut levels = levels(settings.spec, settings.mode).iter().filter(|_| !settings.has_position());
    let level = levels.find(|level| **level == settings.text(LEVEL)).and(levels.next())?;
    Some(Control::tool(
        Command::Open { link: link_to(level, settings.clone())? },
        key!("progress.next_level"),
        Icon::Right,
    ))
}
