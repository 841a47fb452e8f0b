//! Solutions as fumen. The comments hold no words, so that they serve every language.

use crate::solution::Solution;
use crate::survey::Report;
use blocks::board::Board;
use blocks::fumen::{Fumen, FumenError, Page, Quiz};
use blocks::perfect::{Problem, percentage};
use blocks::piece::{Kind, Piece};

/// A longer pattern is cut short in a comment.
const LONGEST_PATTERN: usize = 60;

fn share(part: u64, whole: u64) -> String {
    format!("{} ({part}/{whole})", percentage(part, whole))
}

/// Gives a page for each piece, with a quiz of what is held and what comes.
pub(crate) fn of_pieces(board: &Board, mut quiz: Quiz, pieces: &[Piece]) -> Result<Fumen, FumenError> {
    let (mut study, mut board) = (Fumen::default(), board.clone());
    for &piece in pieces {
        let page = Page::of(board, Some(piece));
        board = page.settled();
        study.add(page, quiz.comment())?;
        quiz.play(piece.kind);
    }
    Ok(study)
}

impl Report {
    /// Gives a page of the board with its rate, and one for each of the first `most` solutions with its share.
    pub fn study(&self, board: &Board, pattern: &str, most: usize) -> Result<Fumen, FumenError> {
        let (mut study, solutions) = (Fumen::default(), self.solutions.as_deref().unwrap_or_default());
        let mut name = String::from_iter(pattern.trim().chars().take(LONGEST_PATTERN));
        name.extend((name != pattern.trim()).then_some('…'));
        study.add(Page::of(board.clone(), None), format!("{name}: {}", share(self.solved, self.of)))?;
        for (number, solution) in (1..).zip(solutions).take(most) {
            let kinds = Vec::from_iter(solution.tiles.iter().map(|tile| tile.kind));
            let comment = format!("#{number} {}: {}", Kind::letters(&kinds), share(solution.solved, self.of));
            study.add(Page::of(solution.drawn_on(board), None), comment)?;
        }
        Ok(study)
    }

    /// Gives one of its solutions piece by piece, for one queue that it solves.
    pub fn steps(&self, problem: &Problem, solution: &Solution) -> Result<Fumen, FumenError> {
        let pieces = solution.played(problem, &solution.example).expect("a solution solves its example");
        let quiz =
            Quiz { hold: None, queue: solution.example.clone(), rest: format!(";{}", share(solution.solved, self.of)) };
        of_pieces(&problem.board, quiz, &pieces)
    }
}
