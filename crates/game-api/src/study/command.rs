//! What the controls of a study ask for.

use crate::GameCommand;
use serde::{Deserialize, Serialize};

/// These reach a view as `Command::Game`, so a game gives its own commands other names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyCommand {
    Back,
    Forward,
    First,
    Last,
    /// The value is a number of steps along the main line.
    Seek,
    /// The value is a number of steps along the cursor's line, and perhaps the index of a branch to enter there.
    Go,
    /// Annotating starts.
    Annotate,
    /// Annotating stops.
    Done,
    /// The value is the index of a pen, or is empty for playing.
    Pen,
    /// The sheet with the comment opens.
    Notes,
    /// The value is the comment at each keystroke.
    Type,
    /// The value is the finished comment.
    Comment,
    /// The value is the index of an annotation, or is empty for none.
    Judge,
    Promote,
    Prune,
}

impl GameCommand for StudyCommand {}
