//! Regions are squares of four points by four that overlap by half, so that the network sees which threats lie close
//! together.

use super::cells::{CELLS, Cell};
use super::weights::REGIONS_A_POINT;
use gomoku::point::MAX_SIZE;

const ACROSS: usize = MAX_SIZE as usize / 2 + 1;
/// An array with an item for each region has this length. No index that is made of a byte's seven bits passes it.
pub const REGIONS: usize = 128 + ACROSS + 1;

const LOWEST: [u8; CELLS] = {
    let mut lowest = [0; CELLS];
    let (size, mut cell) = (MAX_SIZE as usize, 0);
    while cell < size * size {
        lowest[cell] = (cell / size / 2 * ACROSS + cell % size / 2) as u8;
        cell += 1;
    }
    lowest
};

pub fn holding(cell: Cell) -> [usize; REGIONS_A_POINT] {
    let lowest = usize::from(LOWEST[cell.index()] % 128);
    [lowest, lowest + 1, lowest + ACROSS, lowest + ACROSS + 1]
}

/// The regions of a board are among this many first ones.
pub fn count(size: u8) -> usize {
    usize::from(size + 1) / 2 * (ACROSS + 1) + 1
}
