//! The bot: its moves against the real rules, its play and its protocol.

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

use arcade_core::Random;
use blocks::advice::{Placement, Situation};
use blocks::board::{Board, GREY};
use blocks::dealer::parse_queue;

/// Room for a T-spin double, in columns 2 to 4.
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
    }
}

/// A stack with caves and overhangs and no full row. Some reach past the rows where pieces appear.
fn ragged_board(random: &mut Random) -> Board {
    let (mut board, top, density) = (Board::modern(), random.between(2, 25), random.between(35, 85) as u32);
    for x in 0..board.columns {
        for y in 0..top - random.between(0, 6) {
            if random.below(100) < density {
                board.set(x, y as i8, GREY);
            }
        }
    }
    board.clear_rows();
    board
}

/// The same for every orientation that covers the same cells.
type Footprint = ([(i8, i8); 4], u8);

fn footprint(Placement { piece, spin }: Placement) -> Footprint {
    let mut cells = piece.cells();
    cells.sort();
    (cells, spin as u8)
}
