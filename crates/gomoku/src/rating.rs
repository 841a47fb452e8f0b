//! A solver's rating, by Elo's method, from the first attempt at each puzzle.

use super::puzzle::{FIRST_GRADE, Puzzle};

/// This is the score in hundredths to expect with a lead of 0, 100, 200… points.
const EXPECTED: [i32; 9] = [50, 64, 76, 85, 91, 95, 97, 98, 99];
/// This is the most that one attempt changes. The first few count double, so that a strong player soon meets hard
/// puzzles.
const STEP: i32 = 50;
const PROVISIONAL: usize = 10;
const LOWEST: i32 = 400;

/// Attempts are written as words such as `12+` for a puzzle that was solved, and `13-` for one that was not. The rating
/// is worked out from them, so that two browsers' lists can be merged.
pub struct Attempts(Vec<(u32, bool)>);

impl Attempts {
    pub fn parse(text: &str) -> Self {
        let mut attempts = Self(Vec::new());
        for word in text.split_whitespace() {
            let number = word.strip_suffix(['+', '-']).and_then(|number| number.parse().ok());
            attempts.0.extend(number.filter(|&tried| !attempts.has(tried)).map(|tried| (tried, word.ends_with('+'))));
        }
        attempts
    }

    pub fn word(puzzle: Puzzle, is_solved: bool) -> String {
        format!("{}{} ", puzzle.number, if is_solved { '+' } else { '-' })
    }

    pub fn has(&self, number: u32) -> bool {
        self.0.iter().any(|(tried, _)| *tried == number)
    }

    pub fn rating(&self) -> u32 {
        let puzzles: Vec<Puzzle> = Puzzle::all().collect();
        let known =
            self.0.iter().filter_map(|&(number, won)| Some((puzzles.get(number.checked_sub(1)? as usize)?, won)));
        let rating = known.enumerate().fold(FIRST_GRADE as i32, |rating, (count, (puzzle, is_solved))| {
            let surprise = 100 * i32::from(is_solved) - expected(rating - puzzle.rating as i32);
            (rating + surprise * STEP * if count < PROVISIONAL { 2 } else { 1 } / 100).max(LOWEST)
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
