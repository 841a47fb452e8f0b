//! What the controls of practice, its lessons, its editor and a review ask for.

use arcade_core::text::Key;
use game_api::{Control, Icon, Opaque};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Undo,
    Back,
    Forward,
    Hint,
    Solution,
    Review,
    EndReview,
    Lessons,
    Edit,
    /// Shows the dialog of the page.
    Page,
    /// The value is the page's comment.
    Comment,
    /// Makes the cells at the cursor the page's piece, or its piece plain cells again.
    Piece,
    AddPage,
    DeletePage,
    Clear,
    Cancel,
    /// Shows the drawing's link.
    Done,
    /// The value is the typed queue.
    Queue,
    /// The value is the piece to begin with in the hold.
    Hold,
    /// The value is that of the setting.
    Goal,
    Play,
}

impl Command {
    pub fn sent(self) -> game_api::Command {
        game_api::Command::Game(Opaque::of(&self))
    }

    pub fn tool(self, key: Key, icon: Icon) -> Control {
        Control::tool(self.sent(), key, icon)
    }
}
