//! This module holds the modes, settings and buttons of Runner.

use super::adventure::notation::MOST_CHARACTERS;
use super::adventure::{Adventure, levels};
use super::skin::{SKINS, Skin};
use super::tuning::Tuning;
use super::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};
use arcade_core::SettingError;
use arcade_core::attachment::Attachment;
use arcade_core::text::text;
use arcade_core::{Button, Kind, Mode, Pace, Ranking, Scope, Setting, Settings, Slot, Spec, boxed};

/// Any slower and a jump no longer carries past an obstacle; any faster and one arrives half a second after it shows.
const SPEED: Kind = Kind::Number { min: 5_000, max: 20_000, decimals: 3 };

/// These modes run on level ground.
pub const FLAT: &[&str] = &["endless", "classic"];
const WITH_DUCK: &[&str] = &["endless", "adventure", "levels"];

pub const fn settings(skins: &'static Attachment) -> [Setting; 12] {
    [
        Setting { modes: WITH_DUCK, ..rule("slow", Kind::Switch, "0") },
        flat("min_speed", SPEED, "6.5"),
        flat("max_speed", SPEED, "13"),
        flat("acceleration", Kind::Number { min: 0, max: 1_000, decimals: 4 }, "0.001"),
        flat("min_gap", Kind::Number { min: 100, max: 600, decimals: 0 }, "281"),
        flat("collision", Kind::Choice(&["pixels", "boxes"]), "pixels"),
        flat("goal", Kind::Text { longest: 20 }, ""),
        Setting { modes: &["adventure"], ..rule("length", Kind::Number { min: 0, max: 5_000, decimals: 0 }, "0") },
        Setting {
            modes: &["levels"],
            ..rule("level", Kind::Number { min: 1, max: levels::COUNT as i32, decimals: 0 }, "1")
        },
        Setting {
            modes: &["levels", "editor"],
            ..rule("course", Kind::File { longest: MOST_CHARACTERS, mend: None }, "")
        },
        rule("skin", Kind::Attachment(skins), ""),
        Setting { scope: Scope::Look, ..flat("debug", Kind::Choice(&["off", "hits"]), "off") },
    ]
}

pub const SPEC: Spec = Spec {
    name: "runner",
    modes: &[
        mode("endless"),
        mode("classic"),
        mode("adventure"),
        Mode { seeded: false, ..mode("levels") },
        Mode { pace: Pace::Patient, ranking: Ranking::Unranked, seeded: false, ..mode("editor") },
    ],
    featured: 2,
    settings: &settings(&SKINS),
    data: &[&levels::LEVELS],
    buttons: &[
        Button {
            name: "jump",
            keys: &["Space", "ArrowUp"],
            gamepad: &[0, 3, 12],
            press: Some(JUMP),
            release: Some(STOP_JUMP),
            slot: Some(Slot::RightWide),
            modes: &["endless", "classic", "adventure", "levels"],
        },
        Button {
            name: "duck",
            keys: &["ArrowDown"],
            gamepad: &[1, 2, 13],
            press: Some(DUCK),
            release: Some(STOP_DUCK),
            slot: Some(Slot::LeftWide),
            modes: WITH_DUCK,
        },
        for_editor("left", &["ArrowLeft"], &[14]),
        for_editor("right", &["ArrowRight"], &[15]),
        for_editor("up", &["ArrowUp"], &[12]),
        for_editor("down", &["ArrowDown"], &[13]),
        for_editor("place", &["Space", "Enter"], &[0]),
        for_editor("brush", &["KeyB"], &[2]),
        for_editor("undo", &["KeyZ"], &[1]),
    ],
    rules: &[|settings, seed| {
        let (target, skin) = (target(settings)?, SKINS.contents(settings.text("skin"))?.unwrap_or_else(Skin::stock));
        if !FLAT.contains(&settings.mode.name) {
            return Adventure::new(settings, seed, skin).map(boxed);
        }
        Ok(boxed(Runner { target, ..Runner::wearing(skin, Tuning::new(settings)?, seed) }))
    }],
};

const HIGHEST_TARGET: u32 = 100_000;

/// Gives the `N` of `goal=score:N`.
fn target(settings: &Settings) -> Result<Option<u32>, SettingError> {
    let goal = settings.text("goal");
    match goal.strip_prefix("score:").map(str::parse) {
        Some(Ok(score @ 1..=HIGHEST_TARGET)) => Ok(Some(score)),
        _ if goal.is_empty() => Ok(None),
        _ => Err(SettingError::new("goal", goal, text!("runner.accepts.goal").arg(HIGHEST_TARGET))),
    }
}

const fn mode(name: &'static str) -> Mode {
    Mode { name, pace: Pace::Live, ranking: Ranking::HighestScore, seeded: true, opponent: None }
}

const fn rule(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { name, kind, default, scope: Scope::Rules, modes: &[] }
}

const fn flat(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { modes: FLAT, ..rule(name, kind, default) }
}

const fn for_editor(name: &'static str, keys: &'static [&'static str], gamepad: &'static [u8]) -> Button {
    Button { name, keys, gamepad, press: None, release: None, slot: None, modes: &["editor"] }
}
