//! A solver's rating, by Elo's method, from the first attempt at each puzzle.

use super::puzzle::{FIRST_GRADE, Puzzle};

/// This is the score in hundredths to expect with a lead of 0, 100, 200… points.
const EXPECTED: [i32; 9] = [50, 64, 76, 85, 91, 95, 97, 98, 99];
/// This is the most that one attempt changes. The first few count double, and so do a newcomer's until the first
/// miss, so that a strong player soon meets hard puzzles.
const STEP: i32 = 50;
const PROVISIONAL: usize = 10;
const LOWEST: i32 = 400;
/// A newcomer starts among the easy puzzles.
const NEWCOMER: u32 = 500;

/// Attempts are written as words such as `+12` for a puzzle that was solved, and `-13` for one that was not. The rating
/// is worked out from them, so that two browsers' lists can be merged.
pub struct Attempts {
    list: Vec<(u32, bool)>,
    /// Before there were easy puzzles, a rating started at the first grade and the sign came last, as in `12+`. One such
    /// word keeps that start, wherever a merge has put it.
    pub began_at_first_grade: bool,
}

impl Attempts {
    pub fn parse(text: &str) -> Self {
        let mut attempts = Self { list: Vec::new(), began_at_first_grade: false };
        for word in text.split_whitespace() {
            let earlier = word.strip_suffix(['+', '-']);
            let Some(Ok(number)) = earlier.or(word.strip_prefix(['+', '-'])).map(str::parse) else { continue };
            attempts.began_at_first_grade |= earlier.is_some();
            if !attempts.has(number) {
                attempts.list.push((number, word.contains('+')));
            }
        }
        attempts
    }

    pub fn word(puzzle: Puzzle, is_solved: bool) -> String {
        format!("{}{} ", if is_solved { '+' } else { '-' }, puzzle.number)
    }

    pub fn has(&self, number: u32) -> bool {
        self.list.iter().any(|(tried, _)| *tried == number)
    }

    pub fn rating(&self) -> u32 {
        let puzzles: Vec<Puzzle> = Puzzle::all().collect();
        let known =
            self.list.iter().filter_map(|&(number, won)| Some((puzzles.get(number.checked_sub(1)? as usize)?, won)));
        let mut is_climbing = !self.began_at_first_grade;
        let start = if is_climbing { NEWCOMER } else { FIRST_GRADE };
        let rating = known.enumerate().fold(start as i32, |rating, (count, (puzzle, is_solved))| {
            let surprise = 100 * i32::from(is_solved) - expected(rating - puzzle.rating as i32);
            is_climbing &= is_solved;
            (rating + surprise * STEP * if is_climbing || count < PROVISIONAL { 2 } else { 1 } / 100).max(LOWEST)
        });
        rating as u32
    }
}

fn expected(lead: i32) -> i32 {
    let at = |index: usize| EXPECTED[index.min(EXPECTED.len() - 1)];
    let (index, rest) = (lead.unsigned_abs() as usize / 100, lead.abs() % 100);
    let score = at(index) + (at(index + 1) - at(index)) * rest / 100;
    if lead < 0 { 100 - score } else { score }
}
