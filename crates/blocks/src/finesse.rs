//! Finesse: placing a piece with no more presses than it needs.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::rotation;
use super::tuning::{COLUMNS, VISIBLE_ROWS};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Left,
    Right,
    LeftWall,
    RightWall,
    Clockwise,
    Anticlockwise,
}

type Place = (Piece, Vec<Stroke>);

/// Gives the fewest taps, quarter turns and holds to a wall that bring a piece over the place of `piece`, on an empty
/// board.
pub fn fewest_presses(piece: Piece) -> &'static [Stroke] {
    static PLACES: OnceLock<[Vec<Place>; 7]> = OnceLock::new();
    let (places, wanted) = (&PLACES.get_or_init(|| Kind::ALL.map(places))[piece.kind as usize], outline(piece));
    places.iter().find(|(other, _)| outline(*other) == wanted).map_or(&[], |(_, strokes)| strokes)
}

/// Gives its cells as bits, at whatever height they are.
fn outline(piece: Piece) -> u64 {
    let bottom = piece.bounds().bottom;
    piece.cells().iter().fold(0, |bits, (x, y)| bits | 1 << ((y - bottom) * COLUMNS + x))
}

/// Each place has its presses, and the fewest come first.
fn places(kind: Kind) -> Vec<Place> {
    let board = Board::modern();
    let (mut found, mut next) = (vec![(Piece::new(kind).entering(COLUMNS, VISIBLE_ROWS), Vec::new())], 0);
    while let Some((piece, strokes)) = found.get(next).cloned() {
        let bounds = piece.bounds();
        let turned = |quarters| rotation::modern(&board, piece, quarters).map_or(piece, |(turned, _)| turned);
        for (stroke, other) in [
            (Stroke::Left, piece.moved(-1, 0)),
            (Stroke::Right, piece.moved(1, 0)),
            (Stroke::LeftWall, piece.moved(-bounds.left, 0)),
            (Stroke::RightWall, piece.moved(COLUMNS - 1 - bounds.right, 0)),
            (Stroke::Clockwise, turned(1)),
            (Stroke::Anticlockwise, turned(3)),
        ] {
            if board.fits(other) && found.iter().all(|(known, _)| (known.x, known.turns) != (other.x, other.turns)) {
                let mut strokes = strokes.clone();
                strokes.push(stroke);
                found.push((other, strokes));
            }
        }
        next += 1;
    }
    found
}
