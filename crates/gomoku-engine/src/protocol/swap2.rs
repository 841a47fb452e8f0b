//! The engine takes its part in Swap2 as `SWAP2BOARD` asks.

use crate::Engine;
use gomoku::advice::{Budget, Goal, Request};
use gomoku::board::Stone;
use gomoku::opening::{self, Decision};
use gomoku::point::Point;

/// Gives the stones to add, in turn, and the colour that the engine has unless its opponent chooses otherwise.
/// `request` holds 0, 3 or 5 stones.
pub fn answer(engine: &mut Engine, mut request: Request, stones: usize) -> (Vec<Point>, Stone) {
    let mut goals = &[Goal::Scatter, Goal::Scatter, Goal::Balance][..];
    if stones > 0 {
        // Half of the time is kept for adding two stones.
        let Budget { milliseconds, nodes } = request.budget;
        request.budget = Budget { milliseconds: milliseconds.div_ceil(2), nodes };
        let answer = engine.answer(&Request { goal: Goal::Analyse, ..request.clone() });
        match opening::swap2_decision(answer.evaluation.chance(), stones, request.seed) {
            Decision::Take(Stone::Black) => return (Vec::new(), Stone::Black),
            Decision::Take(Stone::White) => return (Vec::from_iter(answer.point), Stone::White),
            Decision::Extend => goals = &goals[1..],
        }
    }
    let place = |&goal: &Goal| {
        let point = engine.answer(&Request { goal, ..request.clone() }).point?;
        request.board.place(point, request.to_move);
        request.to_move = request.to_move.other();
        Some(point)
    };
    (goals.iter().map_while(place).collect(), Stone::Black)
}
