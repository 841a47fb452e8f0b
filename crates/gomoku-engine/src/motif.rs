//! A motif is what a winning line rests on, in the words of players.

use super::reasons::Step;
use gomoku::advice::{Motif, Request};
use gomoku::point::Point;
use gomoku::reason::Deed;

/// Finds the first move of the side to move along `line` that one reply cannot answer.
pub fn find(request: &Request, line: &[Point]) -> Option<(Motif, Point)> {
    let (mut board, attacker) = (request.board.clone(), request.to_move);
    line.chunks(2).find_map(|pair| {
        let blow = Step::new(request.rule, &board, attacker, pair[0])?.blow();
        pair.iter().zip([attacker, attacker.other()]).for_each(|(&point, stone)| _ = board.place(point, stone));
        let motif = match blow?.0 {
            Deed::Five => Motif::Five,
            Deed::OpenFour => Motif::OpenFour,
            Deed::DoubleFour => Motif::DoubleFour,
            Deed::Foul => Motif::Foul,
            Deed::FourThree => Motif::FourThree,
            Deed::DoubleThree => Motif::DoubleThree,
            _ => return None,
        };
        Some((motif, pair[0]))
    })
}
