//! The solver's side of the page's inquiries.

use crate::single::{OutOfFuel, solve_at};
use crate::study;
use crate::survey::Survey;
use blocks::board::Board;
use blocks::fumen::{self, Quiz};
use blocks::perfect::{Finding, Inquiry, MOST_LINES, MOST_SHOWN, Pattern, Problem, Rate, Terms, depths};
use blocks::piece::Kind;
use blocks::setup::Opening;
use blocks::solver::{self, Unsolved};
use blocks::task::Task;

/// A survey reports after this much fuel, which takes about a tenth of a second.
const SLICE: u64 = 1_000_000;
/// The search for a way gives up on a depth after this much.
const PATIENCE: u64 = 30 * SLICE;

#[derive(Default)]
pub struct Adviser {
    /// The survey goes on if the next inquiry is the same.
    under_way: Option<(Inquiry, Survey)>,
}

/// Prefers the fewest lines, and then a way without half turns.
fn way(board: &Board, hold: Option<Kind>, queue: &[Kind], has_hold: bool) -> Finding {
    let (pieces, mut lack) = ([hold.as_slice(), queue].concat(), Finding::Impossible);
    for depth in depths(board, u8::MAX).take_while(|depth| depth.pieces <= pieces.len()) {
        if depth.lines > MOST_LINES {
            // A clear that is too high for tiles is left to the short search, which serves the other goals.
            let opening = Opening { board: board.clone(), hold, queue: queue.into(), is_queue_stated: true };
            return match solver::solve(&opening, &Task::Perfect, has_hold, solver::BUDGET) {
                Ok(study) => Finding::Way(study),
                Err(Unsolved::Impossible) => Finding::Impossible,
                Err(_) => Finding::GaveUp,
            };
        }
        for has_half_turns in [false, true] {
            match solve_at(board, &pieces, depth, Terms { lines: depth.lines, has_hold, has_half_turns }, PATIENCE) {
                Ok(Some(found)) => {
                    let quiz = Quiz { hold, queue: queue.into(), rest: String::new() };
                    return study::of_pieces(board, quiz, &found).map_or(Finding::GaveUp, Finding::Way);
                }
                Ok(None) => {}
                Err(OutOfFuel) => lack = Finding::GaveUp,
            }
        }
    }
    lack
}

impl Adviser {
    /// Gives `None` for a pattern that the page should have refused.
    pub fn answer(&mut self, inquiry: Inquiry) -> Option<Finding> {
        let begun = self.under_way.take().filter(|(earlier, _)| *earlier == inquiry);
        let (board, terms, pattern) = match &inquiry {
            Inquiry::Way { board, hold, queue, has_hold } => return Some(way(board, *hold, queue, *has_hold)),
            Inquiry::Rate { board, terms, pattern } => (board, *terms, pattern),
        };
        let problem = Problem { board: board.clone(), pattern: Pattern::parse(pattern).ok()?, terms };
        let mut survey = begun.map(|(_, survey)| survey).or_else(|| Survey::new(&problem, true).ok())?;
        if !survey.advance(SLICE) {
            let percent = survey.percent();
            self.under_way = Some((inquiry, survey));
            return Some(Finding::Progress { percent });
        }
        let report = survey.finish();
        let study = fumen::write(&report.study(board, pattern, MOST_SHOWN).ok()?).ok()?;
        let solutions = report.solutions.map_or(0, |solutions| solutions.len() as u64);
        Some(Finding::Rate(Rate { solved: report.solved, of: report.of, solutions, study }))
    }
}
