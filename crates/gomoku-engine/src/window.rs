//! This module reads one line through a free point by the only thing that wins: five points in a row.
//!
//! Five such *windows* contain the point. A window is *live* for a colour if that colour could still fill it and win.
//! Everything that the engine knows about a line follows from the stones that its live windows lack.

use super::line::{RULE_REACH, arm_points};
use gomoku::board::Stone;

const CENTRE: u16 = 1 << RULE_REACH;
const BEHIND: u16 = CENTRE - 1;

/// This is a line as one colour sees it once it has played on the centre, with a bit for each point. A point in neither
/// set holds an opposing stone or is off the board.
#[derive(Clone, Copy)]
pub struct Line {
    stones: u16,
    free: u16,
}

/// A prospect says how near the fullest live windows of a line are to five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// Each of the windows still lacks this many stones, from 0 to 4.
    pub lacks: u8,
    /// This many pairs of the windows lack the same points but for one, from 0 to `lacks`. Filling the points that such
    /// a pair shares leaves two ways to make five, and the opponent can block only one.
    pub forks: u8,
}

impl Line {
    /// For each of the first `arms` arm codes, this gives the half of a line that it stands for: behind the centre, and
    /// ahead.
    pub fn halves(arms: usize, stone: Stone) -> Vec<[Self; 2]> {
        let half = |arm, bit: fn(u32) -> u16| {
            let holding = |wanted| arm_points(arm).zip(1..).filter(move |&(point, _)| point == wanted);
            let bits = |wanted| holding(wanted).map(|(_, distance)| bit(distance)).sum::<u16>();
            Self { stones: CENTRE | bits(Some(stone)), free: bits(None) }
        };
        (0..arms)
            .map(|arm| [half(arm, |distance| CENTRE >> distance), half(arm, |distance| CENTRE << distance)])
            .collect()
    }

    pub fn join(self, other: Self) -> Self {
        Self { stones: self.stones | other.stones, free: self.free | other.free }
    }

    /// Gives the length of the unbroken row through the centre.
    pub fn row_length(self) -> u32 {
        (self.stones >> RULE_REACH).trailing_ones() + (self.stones << (16 - RULE_REACH)).leading_ones()
    }

    /// Gives `None` if no window is live. Unless an overline wins, an own stone next to a window spoils it.
    pub fn prospect(self, overline_wins: bool) -> Option<Prospect> {
        // A window lacks the free points nearest to the centre, so it is enough to know how many lie on each side.
        // By the stones lacking, this has a bit for each count of them behind; neighbouring bits are a fork.
        let mut splits = [0u8; 5];
        for start in 0..5 {
            let (window, flanks) = (0b011_1110 << start, 0b100_0001 << start);
            if (self.stones | self.free) & window == window && (overline_wins || self.stones & flanks == 0) {
                let lacking = self.free & window;
                splits[lacking.count_ones() as usize] |= 1 << (lacking & BEHIND).count_ones();
            }
        }
        let (split, lacks) = splits.into_iter().zip(0..).find(|&(split, _)| split != 0)?;
        Some(Prospect { lacks, forks: (split & split >> 1).count_ones() as u8 })
    }
}

impl Prospect {
    /// There are this many prospects, counting a line that has none.
    pub const COUNT: usize = 1 + (1 + 2 + 3 + 4 + 5);

    /// Numbers the prospects from 0 to [`Self::COUNT`].
    pub fn index(prospect: Option<Self>) -> usize {
        prospect.map_or(0, |Self { lacks, forks }| usize::from(1 + lacks * (lacks + 1) / 2 + forks))
    }
}
