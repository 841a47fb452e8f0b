//! The Tetris Bot Protocol sends one JSON object a line, between a host and a bot.

mod interpreter;
pub mod message;
mod refusal;

pub use interpreter::{Interpreter, Strength};
pub use message::MAX_LINE;
pub use refusal::Refusal;
