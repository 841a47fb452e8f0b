//! Cells are points as array indices, and their sets are bits.

use gomoku::point::{MAX_SIZE, Point};
use std::ops::{BitAndAssign, BitOrAssign};

/// An array with an item for each cell has this length. It is a power of two, so that a mask replaces the bounds check.
pub const CELLS: usize = 512;
const WORDS: usize = CELLS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.row) * u16::from(MAX_SIZE) + u16::from(point.column))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new((cell.0 % u16::from(MAX_SIZE)) as u8, (cell.0 / u16::from(MAX_SIZE)) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn iter(&self) -> Cells {
        let words = (0..WORDS).fold(0, |words, word| words | u32::from(self.0[word] != 0) << word);
        Cells { set: *self, words }
    }
}

impl BitOrAssign<&Self> for CellSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign<&Self> for CellSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// This iterator gives the cells of a set as it was when asked, so that a search can move while it goes through them.
pub struct Cells {
    set: CellSet,
    /// Each word that still holds cells has a bit.
    words: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.words.trailing_zeros();
        let word = self.set.0.get_mut(index as usize)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        self.words ^= u32::from(*word == 0) << index;
        Some(Cell((index * 64 + bit) as u16))
    }

    /// Keeps the word in a register, where `next` goes through memory.
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut result: T, mut step: F) -> T {
        for (mut word, first) in self.set.0.into_iter().zip((0..).step_by(64)) {
            while word != 0 {
                result = step(result, Cell(first + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
        result
    }
}
