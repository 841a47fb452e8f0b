//! Runner: a dinosaur, a desert and one button. `docs/runner.md` is its manual.

#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
pub mod collision;
pub mod course;
pub mod obstacle;
pub mod player;
mod rules;
mod spec;
pub mod tuning;
mod view;

pub use rules::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};

use crate::stage::Game;

pub static GAME: Game = Game { spec: spec::SPEC, view: || Box::<view::RunnerView>::default() };
