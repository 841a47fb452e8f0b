//! Runner's explorables. `docs/explorables.md` is their manual.

pub mod attempt;
mod collision;
pub mod course_trace;
mod desert;
mod difficulty;
pub mod sheet;
mod strip;

use game_api::Explainer;
use sheet::SETTINGS_ONLY;

pub static EXPLAINERS: &[Explainer] = &[
    Explainer {
        name: "collision",
        spec: &SETTINGS_ONLY,
        open: |address, _, inputs| collision::open(&SETTINGS_ONLY, address, inputs),
        keys: &[("arrowleft", "left"), ("arrowright", "right"), ("arrowup", "up"), ("arrowdown", "down")],
        step_ms: 1400,
    },
    Explainer {
        name: "difficulty",
        spec: &SETTINGS_ONLY,
        open: |address, seed, inputs| difficulty::open(&SETTINGS_ONLY, address, seed, inputs),
        keys: &[("arrowleft", "left"), ("arrowright", "right")],
        step_ms: 2000,
    },
];
