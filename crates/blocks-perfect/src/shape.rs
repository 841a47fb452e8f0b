//! The pieces and their kicks are taken from the rules and restated for bitboards.

use crate::field::{self, Cells};
use blocks::piece::{Kind, Piece};
use blocks::rotation;
use std::array::from_fn;
use std::sync::LazyLock;

/// A shape is one orientation of a piece, placed by its leftmost column and lowest row.
pub struct Shape {
    /// The piece and its cells lie in the bottom left corner.
    pub piece: Piece,
    pub cells: Cells,
    pub width: u32,
    pub height: u32,
    /// A turn of one, two or three quarters tries these moves of the corner.
    pub kicks: [Vec<(i8, i8)>; 3],
}

static SHAPES: LazyLock<[[Shape; 4]; 7]> =
    LazyLock::new(|| Kind::ALL.map(|kind| from_fn(|turns| Shape::new(Piece::new(kind).turned(turns as u8)))));

impl Shape {
    fn new(piece: Piece) -> Self {
        let bounds = piece.bounds();
        let kicks = |quarters: u8| {
            let turned = piece.turned(quarters).bounds();
            let of_corner = |(right, up)| (right + turned.left - bounds.left, up + turned.bottom - bounds.bottom);
            rotation::kicks(piece, quarters).map(of_corner).collect()
        };
        let cornered = piece.moved(-bounds.left, -bounds.bottom);
        Self {
            piece: cornered,
            cells: cornered.cells().iter().map(|&(x, y)| field::cell(x as u32, y as u32)).sum(),
            width: (bounds.right - bounds.left + 1) as u32,
            height: (bounds.top - bounds.bottom + 1) as u32,
            kicks: [1, 2, 3].map(kicks),
        }
    }

    /// Gives a piece's shapes, by clockwise quarter turns.
    pub fn all_of(kind: Kind) -> &'static [Self; 4] {
        &SHAPES[kind as usize]
    }
}
