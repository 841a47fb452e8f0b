//! The only list of games.

pub mod gomoku;

use crate::stage::Game;

/// In the menu's order.
pub static GAMES: &[&Game] = &[&gomoku::GAME];
