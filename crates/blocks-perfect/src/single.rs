//! A perfect clear for one queue.

use crate::field;
use crate::orders::Orders;
use crate::queues::{Queue, Queues};
use crate::tilings::Tilings;
use blocks::board::Board;
use blocks::perfect::{Depth, MOST_LINES, Terms, depths};
use blocks::piece::{Kind, Piece};

/// Gives the pieces of a perfect clear with the fewest lines, in the order of play and each where it locks. The queue
/// starts with the falling piece. No clear of more than `MOST_LINES` is looked for.
pub fn solve(board: &Board, hold: Option<Kind>, queue: &[Kind], terms: Terms) -> Option<Vec<Piece>> {
    // A held piece offers the same choices as one at the head of the queue.
    let pieces = [hold.filter(|_| terms.has_hold).as_slice(), queue].concat();
    let mut depths = depths(board, terms.lines.min(MOST_LINES)).take_while(|depth| depth.pieces <= pieces.len());
    depths.find_map(|depth| solve_at(board, &pieces, depth, terms, u64::MAX).ok()?)
}

pub struct OutOfFuel;

/// Looks for a clear of just this depth.
pub fn solve_at(
    board: &Board,
    pieces: &[Kind],
    depth: Depth,
    terms: Terms,
    mut fuel: u64,
) -> Result<Option<Vec<Piece>>, OutOfFuel> {
    let (filled, queues) =
        (field::of_board(board), Queues::new(vec![Queue::new(pieces)], depth.pieces, terms.has_hold));
    let (mut tilings, mut orders) =
        (Tilings::new(filled, depth), Orders::new(filled, depth.pieces, terms.has_half_turns));
    while let Some(words) = tilings.next(&queues, 1, &mut fuel) {
        if orders.find(&tilings.tiles, &queues, words) {
            return Ok(Some(orders.pieces(&tilings.tiles, &queues)));
        }
        fuel = fuel.saturating_sub(orders.effort(0));
    }
    if tilings.is_over() { Ok(None) } else { Err(OutOfFuel) }
}
