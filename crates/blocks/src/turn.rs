//! The falling piece, from its appearance until it locks.

use super::board::Board;
use super::finesse;
use super::piece::Piece;
use super::scoring::Spin;
use super::tuning::LOCK_RESETS;
use arcade_core::Digest;

#[derive(Clone, Debug)]
pub struct Turn {
    pub piece: Piece,
    /// This is what it would score by locking now. Any move but a rotation ends a spin.
    pub spin: Spin,
    /// This is the way to the next row, in millionths of a tick.
    pub fall: u32,
    /// These are the ticks on the ground since the lock delay last began.
    pub rested: u32,
    /// This counts the presses of left, right and the turns. `None` once it was lowered, since a tuck or a spin needs
    /// more than a drop does.
    pub presses: Option<u8>,
    resets: u8,
    lowest_row: i8,
}

impl Turn {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            spin: Spin::None,
            fall: 0,
            rested: 0,
            presses: Some(0),
            resets: 0,
            lowest_row: piece.bounds().bottom,
        }
    }

    pub fn can_move(&self, board: &Board, (right, up): (i8, i8)) -> bool {
        board.fits(self.piece.moved(right, up))
    }

    pub fn is_grounded(&self, board: &Board) -> bool {
        !self.can_move(board, (0, -1))
    }

    /// Takes up to `most` steps as one move, and counts them.
    pub fn slide(&mut self, board: &Board, (right, up): (i8, i8), most: u8) -> u8 {
        let (mut piece, mut steps) = (self.piece, 0);
        while steps < most && board.fits(piece.moved(right, up)) {
            (piece, steps) = (piece.moved(right, up), steps + 1);
        }
        if steps > 0 {
            self.go(board, piece, Spin::None, up == 0);
        }
        steps
    }

    /// Moves to `piece`. Only what the player `steered` restarts the lock delay; falling does at a new lowest row.
    pub fn go(&mut self, board: &Board, piece: Piece, spin: Spin, steered: bool) {
        let bottom = piece.bounds().bottom;
        if bottom < self.lowest_row {
            (self.lowest_row, self.resets, self.rested) = (bottom, 0, 0);
        } else if steered && self.resets < LOCK_RESETS && (self.rested > 0 || self.is_grounded(board)) {
            (self.resets, self.rested) = (self.resets + 1, 0);
        }
        (self.piece, self.spin) = (piece, spin);
    }

    pub fn count_press(&mut self) {
        self.presses = self.presses.map(|presses| presses.saturating_add(1));
    }

    pub fn is_finesse_fault(&self) -> bool {
        self.presses.is_some_and(|presses| usize::from(presses) > finesse::fewest_presses(self.piece).len())
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Piece { kind, colour, turns, x, y } = self.piece;
        digest.bytes(&[kind as u8, colour, turns, self.spin as u8, self.resets]);
        digest.number(x).number(y).number(self.lowest_row).number(self.fall).number(self.rested);
    }
}
