//! These modules train the Gomoku engine, find puzzles with it, and measure any engine that speaks its protocol.

pub mod course;
pub mod game;
pub mod matches;
pub mod openings;
pub mod puzzles;
pub mod themes;
pub mod tune;
pub mod tune_search;
pub mod weights;
