//! Two solutions are distinct if they fill the gaps with different tiles. The order of play makes no difference.

use crate::field;
use crate::orders::Orders;
use crate::queues::{Queue, Queues};
use crate::tile::Tile;
use blocks::board::Board;
use blocks::perfect::Problem;
use blocks::piece::{Kind, Piece};

#[derive(Clone, Debug)]
pub struct Solution {
    pub tiles: Vec<Tile>,
    /// It solves this many of the pattern's queues.
    pub solved: u64,
    /// One of those queues begins with these pieces.
    pub example: Vec<Kind>,
}

impl Solution {
    /// Gives its pieces in an order that `queue` can play, each where it locks. A held piece is the first of the queue.
    pub fn played(&self, problem: &Problem, queue: &[Kind]) -> Option<Vec<Piece>> {
        let pieces = self.tiles.len();
        let queues = Queues::new(vec![Queue::new(queue)], pieces, problem.terms.has_hold);
        let mut orders = Orders::new(field::of_board(&problem.board), pieces, problem.terms.has_half_turns);
        orders.find(&self.tiles, &queues, 1).then(|| orders.pieces(&self.tiles, &queues))
    }

    /// Gives the starting board with every tile in its colour.
    pub fn drawn_on(&self, board: &Board) -> Board {
        let mut board = board.clone();
        for tile in &self.tiles {
            tile.cells().for_each(|(x, y)| board.set(x, y, Piece::new(tile.kind).colour));
        }
        board
    }
}
