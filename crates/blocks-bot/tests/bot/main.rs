//! These tests check the bot's moves against the real rules, its play and its protocol.

#[path = "../../../../tests/support/cases.rs"]
mod cases;
mod dig;
#[path = "../../../../tests/support/garble.rs"]
mod garble;
mod hostile;
#[path = "../../../../tests/support/json.rs"]
mod json;
mod play;
mod protocol;
mod reach;
#[allow(dead_code, reason = "these tests use a part of it")]
#[path = "../../../../tests/support/table.rs"]
mod table;

use blocks::advice::{Placement, Situation};
use blocks::board::{Board, GREY};
use blocks::dealer::parse_queue;
use proptest::collection::vec;
use proptest::prelude::*;

/// This board has room for a T-spin double, in columns 2 to 4.
const SPIN_DOUBLE: &str = "xxx......./xx...xxxxx/xxx.xxxxxx";

fn situation(board: &str, queue: &str) -> Situation {
    Situation {
        board: Board::parse(board).unwrap(),
        queue: parse_queue(queue).unwrap(),
        hold: None,
        can_hold: true,
        bag: Vec::new(),
        streak: 0,
        primed: false,
        incoming: 0,
        to_dig: 0,
    }
}

/// These stacks have caves and overhangs and no full row. Some reach past the rows where pieces appear.
fn ragged_board() -> impl Strategy<Value = Board> {
    let columns = vec((0..=6i8, vec(0..100u8, 25)), 10);
    (2..=25i8, 35..=85u8, columns).prop_map(|(top, density, columns)| {
        let mut board = Board::modern();
        for (x, (dip, cells)) in (0..).zip(columns) {
            (0..top - dip).zip(cells).filter(|&(_, cell)| cell < density).for_each(|(y, _)| board.set(x, y, GREY));
        }
        board.clear_rows();
        board
    })
}

/// A footprint is the same for every orientation that covers the same cells.
type Footprint = ([(i8, i8); 4], u8);

fn footprint(Placement { piece, spin }: Placement) -> Footprint {
    let mut cells = piece.cells();
    cells.sort();
    (cells, spin as u8)
}
