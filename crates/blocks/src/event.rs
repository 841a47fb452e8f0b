//! What happens in a game of Blocks, for sound and animation to follow.

use super::board::Board;
use super::piece::Piece;
use super::scoring::{Clear, Spin};
use arcade_core::Outcome;

#[derive(Clone)]
pub enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned, and would score this spin by locking now.
    Turned(Spin),
    Held,
    Locked(Box<Lock>),
    /// The finesse drill took back a piece that would have landed here.
    GivenBack(Piece),
    Undone,
    PageTurned,
    Ended(Outcome),
}

#[derive(Clone)]
pub struct Lock {
    pub piece: Piece,
    /// The board has the piece in it and its full rows still there, and is raised already.
    pub board: Board,
    /// These are the rows of garbage that entered, and those that went to the other board.
    pub raised: u32,
    pub sent: u32,
    pub clear: Clear,
    pub points: u32,
    /// These are the rows of its hard drop; `None` if it locked by itself.
    pub dropped: Option<u8>,
    /// This is the level that its lines reached, if they reached another.
    pub new_level: Option<u32>,
    pub tick: u32,
}
