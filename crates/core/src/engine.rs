//! An engine is a computer player, which runs apart from the page.

use super::Stopwatch;

/// This is a game's engine, as the Worker sees it. The words of questions and answers are the game's own: the page and
/// the engine come from one build, so they are free to change.
pub trait Engine {
    /// Gives `None` if the question cannot be read.
    fn reply(&mut self, question: &str) -> Option<String>;
}

/// An `EngineEntry` is what an engine's crate exports as `ENGINE`.
pub struct EngineEntry {
    pub game: &'static str,
    pub start: fn(Stopwatch) -> Box<dyn Engine>,
}
