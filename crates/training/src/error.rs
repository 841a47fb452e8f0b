//! These errors say why a job stops, and why an engine forfeits a game.

use arcade_core::text::Text;
use serde_json::Value;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error("cannot make {0}: {1}")]
    MakeFolder(PathBuf, io::Error),
    #[error("{0} does not hold weights for this engine")]
    NotWeights(PathBuf),
    #[error("{0} holds a damaged game")]
    DamagedGame(PathBuf),
    #[error("{0} is damaged")]
    DamagedSteps(PathBuf),
    #[error("cannot start \"{command}\": {cause}")]
    Start { command: String, cause: Fault },
    #[error("{file}, line {line}: {cause}")]
    Opening { file: String, line: usize, cause: OpeningError },
    #[error("{0} holds no opening")]
    NoOpening(String),
    /// The game's rules refuse its settings, or cannot write its record.
    #[error(transparent)]
    Rules(Text),
}

#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("expected pairs of offsets that stay on the board")]
    Offsets,
    #[error("the game is already over")]
    GameOver,
    #[error(transparent)]
    Moves(Text),
}

/// A fault is what an engine's process did wrong.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is not a command")]
    NoCommand,
    #[error(transparent)]
    Launch(io::Error),
    #[error("it has exited")]
    Exited,
    #[error("it gave no answer in {} ms", .0.as_millis())]
    Silent(Duration),
    #[error("it gave the error {0}")]
    Reported(Value),
    #[error("it answered START with {0:?}")]
    NotStarted(String),
    #[error("it answered {0:?}")]
    Unreadable(String),
    #[error("it added {added} stones to {stones} in Swap2")]
    Swap2 { stones: usize, added: usize },
    #[error(transparent)]
    IllegalPoint(Text),
    #[error("it suggested no move, with a stack of {rows} rows")]
    NoMove { rows: i8 },
    #[error("{first} cannot be played, with a stack of {rows} rows")]
    Unplayable { first: Value, rows: i8 },
}

/// Wraps an error of a game's rules in `variant`, which holds its words.
pub fn worded<Cause: Into<Text>, Wrapped>(variant: fn(Text) -> Wrapped) -> impl Fn(Cause) -> Wrapped + Copy {
    move |cause| variant(cause.into())
}
