//! Finesse: placing a piece with no more presses than it needs.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::rotation;
use super::tuning::{COLUMNS, VISIBLE_ROWS};
use std::sync::OnceLock;

/// Gives the fewest taps, quarter turns and holds to a wall that bring a piece over the place of `piece`, on an empty
/// board.
pub fn fewest_presses(piece: Piece) -> u8 {
    static PLACES: OnceLock<[Vec<(Piece, u8)>; 7]> = OnceLock::new();
    let (places, wanted) = (&PLACES.get_or_init(|| Kind::ALL.map(places))[piece.kind as usize], outline(piece));
    places.iter().find(|(other, _)| outline(*other) == wanted).map_or(0, |(_, presses)| *presses)
}

/// Gives its cells as bits, at whatever height they are.
fn outline(piece: Piece) -> u64 {
    let bottom = piece.bounds().bottom;
    piece.cells().iter().fold(0, |bits, (x, y)| bits | 1 << ((y - bottom) * COLUMNS + x))
}

/// Each with its presses, the fewest first.
fn places(kind: Kind) -> Vec<(Piece, u8)> {
    let board = Board::modern();
    let (mut found, mut next) = (vec![(Piece::new(kind).entering(COLUMNS, VISIBLE_ROWS), 0)], 0);
    while let Some(&(piece, presses)) = found.get(next) {
        let bounds = piece.bounds();
        let shifted = [-1, 1, -bounds.left, COLUMNS - 1 - bounds.right].map(|right| piece.moved(right, 0));
        let turned =
            [1, 3].map(|quarters| rotation::modern(&board, piece, quarters).map_or(piece, |(turned, _)| turned));
        for other in shifted.into_iter().chain(turned) {
            if board.fits(other) && found.iter().all(|(known, _)| (known.x, known.turns) != (other.x, other.turns)) {
                found.push((other, presses + 1));
            }
        }
        next += 1;
    }
    found
}
