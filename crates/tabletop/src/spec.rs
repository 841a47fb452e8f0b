//! The modes, settings, buttons and online codes that every such game has.

use crate::rules::{self, DRAW, RESIGN, TAKE_BACK};
use crate::table::Move;
use arcade_core::{Action, Button, Holder, Kind, Mode, Pace, Ranking, Scope, Setting};
use net::TurnCodes;

type Names = &'static [&'static str];

const fn mode(name: &'static str, opponent: Holder) -> Mode {
    Mode { name, pace: Pace::Patient, ranking: Ranking::Unranked, seeded: false, opponent: Some(opponent) }
}

pub const MODES: &[Mode] = &[
    mode("local", Holder::Device),
    mode("lessons", Holder::Device),
    mode("review", Holder::Device),
    mode("online", Holder::Peer),
];

const fn rule(name: &'static str, kind: Kind, default: &'static str, modes: Names) -> Setting {
    Setting { name, kind, default, scope: Scope::Rules, modes }
}

/// This is the host's first seat. It has to be the last of a protocol's terms.
pub const SIDE: Setting = rule("side", Kind::Choice(&["first", "second"]), "first", &["online"]);
/// This is the study to review, or to solve in place of a named lesson.
pub const MOVES: Setting = rule("moves", Kind::File { longest: 1_000_000, mend: None }, "", &["lessons", "review"]);
pub const LESSON: Setting = rule("lesson", Kind::Text { longest: 40 }, "", &["lessons"]);

const fn button(
    name: &'static str,
    keys: Names,
    gamepad: &'static [u8],
    press: Option<Action>,
    modes: Names,
) -> Button {
    Button { name, keys, gamepad, press, release: None, slot: None, modes }
}

pub const UNDO: Button = button("undo", &["KeyZ"], &[1], Some(TAKE_BACK), &["local", "lessons"]);
pub const BACK: Button = button("back", &["ArrowLeft"], &[14], None, &["review"]);
pub const FORWARD: Button = button("forward", &["ArrowRight"], &[15], None, &["review"]);

const ALPHABET: Move = 26;

pub const TURN_CODES: TurnCodes = TurnCodes {
    letters: |action| {
        let made = rules::move_of(action).filter(|&made| made < (ALPHABET - 1) * ALPHABET)?;
        Some([(made / ALPHABET) as u8, (made % ALPHABET) as u8])
    },
    action: |[high, low]| Some(rules::action(Move::from(high) * ALPHABET + Move::from(low))),
    reports_time: |_| false,
    resign: |seat| RESIGN[seat as usize],
    draw: DRAW,
};
