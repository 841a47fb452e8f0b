//! What Gomoku's own controls and buttons ask for.

use game_api::GameCommand;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Undo,
    Hint,
    Resign,
    /// These are the choices of an opening rule.
    TakeBlack,
    TakeWhite,
    Extend,
    Pass,
    /// This wins on time against a friend who has gone.
    Claim,
    /// The value is a typed point.
    Move,
    /// The value names a format.
    Export,
    /// This opens this game in review.
    Review,
    /// These are the sheets with the game in words, with a file to choose, and with the puzzles.
    Moves,
    Puzzles,
    /// These are the list of lessons, and the way to the next position of one.
    Lessons,
    Next,
    /// The value is the number of moves before the one that lost.
    TurningPoint,
    /// This shows or hides the engine's best lines.
    Line,
    /// This looks for a forced win: by fours and then by threats, or by only one of the two.
    Win,
    Fours,
    Threats,
    /// This opens the position before the mistake whose index is the value, as a puzzle.
    Retry,
    PlayOn,
    /// This sets a puzzle up again, and shows how it is solved.
    Solution,
    /// This opens the position as a puzzle, with the lines that a study has from there.
    Pose,
}

impl GameCommand for Command {}
