//! One page: a field, perhaps a piece, and what happens on the way to the next.

use crate::board::{Board, EMPTY, MODERN_LETTERS};
use crate::piece::Piece;
use crate::tuning::{COLUMNS, VISIBLE_ROWS};
use serde_json::{Value, json};

pub const FIELD_ROWS: i8 = 23;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The board does not hold the piece.
    pub board: Board,
    /// The row that waits below the floor.
    pub garbage: [u8; COLUMNS as usize],
    pub piece: Option<Piece>,
    pub flags: Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags {
    /// The piece joins the field and full rows clear. Without it, `rise` and `mirror` do nothing.
    pub lock: bool,
    pub rise: bool,
    pub mirror: bool,
    /// Other viewers use the modern colours. It is kept for them.
    pub colour: bool,
}

impl Default for Page {
    fn default() -> Self {
        Self::of(Board::modern(), None)
    }
}

impl Page {
    pub fn of(board: Board, piece: Option<Piece>) -> Self {
        let flags = Flags { lock: true, rise: false, mirror: false, colour: true };
        Self { board, garbage: [EMPTY; COLUMNS as usize], piece, flags }
    }

    /// Row -1 is the garbage.
    pub fn cell(&self, x: i8, y: i8) -> u8 {
        if y < 0 { self.garbage[x as usize] } else { self.board.row(y)[x as usize] }
    }

    pub fn set(&mut self, x: i8, y: i8, value: u8) {
        if y < 0 { self.garbage[x as usize] = value } else { self.board.set(x, y, value) }
    }

    pub fn has_garbage(&self) -> bool {
        self.garbage != [EMPTY; COLUMNS as usize]
    }

    pub fn locked_piece(&self) -> Option<Piece> {
        self.piece.filter(|_| self.flags.lock)
    }

    /// The field with the piece in it.
    pub fn placed(&self) -> Board {
        let mut board = self.board.clone();
        self.piece.into_iter().for_each(|piece| board.place(piece));
        board
    }

    /// The same, once its full rows have cleared.
    pub fn settled(&self) -> Board {
        let mut board = self.placed();
        board.clear_rows();
        board
    }

    /// The page that follows from this one.
    pub fn next(&self) -> Self {
        let Flags { lock, rise, mirror, .. } = self.flags;
        let (rise, mirror) = (lock && rise, lock && mirror);
        let from =
            Self { garbage: self.garbage, ..Self::of(if lock { self.settled() } else { self.board.clone() }, None) };
        let mut next = Self::default();
        if !rise {
            next.garbage = self.garbage;
        }
        for y in 0..FIELD_ROWS {
            for x in 0..COLUMNS {
                next.set(if mirror { COLUMNS - 1 - x } else { x }, y, from.cell(x, y - i8::from(rise)));
            }
        }
        next
    }

    /// `board` and `piece`, as in a game's public state.
    pub fn detail(&self) -> Value {
        let rows = self.board.to_rows(self.board.height().max(VISIBLE_ROWS), MODERN_LETTERS);
        json!({ "board": rows, "piece": self.piece.map(Piece::detail) })
    }
}
