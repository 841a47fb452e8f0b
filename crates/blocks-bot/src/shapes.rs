//! The pieces and their kicks are taken from the rules and restated for bitboards.

use blocks::advice::Placement;
use blocks::piece::{Kind, Piece};
use blocks::rotation;
use blocks::scoring::Spin;
use std::array::from_fn;
use std::sync::LazyLock;

/// A shape is one orientation of a piece. The bot places it by its leftmost column and lowest row.
pub struct Shape {
    /// The cells are columns and rows from the bottom left corner.
    pub cells: [(u8, u8); 4],
    pub width: usize,
    pub height: u8,
    /// The bottom left corner is here in the square that the piece turns in.
    pub corner: (i8, i8),
    /// A turn tries these moves of the corner: clockwise, then anticlockwise.
    pub kicks: [[(i8, i8); 5]; 2],
}

/// Each entry of `Shape::kicks` turns by this many clockwise quarters.
pub const QUARTER_TURNS: [u8; 2] = [1, 3];

static SHAPES: LazyLock<[[Shape; 4]; 7]> =
    LazyLock::new(|| from_fn(|kind| from_fn(|turns| Shape::new(Piece::new(Kind::ALL[kind]).turned(turns as u8)))));

impl Shape {
    fn new(piece: Piece) -> Self {
        let bounds = piece.bounds();
        let kicks = |quarters: u8| {
            let (turned, mut kicks) = (piece.turned(quarters).bounds(), rotation::kicks(piece, quarters));
            from_fn(|_| {
                let (right, up) = kicks.next().expect("five kicks");
                (right + turned.left - bounds.left, up + turned.bottom - bounds.bottom)
            })
        };
        Self {
            cells: piece.cells().map(|(x, y)| ((x - bounds.left) as u8, (y - bounds.bottom) as u8)),
            width: (bounds.right - bounds.left + 1) as usize,
            height: (bounds.top - bounds.bottom + 1) as u8,
            corner: (bounds.left, bounds.bottom),
            kicks: QUARTER_TURNS.map(kicks),
        }
    }

    /// Gives a piece's shapes, by clockwise quarter turns.
    pub fn all_of(kind: Kind) -> &'static [Self; 4] {
        &SHAPES[kind as usize]
    }
}

/// A landing is a [`Placement`] by the piece's leftmost column and lowest row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub kind: Kind,
    pub turns: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Landing {
    /// The piece must be within the board.
    pub fn of(Placement { piece, spin }: Placement) -> Self {
        let bounds = piece.bounds();
        Self { kind: piece.kind, turns: piece.turns, x: bounds.left as u8, y: bounds.bottom as u8, spin }
    }

    pub fn shape(self) -> &'static Shape {
        &Shape::all_of(self.kind)[usize::from(self.turns % 4)]
    }

    pub fn placement(self) -> Placement {
        let (left, bottom) = self.shape().corner;
        let piece = Piece::new(self.kind).turned(self.turns).moved(self.x as i8 - left, self.y as i8 - bottom);
        Placement { piece, spin: self.spin }
    }
}
