//! The computer opponent.

pub mod message;
