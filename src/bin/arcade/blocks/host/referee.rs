//! Whether a suggested move can be made, by the product's own rules and none of the bot's code.

use crate::blocks::duel::appear;
use blocks::advice::{Placement, Situation};
use blocks::board::Board;
use blocks::rotation;
use blocks::scoring::Spin;
use blocks::tuning::{ALL_ROWS, COLUMNS};

/// How far the square that a piece turns in can reach past the left wall or the floor.
const MARGIN: i8 = 2;

#[derive(Clone, Copy)]
pub enum Fault {
    /// It cannot be read, the piece is not at hand, or it does not rest there.
    Illegal,
    /// No shifts, soft drops and quarter turns lead there with that spin.
    Unreachable,
}

pub fn check(Situation { board, queue, hold, .. }: &Situation, placement: Placement) -> Result<Placement, Fault> {
    let piece = placement.piece;
    let is_at_hand = [queue[0], hold.unwrap_or(queue[1])].contains(&piece.kind);
    if !is_at_hand || !board.fits(piece) || board.fits(piece.moved(0, -1)) {
        return Err(Fault::Illegal);
    }
    if is_reachable(board, placement) { Ok(placement) } else { Err(Fault::Unreachable) }
}

fn is_reachable(board: &Board, wanted: Placement) -> bool {
    let cells = wanted.piece.cells();
    let mut open = Vec::from_iter(appear(board, wanted.piece.kind).map(|piece| (piece, Spin::None)));
    let mut seen = [[[false; 4]; (COLUMNS + MARGIN) as usize]; (ALL_ROWS + MARGIN) as usize];
    while let Some((piece, spin)) = open.pop() {
        if spin == wanted.spin && piece.cells().iter().all(|cell| cells.contains(cell)) {
            return true;
        }
        let seen = &mut seen[(piece.y + MARGIN) as usize][(piece.x + MARGIN) as usize][usize::from(piece.turns)];
        if !std::mem::replace(seen, true) {
            open.extend([1, 3].into_iter().filter_map(|quarters| rotation::modern(board, piece, quarters)));
            // The last is tried first, and most moves lie near the bottom.
            let moved = [(-1, 0), (1, 0), (0, -1)].map(|(right, up)| (piece.moved(right, up), Spin::None));
            open.extend(moved.into_iter().filter(|&(piece, _)| board.fits(piece)));
        }
    }
    false
}
