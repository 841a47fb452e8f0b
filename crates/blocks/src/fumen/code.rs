//! The numbers of the code, which its reader and its writer share.

use crate::piece::{Kind, Piece};

/// Numbers are written in base 64, the least digit first.
pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Other programs put a `?` after this many characters, so that a forum can wrap the code.
pub const LINE: usize = 47;

/// Our value of a cell, by the code's: empty, I, L, O, Z, T, J, S and grey.
pub const CELLS: [u8; 9] = [0, 7, 6, 1, 2, 4, 5, 3, 8];
/// A cell is written as its change from the page before, plus this.
pub const UNCHANGED: u32 = 8;
/// Our quarter turns by the code's, and the other way round.
pub const TURNS: [u8; 4] = [2, 1, 0, 3];

/// A comment is printable ASCII, four characters to a number in this base.
pub const COMMENT_BASE: u32 = 96;
pub const LONGEST_COMMENT: usize = 4095;

pub const RISE: u32 = 1;
pub const MIRROR: u32 = 2;
pub const COLOUR: u32 = 4;
pub const COMMENT: u32 = 8;
pub const NO_LOCK: u32 = 16;

pub fn cell_code(value: u8) -> u32 {
    CELLS.iter().position(|cell| *cell == value).unwrap_or(0) as u32
}

/// The cell by which the code places a piece, from the corner of the square that the piece turns in.
pub fn anchor(piece: Piece) -> (i8, i8) {
    match (piece.kind, piece.turns) {
        (Kind::O, _) | (Kind::Z, 3) => (0, 1),
        (Kind::I, 1) => (2, 2),
        (Kind::I, 3) | (Kind::I | Kind::S | Kind::Z, 0) => (1, 2),
        (Kind::S, 1) => (2, 1),
        _ => (1, 1),
    }
}
