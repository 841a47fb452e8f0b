//! A small search for a way to meet a task, for an address that gives no solution. Perfect clears have a solver of their
//! own, which leaves only the highest to this one.

use super::board::{Board, EMPTY};
use super::fumen::{Fumen, Page, Quiz};
use super::piece::Kind;
use super::placements::placements;
use super::scoring::Clear;
use super::setup::Opening;
use super::task::Task;
use super::tuning::{COLUMNS, VISIBLE_ROWS};

const MOST_PIECES: usize = 12;
/// These are the pieces that a search may try in all their places. The page waits for it, so it is kept to about a
/// second.
pub const BUDGET: u32 = 1500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// Every way to play the pieces was tried.
    Impossible,
    GaveUp,
    /// The Worker has yet to answer this question.
    Open(String),
}

/// Gives the way with the fewest pieces, a page for each.
pub fn solve(opening: &Opening, task: &Task, has_hold: bool, budget: u32) -> Result<Fumen, Unsolved> {
    let pieces = Quiz { hold: opening.hold, queue: opening.queue.clone(), rest: String::new() };
    let count = pieces.queue.len() + pieces.hold.as_slice().len();
    let mut search = Search { task, has_hold, budget, pages: Vec::new() };
    if !(1..=count.min(MOST_PIECES)).any(|left| search.find(&opening.board, &pieces, 0, left as u32)) {
        return Err(if search.budget == 0 || count > MOST_PIECES { Unsolved::GaveUp } else { Unsolved::Impossible });
    }
    let mut study = Fumen::default();
    while let Some((page, comment)) = search.pages.pop() {
        study.add(page, comment).map_err(|_| Unsolved::GaveUp)?;
    }
    Ok(study)
}

struct Search<'a> {
    task: &'a Task,
    has_hold: bool,
    budget: u32,
    /// This is the solution, its last page first.
    pages: Vec<(Page, String)>,
}

impl Search<'_> {
    /// Returns whether `left` more pieces meet the task, when `lines` have been cleared so far.
    fn find(&mut self, board: &Board, pieces: &Quiz, lines: u32, left: u32) -> bool {
        if left == 0 || !self.is_within_reach(board, pieces, lines, left) {
            return false;
        }
        let current = pieces.queue.first().copied();
        let swapped =
            pieces.hold.or(pieces.queue.get(1).copied()).filter(|kind| self.has_hold && Some(*kind) != current);
        for kind in [current, swapped].into_iter().flatten() {
            let Some(budget) = self.budget.checked_sub(1) else { return false };
            self.budget = budget;
            let mut rest = pieces.clone();
            rest.play(kind);
            for (piece, spin) in placements(board, kind) {
                let mut after = board.clone();
                after.place(piece);
                let cleared = after.clear_rows();
                let perfect = cleared > 0 && after.height() == 0;
                let clear = Clear { lines: cleared.min(4) as u8, spin, perfect, ..Clear::default() };
                let goes_on = cleared > 0 || piece.bounds().bottom < VISIBLE_ROWS;
                if self.task.is_met(piece, clear, lines + cleared, &after)
                    || (goes_on && self.find(&after, &rest, lines + cleared, left - 1))
                {
                    self.pages.push((Page::of(board.clone(), Some(piece)), pieces.comment()));
                    return true;
                }
            }
        }
        false
    }

    /// The pieces that are left must have cells enough to fill the rows that are still to clear.
    fn is_within_reach(&self, board: &Board, pieces: &Quiz, lines: u32, left: u32) -> bool {
        let (width, total) = (COLUMNS as u32, filled(board.cells()) + 4 * left);
        let rows_to_leave =
            |cells: u32| total.checked_sub(cells).filter(|gone| gone % width == 0).map(|gone| gone / width);
        let rows = match self.task {
            Task::Lines(count) => Some(count.saturating_sub(lines)),
            Task::Spin(count) => {
                let has_t = pieces.hold == Some(Kind::T)
                    || pieces.queue.iter().take(left as usize + 1).any(|kind| *kind == Kind::T);
                has_t.then_some((*count).into())
            }
            Task::Perfect => rows_to_leave(0),
            Task::Choose(_) => (left == 1).then_some(0),
            Task::Drill(_) => None,
            Task::Match(target) => rows_to_leave(filled(target.cells())).filter(|rows| {
                *rows > 0
                    || board.cells().iter().zip(target.cells()).all(|(cell, wanted)| *cell == EMPTY || *wanted != EMPTY)
            }),
        };
        rows.is_some_and(|rows| fewest_gaps(board, rows) <= 4 * left)
    }
}

fn filled(cells: &[u8]) -> u32 {
    cells.iter().filter(|value| **value != EMPTY).count() as u32
}

/// Gives the empty cells in the fullest `rows` rows.
fn fewest_gaps(board: &Board, mut rows: u32) -> u32 {
    let mut by_gaps = [0; COLUMNS as usize + 1];
    by_gaps[COLUMNS as usize] = rows;
    for y in 0..board.height() {
        by_gaps[COLUMNS as usize - filled(board.row(y)) as usize] += 1;
    }
    let mut total = 0;
    for (gaps, count) in (0..).zip(by_gaps) {
        let taken = count.min(rows);
        (total, rows) = (total + gaps * taken, rows - taken);
    }
    total
}
