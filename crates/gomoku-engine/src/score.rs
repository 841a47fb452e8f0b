//! Scores are for the side to move. Small ones are log-odds of winning; large ones are a proved end and its distance.

use gomoku::advice::Evaluation;

/// Units, values and move scores are in this many steps to 1.0. The last two are natural logarithms of odds.
pub const LOGIT: i32 = 256;
/// A five at the root has this score, and each ply to go takes one off.
pub const FIVE: i32 = 30_000;
/// Scores from here up are proved wins.
pub const PROVED: i32 = FIVE - 1000;
/// The network's value is clamped to this, far below any proved score.
pub const MAX_VALUE: i32 = 12 * LOGIT;

pub fn evaluation(score: i32) -> Evaluation {
    match score {
        PROVED.. => Evaluation::Win((FIVE - score) as u16),
        _ if score <= -PROVED => Evaluation::Loss((FIVE + score) as u16),
        _ => Evaluation::Chance((1000.0 * chance(score) + 0.5) as u16),
    }
}

/// Gives the expected result, from 0 to 1.
pub fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score.clamp(-MAX_VALUE, MAX_VALUE) as f32 / LOGIT as f32).exp())
}

/// Counts a proved score's distance from a point `plies` further down the game.
pub fn rebase(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + score.signum() * plies } else { score }
}
