//! Gomoku's explorable. `docs/explorables.md` is its manual.

mod five;
mod paint;
pub mod scan;

use crate::SPEC;
use arcade_core::Spec;
use game_api::Explainer;

static SETTINGS_ONLY: Spec = Spec { buttons: &[], rules: &[], data: &[], ..SPEC };

pub static EXPLAINERS: &[Explainer] = &[Explainer {
    name: "five",
    spec: &SETTINGS_ONLY,
    open: |address, _, inputs| five::open(&SETTINGS_ONLY, address, inputs),
    keys: &[
        ("arrowleft", "left"),
        ("arrowright", "right"),
        ("arrowup", "up"),
        ("arrowdown", "down"),
        ("enter", "place"),
        (" ", "place"),
        ("z", "undo"),
    ],
    step_ms: 420,
}];
