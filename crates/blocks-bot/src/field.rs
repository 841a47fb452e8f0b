//! The bot holds the board as bits.

use super::shapes::Landing;
use blocks::board::Board;
use blocks::tuning::{ALL_ROWS, COLUMNS};
use std::array::from_fn;

pub const WIDTH: usize = COLUMNS as usize;
/// These bits of a column are on the board.
pub const ON_BOARD: u64 = (1 << ALL_ROWS) - 1;

/// A field has a number for each column, whose lowest bit is the bottom row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field(pub [u64; WIDTH]);

/// Counts the rows up to the highest bit.
pub fn height_of(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}

impl Field {
    pub fn of(board: &Board) -> Self {
        Self(from_fn(|x| (0..ALL_ROWS).map(|y| u64::from(!board.is_free(x as i8, y)) << y).sum()))
    }

    /// Gives the rows that hold anything.
    pub fn used_rows(&self) -> u64 {
        self.0.iter().fold(0, |rows, column| rows | column)
    }

    /// Adds the piece, removes the full rows, and tells which those were.
    pub fn lock(&mut self, landing: Landing) -> u64 {
        for (x, y) in landing.shape().cells {
            self.0[usize::from(landing.x + x)] |= 1 << (landing.y + y);
        }
        let cleared = self.0.iter().fold(ON_BOARD, |rows, column| rows & column);
        let mut full = cleared;
        while full != 0 {
            let below = (full - 1) & !full;
            self.0.iter_mut().for_each(|column| *column = (*column & below) | (*column >> 1 & !below));
            full = (full & (full - 1)) >> 1;
        }
        cleared
    }

    /// Pushes in `rows` of garbage from below, at most a board's worth.
    pub fn raise(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            let garbage = if x == hole { 0 } else { (1 << rows) - 1 };
            *column = (*column << rows | garbage) & ON_BOARD;
        }
    }
}
