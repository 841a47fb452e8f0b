//! The shipped puzzles, all on 15 × 15.
//!
//! Promise: links, records and solved marks name a puzzle by its line, so new ones go at the end of the file.

use super::board::Rule;
use super::notation::{NotationError, Transcript, USUAL_SIZE, plain};
use super::point::Point;
use super::position::Position;
use arcade_core::text::{Text, text};
use arcade_core::{DataFile, Settings, data_file};

/// A line of `GRADE PLIES MOVES` is a win for Black in freestyle. Any other is `RATING PLIES MOVES RULE THEME`, followed
/// for a defence by its answer.
pub static PUZZLES: DataFile = data_file!("gomoku", "puzzles", |given| {
    let has = |name: &&str| Settings::given(given, name).is_some();
    Settings::given(given, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("puzzle"))
        && !STONE_SETTINGS.iter().any(has)
});

/// An author sets up a puzzle of their own with any of these settings.
pub const STONE_SETTINGS: [&str; 4] = ["moves", "setup_black", "setup_white", "sgf"];

/// This is the number of the easiest puzzle.
pub const FIRST_EASY: u32 = 396;

/// The rating in the middle of the first grade, and the width of each.
pub const FIRST_GRADE: u32 = 900;
const GRADE_WIDTH: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// A forced win of any kind.
    Win,
    Fours,
    /// A win that needs threes as well.
    Threats,
    /// The only move that stops a forced win.
    Defence,
    /// White wins by a four whose block Renju forbids.
    Foul,
}

impl Theme {
    pub const ALL: [Self; 5] = [Self::Win, Self::Fours, Self::Threats, Self::Defence, Self::Foul];

    pub fn name(self) -> &'static str {
        ["win", "fours", "threats", "defence", "foul"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Numbers start at 1.
    pub number: u32,
    pub rating: u32,
    pub rule: Rule,
    pub theme: Theme,
    /// How many moves of the winner's the win takes, or would take without the defence.
    pub length: u32,
    pub defence: Option<Point>,
    moves: &'static str,
}

impl Puzzle {
    /// Gives none until the file has come.
    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES.text().unwrap_or_default().lines().zip(1..).filter_map(|(line, number)| {
            let mut words = line.split(' ');
            let (level, plies): (u32, u32) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let (moves, rule, theme) = (words.next()?, words.next().and_then(Rule::parse), words.next());
            Some(Self {
                number,
                rating: if rule.is_some() { level } else { FIRST_GRADE + (level - 1) * GRADE_WIDTH },
                rule: rule.unwrap_or_default(),
                theme: Theme::ALL.into_iter().find(|known| Some(known.name()) == theme).unwrap_or(Theme::Win),
                length: plies.div_ceil(2),
                defence: words.next().and_then(Point::parse),
                moves,
            })
        })
    }

    /// The easy puzzles are grade 0, and the hardest are 5.
    pub fn grade(self) -> u32 {
        ((self.rating + GRADE_WIDTH + GRADE_WIDTH / 2).saturating_sub(FIRST_GRADE) / GRADE_WIDTH).min(5)
    }

    pub fn grade_text(self) -> Text {
        text!("gomoku.grade.{}", &self.grade().to_string())
    }

    pub fn position(self) -> Result<Position, NotationError> {
        Transcript::of_moves(USUAL_SIZE, plain::points(self.moves, USUAL_SIZE)?)?.play(self.rule)
    }
}
