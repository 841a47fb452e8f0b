//! Blocks: falling pieces, under the classic rules or the modern ones. `docs/blocks.md` is its manual.

pub mod board;
pub mod dealer;
pub mod handling;
pub mod piece;
mod rotation;
mod rules;
pub mod scoring;
mod spec;
pub mod tuning;
mod turn;
mod view;

pub use rules::{Blocks, Lock, Move, Variant};

use crate::stage::Game;

pub static GAME: Game = Game { spec: spec::SPEC, view: || Box::<view::BlocksView>::default() };
