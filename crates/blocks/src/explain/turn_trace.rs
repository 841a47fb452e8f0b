//! What the rules try when one piece is turned on a board. The piece never locks.

use crate::board::Board;
use crate::piece::{Kind, Piece};
use crate::rotation;

/// A piece starts this far up at least, so that it has room to turn.
const LOWEST_START: i8 = 5;

pub struct Turning {
    pub before: Piece,
    /// These are the places that were tried, in order. Only the last can have fitted.
    pub tried: Vec<Piece>,
    pub has_fitted: bool,
}

impl Turning {
    /// Gives each try's move to the right and up.
    pub fn offsets(&self) -> impl Iterator<Item = (i8, i8)> {
        self.tried.iter().map(|tried| (tried.x - self.before.x, tried.y - self.before.y))
    }

    pub fn taken(&self) -> Option<usize> {
        self.has_fitted.then(|| self.tried.len() - 1)
    }
}

pub struct TurnTrace {
    pub board: Board,
    pub piece: Piece,
    pub is_classic: bool,
    /// This is the last turn of the piece.
    pub turning: Option<Turning>,
    /// The piece has been moved since that turn.
    pub has_moved: bool,
}

impl TurnTrace {
    pub fn new(board: Board, kind: Kind, is_classic: bool) -> Self {
        let piece = Piece::new(kind).entering(board.columns, Self::start(&board));
        Self { board, piece, is_classic, turning: None, has_moved: false }
    }

    /// Gives the row in which a piece starts.
    pub fn start(board: &Board) -> i8 {
        LOWEST_START.max(board.height() + 1)
    }

    fn turn(&mut self, quarters: u8) {
        let (board, before) = (&self.board, self.piece);
        let (mut tried, turned) = match self.is_classic {
            true if quarters != 1 => (Vec::new(), None),
            true => (vec![rotation::nudged(board, before)], rotation::classic(board, before)),
            false => {
                let tries =
                    rotation::kicks(before, quarters).map(|(right, up)| before.turned(quarters).moved(right, up));
                (tries.collect(), rotation::modern(board, before, quarters))
            }
        };
        if let Some((piece, _)) = turned {
            tried.truncate(tried.iter().take_while(|other| **other != piece).count() + 1);
            self.piece = piece;
        }
        (self.turning, self.has_moved) = (Some(Turning { before, tried, has_fitted: turned.is_some() }), false);
    }

    fn slide(&mut self, right: i8, up: i8) {
        self.piece = Some(self.piece.moved(right, up)).filter(|moved| self.board.fits(*moved)).unwrap_or(self.piece);
        self.has_moved = true;
    }

    /// Gives `None` for an input that it does not know.
    pub fn follow(&mut self, input: &str) -> Option<()> {
        match input {
            "left" => self.slide(-1, 0),
            "right" => self.slide(1, 0),
            "down" => self.slide(0, -1),
            "up" => self.slide(0, i8::from(self.piece.bounds().bottom < Self::start(&self.board))),
            "drop" => self.slide(0, -self.board.room_below(self.piece)),
            "cw" => self.turn(1),
            "flip" => self.turn(2),
            "ccw" => self.turn(3),
            letter => *self = Self::new(self.board.clone(), Kind::from_letter(letter.parse().ok()?)?, self.is_classic),
        }
        Some(())
    }
}
