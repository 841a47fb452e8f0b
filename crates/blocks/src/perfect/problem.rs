//! A board and a pattern, and the limits within which the solver takes them on.

use super::Pattern;
use crate::board::{Board, EMPTY};
use crate::tuning::COLUMNS;
use arcade_core::text::Message;

/// This many rows fit in one number.
pub const MOST_LINES: u8 = 6;
/// Queues that differ only in pieces which come too late to be played count as one here.
pub const MOST_QUEUES: u64 = 5_000_000;
/// JavaScript reads a larger count wrongly.
const LARGEST_COUNT: u64 = 1 << 53;

/// The terms say what counts as a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The board must be empty when no more than this many lines have been cleared.
    pub lines: u8,
    pub has_hold: bool,
    pub has_half_turns: bool,
}

impl Terms {
    /// These are the terms by which players publish their rates.
    pub const fn within(lines: u8) -> Self {
        Self { lines, has_hold: true, has_half_turns: false }
    }
}

/// This many pieces have just the cells to fill this many lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    pub lines: u8,
    pub pieces: usize,
}

/// Gives each depth of up to `lines` at which the board could be left empty, the lowest first.
pub fn depths(board: &Board, lines: u8) -> impl Iterator<Item = Depth> + use<> {
    let filled = board.cells().iter().filter(|cell| **cell != EMPTY).count();
    (board.height() as u8..=lines).filter_map(move |lines| {
        let gaps = usize::from(lines) * COLUMNS as usize - filled;
        (gaps > 0 && gaps.is_multiple_of(4)).then_some(Depth { lines, pieces: gaps / 4 })
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
pub enum Limit {
    #[message("blocks.perfect.most_lines")]
    Lines { most: u8 },
    #[message("blocks.perfect.most_queues")]
    Queues { most: u64 },
}

/// An obstacle rules out every queue, with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
pub enum Obstacle {
    #[message("blocks.perfect.odd")]
    OddCells,
    #[message("blocks.perfect.high")]
    MoreLines { needed: u8 },
    #[message("blocks.perfect.short")]
    MorePieces { needed: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub board: Board,
    /// A held piece is the first of the pattern.
    pub pattern: Pattern,
    pub terms: Terms,
}

impl Problem {
    /// Gives the depths that the pattern has pieces enough for.
    pub fn depths(&self) -> Vec<Depth> {
        depths(&self.board, self.terms.lines).filter(|depth| depth.pieces <= self.pattern.pieces()).collect()
    }

    /// Gives as much of the pattern as can come into play.
    pub fn in_play(&self) -> Pattern {
        self.pattern.first(self.depths().last().map_or(0, |depth| depth.pieces + usize::from(self.terms.has_hold)))
    }

    pub fn check(&self) -> Result<(), Limit> {
        if self.terms.lines > MOST_LINES {
            Err(Limit::Lines { most: MOST_LINES })
        } else if self.in_play().count() > MOST_QUEUES || self.pattern.count() > LARGEST_COUNT {
            Err(Limit::Queues { most: MOST_QUEUES })
        } else {
            Ok(())
        }
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        match depths(&self.board, u8::MAX).next() {
            None => Some(Obstacle::OddCells),
            Some(Depth { lines, .. }) if lines > self.terms.lines => Some(Obstacle::MoreLines { needed: lines }),
            Some(Depth { pieces, .. }) => {
                (pieces > self.pattern.pieces()).then_some(Obstacle::MorePieces { needed: pieces })
            }
        }
    }
}
