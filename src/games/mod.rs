//! The only list of games.

pub mod blocks;
pub mod gomoku;
pub mod runner;

use crate::stage::Game;

/// In the menu's order.
pub static GAMES: &[&Game] = &[&blocks::GAME, &runner::GAME, &gomoku::GAME];
