//! The lowest rows of a board, as one number.

use blocks::board::Board;
use blocks::perfect::MOST_LINES;
use blocks::tuning::COLUMNS;

/// The bits go column by column from the left, each from the bottom up.
pub type Cells = u64;
/// A set of rows has a bit for each.
pub type Rows = u8;

pub const HEIGHT: u32 = MOST_LINES as u32;
pub const WIDTH: u32 = COLUMNS as u32;
pub const COLUMN: Cells = (1 << HEIGHT) - 1;
const FLOOR: Cells = ((1 << (HEIGHT * WIDTH)) - 1) / COLUMN;

pub fn cell(x: u32, y: u32) -> Cells {
    1 << (x * HEIGHT + y)
}

/// Gives the column and the row of each cell.
pub fn places(cells: Cells) -> impl Iterator<Item = (i8, i8)> {
    bits(cells).map(|bit| ((bit / HEIGHT) as i8, (bit % HEIGHT) as i8))
}

/// Gives the index of each bit that is set, the lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

pub fn of_board(board: &Board) -> Cells {
    places(below(HEIGHT)).filter(|&(x, y)| !board.is_free(x, y)).map(|(x, y)| cell(x as u32, y as u32)).sum()
}

/// Gives every cell under `row`.
pub const fn below(row: u32) -> Cells {
    FLOOR * ((1 << row) - 1)
}

pub fn full_rows(cells: Cells) -> Rows {
    let five = cells & cells >> (5 * HEIGHT);
    let pairs = five & five >> HEIGHT;
    (pairs & pairs >> (2 * HEIGHT) & five >> (4 * HEIGHT) & COLUMN) as Rows
}

/// Takes out `rows`, and brings down what was above them.
pub fn without(mut cells: Cells, mut rows: Rows) -> Cells {
    while rows != 0 {
        let row = rows.ilog2();
        cells = cells & below(row) | (cells & !below(row + 1)) >> 1;
        rows ^= 1 << row;
    }
    cells
}

/// Gives the cells that are filled or lie under a filled one.
pub fn shaded(cells: Cells) -> Cells {
    [1, 2, 4].into_iter().fold(cells, |shade, rows| shade | (shade & !below(rows)) >> rows)
}

/// Returns whether a piece with these cells cannot fall.
pub fn rests(piece: Cells, on: Cells) -> bool {
    piece & (FLOOR | on << 1) != 0
}
