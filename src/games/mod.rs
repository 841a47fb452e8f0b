//! The only list of games.

pub mod gomoku;
