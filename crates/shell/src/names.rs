//! What games, modes and buttons are called.

use crate::keymap::{PAUSE, RESTART};
use arcade_core::text::{Text, text};
use arcade_core::{Button, DAILY_SEEDS, Date, Kind, Mode, Scope, Session, Settings, Spec};

pub fn game(name: &str) -> Text {
    text!("{}.name", name)
}

pub fn mode(spec: &Spec, mode: &Mode) -> Text {
    text!("{}.mode.{}", spec.name, mode.name)
}

pub fn about(spec: &Spec, mode: &Mode) -> Text {
    text!("{}.mode.{}.about", spec.name, mode.name)
}

pub fn button(spec: &Spec, button: &Button) -> Text {
    let is_own = [PAUSE.name, RESTART.name].contains(&button.name);
    let role = if is_own { text!("shell.{}", button.name) } else { text!("{}.button.{}", spec.name, button.role()) };
    match button.seat() {
        Some(seat) => text!("{}.local.button", spec.name)
            .with(text!("{}.local.player", spec.name).arg(seat as u32 + 1))
            .with(role),
        None => role,
    }
}

/// How the rules differ from the usual ones, so that no result passes for one under those.
pub fn unusual_rules(settings: &Settings) -> Option<Text> {
    let changed = settings.iter().filter(|(setting, value)| setting.scope == Scope::Rules && setting.default != *value);
    let mut words: Vec<Text> = Vec::new();
    for (setting, value) in changed {
        let name = text!("{}.setting.{}", settings.spec.name, setting.name);
        words.push(match setting.kind {
            Kind::Choice(_) => text!("{}.setting.{}.{}", settings.spec.name, setting.name, value),
            Kind::Switch => name,
            Kind::Number { .. } | Kind::Ticks { .. } => text!("shell.named").with(name).arg(value),
            Kind::Attachment(_) => Text::plain(value.split('.').next().unwrap_or_default()),
            Kind::Colour | Kind::Palette { .. } | Kind::Text { .. } | Kind::File { .. } => continue,
        });
    }
    // More would not fit a title.
    if words.len() > 2 { Some(text!("shell.custom")) } else { words.into_iter().reduce(Text::and) }
}

/// The mode, with whatever is unusual about its rules.
pub fn variant(settings: &Settings) -> Text {
    unusual_rules(settings).into_iter().fold(mode(settings.spec, settings.mode), Text::and)
}

/// Gives the `variant`, with the game's `mark`.
pub fn played(session: &Session) -> Text {
    mark_of(session).into_iter().fold(variant(session.settings()), Text::and)
}

/// Gives what sets a game apart from the player's others under its rules.
pub fn mark_of(session: &Session) -> Option<Text> {
    mark(session.is_taken_over(), session.is_helped()).or(tapped(session.is_tapped()))
}

pub fn tapped(is_tapped: bool) -> Option<Text> {
    is_tapped.then(|| text!("shell.tapped"))
}

/// Why a game is not wholly the player's own, if it is not.
pub fn mark(is_taken_over: bool, is_helped: bool) -> Option<Text> {
    is_taken_over.then(|| text!("replay.taken_over")).or(is_helped.then(|| text!("shell.helped")))
}

/// The date of a daily game's seed.
pub fn daily_date(seed: u64) -> Option<Text> {
    u32::try_from(seed).ok().filter(|date| DAILY_SEEDS.contains(date)).map(|date| Date::of_number(date).text())
}
