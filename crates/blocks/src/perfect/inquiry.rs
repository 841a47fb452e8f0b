//! The page asks the solver in the Worker. Both come from one build, so their words are free to change.

use super::Terms;
use crate::board::{Board, MODERN_LETTERS};
use crate::dealer::parse_queue;
use crate::fumen::{self, Fumen};
use crate::piece::Kind;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// The page wants one way to a perfect clear. The queue starts with the falling piece.
    Way { board: Board, hold: Option<Kind>, queue: Vec<Kind>, has_hold: bool },
    /// The page wants a rate and its solutions. It asks again for as long as it hears of progress.
    Rate { board: Board, terms: Terms, pattern: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The study has a page for each piece.
    Way(Fumen),
    Impossible,
    GaveUp,
    Progress {
        percent: u8,
    },
    Rate(Rate),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rate {
    pub solved: u64,
    pub of: u64,
    /// This counts the distinct solutions. It is 0 also if there are too many to count.
    pub solutions: u64,
    /// This is the fumen of the best of them.
    pub study: String,
}

/// A study shows no more solutions than this, so that its link can still be shared.
pub const MOST_SHOWN: usize = 200;

/// Gives a share as a percentage, which is 0 or 100 only when it is exactly that.
pub fn percentage(part: u64, whole: u64) -> String {
    let tenths = (part * 2000 / whole).div_ceil(2).clamp(u64::from(part > 0), 999 + u64::from(part == whole));
    format!("{}.{}%", tenths / 10, tenths % 10).replace(".0%", "%")
}

impl fmt::Display for Inquiry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Way { board, .. } | Self::Rate { board, .. }) = self;
        let rows = board.to_rows(board.height(), MODERN_LETTERS).concat();
        match self {
            Self::Way { hold, queue, has_hold, .. } => {
                write!(out, "way {rows} {has_hold} {} {}", Kind::letters(hold.as_slice()), Kind::letters(queue))
            }
            Self::Rate { terms, pattern, .. } => {
                write!(out, "rate {rows} {} {} {pattern}", terms.has_hold, terms.lines)
            }
        }
    }
}

/// Unlike the `board` setting, this reads the rows above the visible ones too.
fn read_board(cells: &str) -> Option<Board> {
    let mut board = Board::modern();
    for (y, row) in (0..board.rows).zip(cells.as_bytes().rchunks_exact(board.columns as usize)) {
        for (x, letter) in (0..).zip(row) {
            board.set(x, y, MODERN_LETTERS.iter().position(|known| known == letter)? as u8);
        }
    }
    Some(board)
}

impl Inquiry {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.splitn(5, ' ');
        let (name, board, has_hold) = (words.next()?, read_board(words.next()?)?, words.next()?.parse().ok()?);
        match (name, words.next()?, words.next()?) {
            ("way", hold, queue) => {
                Some(Self::Way { board, hold: parse_queue(hold)?.pop(), queue: parse_queue(queue)?, has_hold })
            }
            ("rate", lines, pattern) => {
                let terms = Terms { has_hold, ..Terms::within(lines.parse().ok()?) };
                Some(Self::Rate { board, terms, pattern: pattern.into() })
            }
            _ => None,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Way(study) => match fumen::write(study) {
                Ok(code) => write!(out, "way {code}"),
                Err(_) => Self::GaveUp.fmt(out),
            },
            Self::Impossible => write!(out, "impossible"),
            Self::GaveUp => write!(out, "unknown"),
            Self::Progress { percent } => write!(out, "progress {percent}"),
            Self::Rate(Rate { solved, of, solutions, study }) => write!(out, "rate {solved} {of} {solutions} {study}"),
        }
    }
}

impl Finding {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let name = words.next()?;
        let mut number = || words.next()?.parse::<u64>().ok();
        Some(match name {
            "way" => Self::Way(fumen::read(words.next()?).ok()?),
            "impossible" => Self::Impossible,
            "unknown" => Self::GaveUp,
            "progress" => Self::Progress { percent: number()? as u8 },
            "rate" => {
                let (solved, of, solutions) = (number()?, number().filter(|of| *of > 0)?, number()?);
                Self::Rate(Rate { solved, of, solutions, study: words.next()?.into() })
            }
            _ => return None,
        })
    }
}
