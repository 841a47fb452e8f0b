//! A tile is a piece as it lies in the rows of the starting board, where rows that clear before it may split it.

use crate::field::{self, Cells, Rows, WIDTH};
use crate::shape::Shape;
use blocks::piece::{Kind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: Kind,
    pub(crate) cells: Cells,
    /// It has cells in these rows.
    pub(crate) rows: Rows,
    /// These rows run through it, and must have cleared.
    pub(crate) skipped: Rows,
    turns: u8,
    x: u8,
}

impl Tile {
    /// Gives each column and row, from the bottom left of the starting board.
    pub fn cells(&self) -> impl Iterator<Item = (i8, i8)> + use<> {
        field::places(self.cells)
    }

    /// Gives every tile within `gaps`, those that are not split first.
    pub(crate) fn all_within(gaps: Cells, lines: u8) -> Vec<Self> {
        let mut tiles = Vec::new();
        for shapes in Kind::ALL.map(Shape::all_of) {
            let is_new =
                |shape: &&Shape| shapes[..shape.piece.turns.into()].iter().all(|twin| twin.cells != shape.cells);
            for shape in shapes.iter().filter(is_new) {
                for rows in (1..1 << lines).filter(|rows: &Rows| rows.count_ones() == shape.height) {
                    let row = |y: i8| field::bits(rows.into()).nth(y as usize).expect("a row for each of the shape's");
                    let cells: Cells = field::places(shape.cells).map(|(x, y)| field::cell(x as u32, row(y))).sum();
                    let skipped = ((2 << rows.ilog2()) - (1 << rows.trailing_zeros())) & !rows;
                    let Piece { kind, turns, .. } = shape.piece;
                    let at = |x| Self { kind, cells: cells * field::cell(x, 0), rows, skipped, turns, x: x as u8 };
                    tiles.extend((0..=WIDTH - shape.width).map(at).filter(|tile| tile.cells & !gaps == 0));
                }
            }
        }
        tiles.sort_by_key(|tile| tile.skipped.count_ones());
        tiles
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        &Shape::all_of(self.kind)[usize::from(self.turns)]
    }

    /// Gives its leftmost column and lowest row once `cleared` have gone.
    pub(crate) fn corner(&self, cleared: Rows) -> (u32, u32) {
        (self.x.into(), (!cleared & !self.rows & (self.rows - 1)).count_ones())
    }

    pub(crate) fn piece(&self, cleared: Rows) -> Piece {
        let (x, y) = self.corner(cleared);
        self.shape().piece.moved(x as i8, y as i8)
    }
}
