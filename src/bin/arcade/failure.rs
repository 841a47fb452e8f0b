//! These errors are the command line's own. The games and the trainers bring theirs.

use crate::terminal::defused;
use arcade_core::text::Text;
use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {}: {cause}", defused(.path))]
    Unreadable { path: String, cause: io::Error },
    #[error("the input is too large: the limit is {0} bytes")]
    TooLarge(u64),
    #[error("line {line} is too long: the limit is {limit} bytes")]
    LongLine { line: usize, limit: u64 },
    #[error("not JSON: a bracket or a quotation mark is never closed")]
    Unclosed,
    #[error("not JSON: “{found}” on line {line} is out of place")]
    Misplaced { found: Text, line: usize },
    #[error(r#"a script is a JSON object, such as {{"game": "blocks", "inputs": ["drop"]}}"#)]
    NoObject,
    #[error("{0} of the scripts had refused input")]
    RefusedScripts(usize),
    #[error("none of the records holds")]
    NoRecordHolds,
    #[error("the picture is too large")]
    LargePicture,
    #[error("“{0}” is no setting to audit: every mode is covered, with and without slow")]
    NotAudited(String),
    #[error("{variant}&seed={seed}: {cause}")]
    Audit { variant: &'static str, seed: u32, cause: runner::audit::AuditError },
    #[error("{what}: {cause}")]
    Adventure { what: String, cause: String },
    #[error("the task of day {day} was not solved")]
    Unsolved { day: u32 },
    #[error("{0} does not hold weights for this bot")]
    NotWeights(String),
    #[error("{0} does not hold constants for this engine")]
    NotConstants(String),
    #[error("there is no game {number}: the file holds {count}")]
    NoSuchGame { number: usize, count: usize },
    #[error("there is no move {at}: the game has {length}")]
    NoSuchMove { at: usize, length: usize },
    #[error("the game is over ({0}). Choose an earlier position with --at N")]
    GameOver(Text),
}
