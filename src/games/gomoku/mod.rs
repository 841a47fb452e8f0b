//! Gomoku: five in a row.

pub mod board;
pub mod point;
pub mod renju;
