//! This crate makes and measures the engines, by self-play, training and matches. Only the command line links it.

pub mod blocks;
pub mod contest;
mod error;
mod files;
pub mod gomoku;
pub mod lines;
pub mod optimiser;
pub mod today;

pub use error::{Error, Fault, OpeningError};

/// A long job calls this with each line that tells how far it has come.
pub type Progress = fn(std::fmt::Arguments);
