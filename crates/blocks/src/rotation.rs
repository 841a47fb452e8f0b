//! Where a piece goes when it turns.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::scoring::Spin;

type Kicks = [[(i8, i8); 5]; 4];

/// These are the Super Rotation System's clockwise turns, by the orientation left. The way back tries their opposites.
const KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: Kicks = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const HALF_TURN_KICKS: [(i8, i8); 2] = [(0, 0), (0, 1)];
const LAST_KICK: usize = 4;

/// Gives the moves to the right and up that a turn of `quarters` clockwise tries, in order.
pub fn kicks(piece: Piece, quarters: u8) -> impl Iterator<Item = (i8, i8)> {
    let table = if piece.kind == Kind::I { &I_KICKS } else { &KICKS };
    let (kicks, sign) = match quarters {
        1 => (&table[usize::from(piece.turns)][..], 1),
        2 => (&HALF_TURN_KICKS[..], 1),
        _ => (&table[usize::from(piece.turned(quarters).turns)][..], -1),
    };
    kicks.iter().map(move |(right, up)| (sign * right, sign * up))
}

/// Gives the piece after `quarters` clockwise, and the spin that it would score by locking there.
pub fn modern(board: &Board, piece: Piece, quarters: u8) -> Option<(Piece, Spin)> {
    let turned = piece.turned(quarters);
    let mut tries = kicks(piece, quarters).map(|(right, up)| turned.moved(right, up)).enumerate();
    let (kick, kicked) = tries.find(|(_, kicked)| board.fits(*kicked))?;
    Some((kicked, spin(board, kicked, kick)))
}

fn spin(board: &Board, piece: Piece, kick: usize) -> Spin {
    // Clockwise from the top left, so that the two in front of the T come first.
    const CORNERS: [(i8, i8); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
    let filled = |corner: u8| {
        let (x, y) = CORNERS[usize::from((piece.turns + corner) % 4)];
        u8::from(!board.is_free(piece.x + x, piece.y + y))
    };
    let (front, back) = (filled(0) + filled(1), filled(2) + filled(3));
    if piece.kind != Kind::T || front + back < 3 {
        Spin::None
    } else if front == 2 || kick == LAST_KICK {
        Spin::Full
    } else {
        Spin::Mini
    }
}

/// Gives a clockwise turn about the centre, nudged back from the side walls and the top.
pub fn nudged(board: &Board, piece: Piece) -> Piece {
    let turned = piece.turned(1);
    let bounds = turned.bounds();
    let right = (-bounds.left).max(0) + (board.columns - 1 - bounds.right).min(0);
    turned.moved(right, (board.rows - 1 - bounds.top).min(0))
}

/// Classic tries that one place.
pub fn classic(board: &Board, piece: Piece) -> Option<(Piece, Spin)> {
    Some((nudged(board, piece), Spin::None)).filter(|(nudged, _)| board.fits(*nudged))
}
