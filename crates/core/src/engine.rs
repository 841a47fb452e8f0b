//! A computer player, which runs apart from the page.

use super::Stopwatch;

/// A game's engine, as the Worker sees it. The words of questions and answers are the game's own: the page and the
/// engine come from one build, so they are free to change.
pub trait Engine {
    /// `None` if the question cannot be read.
    fn reply(&mut self, question: &str) -> Option<String>;
}

/// What an engine's crate exports as `ENGINE`.
pub struct EngineEntry {
    pub game: &'static str,
    pub start: fn(Stopwatch) -> Box<dyn Engine>,
}
