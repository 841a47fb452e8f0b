//! The explorables of Blocks. `docs/explorables.md` is their manual.

mod grid;
pub mod grid_trace;
mod rotation;
pub mod turn_trace;
mod well;

use crate::SPEC;
use arcade_core::Spec;
use game_api::Explainer;

static SETTINGS_ONLY: Spec = Spec { buttons: &[], rules: &[], data: &[], ..SPEC };

const KEYS: &[(&str, &str)] = &[
    ("arrowleft", "left"),
    ("arrowright", "right"),
    ("arrowdown", "down"),
    ("arrowup", "cw"),
    ("x", "cw"),
    (" ", "drop"),
    ("z", "ccw"),
    ("a", "flip"),
];

pub static EXPLAINERS: &[Explainer] = &[
    Explainer {
        name: "grid",
        spec: &SETTINGS_ONLY,
        open: |address, seed, inputs| grid::open(&SETTINGS_ONLY, address, seed, inputs),
        // Classic turns one way only.
        keys: KEYS.split_at(6).0,
        step_ms: 1100,
    },
    Explainer {
        name: "rotation",
        spec: &SETTINGS_ONLY,
        open: |address, _, inputs| rotation::open(&SETTINGS_ONLY, address, inputs),
        keys: KEYS,
        step_ms: 750,
    },
];
