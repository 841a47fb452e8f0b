//! Gomoku in an online log. A stone is its column and its row, and the pairs of letters past the board are the rest.

use super::action::Move;
use super::board::Stone;
use super::opening::Decision;
use super::point::{MAX_SIZE, Point};
use net::{Letters, Protocol, TurnCodes};

pub static PROTOCOL: Protocol = Protocol {
    spec: &super::GAME.spec,
    terms: &["size", "rule", "side"],
    later_terms: &["opening", "clock", "increment"],
    turns: Some(TurnCodes {
        letters: |action| letters(Move::of(action)?),
        action: |letters| decode(letters).map(Move::action),
        reports_time: |action| matches!(Move::of(action), Some(Move::Spend(_))),
        resign: |seat| Move::Resign(seat).action(),
        draw: Move::Draw.action(),
    }),
};

/// These moves are spelt in the row above the largest board.
const OTHERS: [Move; 5] = [
    Move::Pass,
    Move::Decide(Decision::Take(Stone::Black)),
    Move::Decide(Decision::Take(Stone::White)),
    Move::Decide(Decision::Extend),
    Move::Claim,
];
const ALPHABET: u8 = 26;

/// Gives the amounts that one `Move::Spend` can have in a log, in tenths of a second and in rising order. They take the
/// five columns right of the largest board.
fn amounts() -> impl DoubleEndedIterator<Item = u16> {
    (1..=100).chain((2..=31).map(|tens| 100 * tens))
}

/// Gives the reports that add up to a time, in tenths of a second.
pub fn reports(mut tenths: u32) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let amount = amounts().rfind(|&amount| u32::from(amount) <= tenths)?;
        tenths -= u32::from(amount);
        Some(Move::Spend(amount))
    })
}

fn letters(made: Move) -> Option<Letters> {
    match made {
        Move::Place(Point { column, row }) => (column.max(row) < MAX_SIZE).then_some([column, row]),
        Move::Spend(tenths) => {
            let index = amounts().position(|amount| amount == tenths)? as u8;
            Some([MAX_SIZE + index / ALPHABET, index % ALPHABET])
        }
        _ => Some([OTHERS.iter().position(|&other| other == made)? as u8, MAX_SIZE]),
    }
}

fn decode([column, row]: Letters) -> Option<Move> {
    match (column.checked_sub(MAX_SIZE), row) {
        (Some(right), _) => amounts().nth(usize::from(right * ALPHABET + row)).map(Move::Spend),
        (None, MAX_SIZE) => OTHERS.get(usize::from(column)).copied(),
        _ => (row < MAX_SIZE).then_some(Move::Place(Point::new(column, row))),
    }
}
