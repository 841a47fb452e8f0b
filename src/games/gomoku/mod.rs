//! Gomoku: five in a row.

pub mod board;
pub mod engine;
pub mod point;
pub mod renju;
