//! The solver is checked against published counts, against the game itself, and against a naive search.

mod counts;
mod exact;

use blocks::board::Board;
use blocks::perfect::{Pattern, Problem, Terms};
use blocks_perfect::{Report, Survey};

fn problem(board: &str, pattern: &str, terms: Terms) -> Problem {
    Problem { board: Board::parse(board).unwrap(), pattern: Pattern::parse(pattern).unwrap(), terms }
}

fn report(problem: &Problem, wants_solutions: bool) -> Report {
    Survey::new(problem, wants_solutions).unwrap().finish()
}
