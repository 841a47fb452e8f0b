//! The settled cells, and their form as text.

use super::piece::{Kind, Piece};
use super::tuning::{ALL_ROWS, COLUMNS, VISIBLE_ROWS};

pub const EMPTY: u8 = 0;
pub const GREY: u8 = 8;

/// This is the letter of each value of a cell. Classic's are colours: amber, cyan, red, blue, pink, green, violet.
pub const MODERN_LETTERS: &[u8; 9] = b".OZSTJLIx";
pub const CLASSIC_LETTERS: &[u8; 9] = b".acrbpgvx";

/// This is Classic's largest board.
const MOST_CELLS: usize = 20 * 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub columns: i8,
    pub rows: i8,
    /// The cells go row by row from the bottom.
    cells: [u8; MOST_CELLS],
}

impl Board {
    pub fn new(columns: i8, rows: i8) -> Self {
        Self { columns, rows, cells: [EMPTY; MOST_CELLS] }
    }

    pub fn modern() -> Self {
        Self::new(COLUMNS, ALL_ROWS)
    }

    /// Reads the bottom rows of a modern board, top first, parted by slashes or white space.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_sized(text, COLUMNS, ALL_ROWS)
    }

    /// Does as `parse`, for a board of any size.
    pub fn parse_sized(text: &str, columns: i8, rows: i8) -> Option<Self> {
        let mut board = Self::new(columns, rows);
        let rows = text.rsplit(|c: char| c == '/' || c.is_ascii_whitespace()).filter(|row| !row.is_empty());
        for (y, row) in (0..).zip(rows) {
            if y >= VISIBLE_ROWS.min(board.rows) || row.len() != columns as usize {
                return None;
            }
            for (x, letter) in (0..).zip(row.chars()) {
                let value = match letter {
                    '.' => EMPTY,
                    'x' | 'X' => GREY,
                    _ => Piece::new(Kind::from_letter(letter)?).colour,
                };
                board.set(x, y, value);
            }
        }
        Some(board)
    }

    /// Gives the lowest `count` rows, top first.
    pub fn to_rows(&self, count: i8, letters: &[u8; 9]) -> Vec<String> {
        let letter = |value: &u8| char::from(letters[usize::from(*value)]);
        (0..count).rev().map(|y| self.row(y).iter().map(letter).collect()).collect()
    }

    pub fn row(&self, y: i8) -> &[u8] {
        &self.cells[self.index(0, y)..self.index(0, y + 1)]
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.index(0, self.rows)]
    }

    pub fn set(&mut self, x: i8, y: i8, value: u8) {
        self.cells[self.index(x, y)] = value;
    }

    /// Returns false outside the board.
    pub fn is_free(&self, x: i8, y: i8) -> bool {
        (0..self.columns).contains(&x) && (0..self.rows).contains(&y) && self.cells[self.index(x, y)] == EMPTY
    }

    pub fn fits(&self, piece: Piece) -> bool {
        self.obstacle(piece).is_none()
    }

    /// Gives the first of the piece's cells that is filled or outside the board.
    pub fn obstacle(&self, piece: Piece) -> Option<(i8, i8)> {
        piece.cells().into_iter().find(|&(x, y)| !self.is_free(x, y))
    }

    /// Tells how many rows `piece` can fall.
    pub fn room_below(&self, piece: Piece) -> i8 {
        let cells = piece.cells();
        (0..self.rows).find(|rows| !cells.iter().all(|&(x, y)| self.is_free(x, y - rows - 1))).unwrap_or(0)
    }

    /// Gives the number of rows up to the highest filled cell.
    pub fn height(&self) -> i8 {
        let highest = self.cells().iter().rposition(|value| *value != EMPTY);
        highest.map_or(0, |index| (index / self.columns as usize) as i8 + 1)
    }

    pub fn place(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.set(x, y, piece.colour);
        }
    }

    /// Returns whether the same cells are filled, in any colours.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        self.cells().iter().zip(other.cells()).all(|(cell, theirs)| (*cell == EMPTY) == (*theirs == EMPTY))
    }

    pub fn is_full(&self, y: i8) -> bool {
        !self.row(y).contains(&EMPTY)
    }

    pub fn highest_full_row(&self) -> Option<i8> {
        (0..self.rows).rev().find(|&y| self.is_full(y))
    }

    /// The rows above it come down, and an empty one enters at the top.
    pub fn remove_row(&mut self, y: i8) {
        let (start, end, width) = (self.index(0, y), self.index(0, self.rows), self.columns as usize);
        self.cells.copy_within(start + width..end, start);
        self.cells[end - width..end].fill(EMPTY);
    }

    /// Removes the full rows, and counts them.
    pub fn clear_rows(&mut self) -> u32 {
        let mut cleared = 0;
        while let Some(y) = self.highest_full_row() {
            self.remove_row(y);
            cleared += 1;
        }
        cleared
    }

    /// Pushes a row of garbage in from below. The top row is lost.
    pub fn raise(&mut self, hole: i8) {
        let (end, width) = (self.index(0, self.rows), self.columns as usize);
        self.cells.copy_within(..end - width, width);
        self.cells[..width].fill(GREY);
        self.set(hole, 0, EMPTY);
    }

    fn index(&self, x: i8, y: i8) -> usize {
        y as usize * self.columns as usize + x as usize
    }
}
