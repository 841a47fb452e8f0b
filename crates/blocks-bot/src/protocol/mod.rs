//! The Tetris Bot Protocol: one JSON object a line, between a host and a bot.

mod interpreter;
pub mod message;

pub use interpreter::{Interpreter, Strength};

/// The longest line that is read, in bytes. A `start` takes about 2,200.
pub const MAX_LINE: usize = 1 << 16;
