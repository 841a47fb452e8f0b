//! The adventure is a run over shaped ground: without end, or through a level. `docs/adventure.md` is its manual.

#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
pub mod dealer;
pub mod draft;
pub mod hazards;
pub mod hero;
pub mod levels;
pub mod missions;
pub mod notation;
pub mod outfits;
pub mod paint;
mod rules;
pub mod scoring;
pub mod solver;
pub mod terrain;
pub mod view;

pub use rules::{Adventure, Event};
