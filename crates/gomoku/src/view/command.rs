//! What Gomoku's own controls and buttons ask for.

use arcade_core::text::Key;
use game_api::{Control, Icon, Opaque};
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
    Back,
    Forward,
    First,
    Last,
    /// The value is a number of moves, here and for `TurningPoint`.
    Seek,
    TurningPoint,
    /// The value is a number of moves along the line on the board, and perhaps the index of a branch to enter there.
    Go,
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
    /// Starts annotating, and stops.
    Annotate,
    Done,
    /// The value is the index of a kind of mark, or empty for stones.
    Pen,
    /// The sheet with the comment, and what it sends: at each keystroke, and to save and close.
    Notes,
    Type,
    Comment,
    /// The value is the index of an annotation, or empty for none.
    Judge,
    Promote,
    Prune,
}

impl Command {
    /// The command of the key or gamepad button with this name.
    pub fn of_button(name: &str) -> Option<Self> {
        Opaque::of(&name).read()
    }

    pub fn sent(self) -> game_api::Command {
        game_api::Command::Game(Opaque::of(&self))
    }

    pub fn tool(self, key: Key, icon: Icon) -> Control {
        Control::tool(self.sent(), key, icon)
    }
}
