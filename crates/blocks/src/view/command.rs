//! What the controls of practice, its lessons, its editor and a review ask for.

use game_api::GameCommand;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Undo,
    Hint,
    Solution,
    /// This shows how often the board can be cleared perfectly.
    Perfect,
    /// The value is the pattern of queues for that rate.
    Pattern,
    /// This switches whether that pattern starts with the pieces in sight.
    Previews,
    Review,
    EndReview,
    Lessons,
    Drills,
    Edit,
    /// This shows the dialog of the page.
    Page,
    /// This makes the cells at the cursor the page's piece, or its piece plain cells again.
    Piece,
    AddPage,
    DeletePage,
    Clear,
    Cancel,
    /// The value is the typed queue.
    Queue,
    /// The value is the piece to begin with in the hold.
    Hold,
    /// The value is that of the setting.
    Goal,
    Play,
}

impl GameCommand for Command {}
