//! What Gomoku's own controls and buttons ask for.

use game_api::GameCommand;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Undo,
    Hint,
    Resign,
    /// The choices of an opening rule.
    TakeBlack,
    TakeWhite,
    Extend,
    Pass,
    /// Wins on time against a friend who has gone.
    Claim,
    /// The value is a typed point.
    Move,
    /// The value names a format.
    Export,
    /// Opens this game in review.
    Review,
    /// The sheets with the game in words, with a file to choose, and with the puzzles.
    Moves,
    Choose,
    Puzzles,
    /// Opens the game of a collection whose index is the value.
    Pick,
    /// Lists more of a collection.
    More,
    /// Lists only the games of a collection that the value describes.
    Find,
    /// The value is the number of moves before the one that lost.
    TurningPoint,
    /// Shows or hides the engine's best lines.
    Line,
    /// Looks for a forced win: by fours and then by threats, or by only one of the two.
    Win,
    Fours,
    Threats,
    /// Opens the position before the mistake whose index is the value, as a puzzle.
    Retry,
    PlayOn,
    /// Sets a puzzle up again, and shows how it is solved.
    Solution,
    /// Opens the position as a puzzle, with the lines that a study has from there.
    Pose,
}

impl GameCommand for Command {}
