//! Every place where a piece can come to rest by shifts, soft drops and turns, with no gravity to hurry it.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::rotation;
use super::scoring::Spin;
use super::tuning::{ALL_ROWS, COLUMNS, VISIBLE_ROWS};

/// This is how far the square that a piece turns in can reach past the left wall or the floor.
const MARGIN: i8 = 2;
const WIDTH: usize = (COLUMNS + MARGIN) as usize;
const HEIGHT: usize = (ALL_ROWS + MARGIN) as usize;

/// Each set of cells is given once, and again for each kind of spin that ends there.
pub fn placements(board: &Board, kind: Kind) -> Vec<(Piece, Spin)> {
    let entered = Piece::new(kind).entering(board.columns, VISIBLE_ROWS);
    if !board.fits(entered) {
        return Vec::new();
    }
    // The rows above the stack are all alike.
    let mut open = vec![(Piece { y: entered.y.min(board.height() + 1), ..entered }, Spin::None)];
    let (mut seen, mut found) = ([[[false; 4]; WIDTH]; HEIGHT], Vec::<(Piece, Spin)>::new());
    while let Some((piece, spin)) = open.pop() {
        let is_alike = |(other, other_spin): &(Piece, Spin)| *other_spin == spin && piece.covers(*other);
        if !board.fits(piece.moved(0, -1)) && !found.iter().any(is_alike) {
            found.push((piece, spin));
        }
        let seen = &mut seen[(piece.y + MARGIN) as usize][(piece.x + MARGIN) as usize][usize::from(piece.turns)];
        if !std::mem::replace(seen, true) {
            open.extend((1..=3).filter_map(|quarters| rotation::modern(board, piece, quarters)));
            let moved = [(-1, 0), (1, 0), (0, -1)].map(|(right, up)| (piece.moved(right, up), Spin::None));
            open.extend(moved.into_iter().filter(|(piece, _)| board.fits(*piece)));
        }
    }
    found
}
