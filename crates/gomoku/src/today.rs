//! The task of the day is one of the shipped puzzles, to be won in few moves.

use crate::rules::Gomoku;
use arcade_core::Outcome;
use game_api::DailyTask;

/// A day's numbers are its puzzle, and the winner's moves in the quickest win that the solver proved.
pub static TASK: DailyTask = DailyTask {
    days: include_str!("../../../assets/gomoku/today.txt"),
    rules: |day| format!("mode=puzzle&puzzle={}", day[0]),
    marks: |day| [3 * day[1], day[1] + 1, day[1]],
    result: |session| {
        let Gomoku { opening, position, .. } = session.state();
        let moves = position.moves().len().saturating_sub(opening.moves().len()) as u32;
        (session.outcome() == Some(Outcome::Achieved)).then_some(moves.div_ceil(2))
    },
    is_riddle: true,
};
