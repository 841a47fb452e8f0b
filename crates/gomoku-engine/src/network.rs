//! The network that [`weights`](super::weights) describes is made ready for one variant.

use super::head::Head;
pub use super::head::{Estimate, Hidden, Inputs};
use super::line::Key;
use super::lookup::boxed;
use super::variant::Variant;
use super::weights::*;
use gomoku::board::Stone;
use std::array::from_fn;
use wide::i16x8;

/// Lanes hold Black's channels, then White's.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [i16x8; VECTORS]);

pub struct Network {
    pub variant: Variant,
    lines: Box<[Lanes; LINES]>,
    heads: Vec<Head>,
}

impl Network {
    pub fn new(weights: &Weights, variant: Variant) -> Self {
        let rows =
            weights.0[ROWS].chunks_exact(8).map(|row| i16x8::new(from_fn(|lane| (row[lane] * ROW_STEPS) as i16)));
        let rows: Vec<_> = rows.collect();
        let mut lines = boxed::<_, LINES>(Lanes::default());
        for_each_line(variant, |line, view, parts| {
            for (vector, sum) in lines[line].0[view as usize * VECTORS / 2..][..VECTORS / 2].iter_mut().enumerate() {
                parts.iter().for_each(|row| *sum += rows[row * VECTORS / 2 + vector]);
            }
        });
        let head = |to_move: Stone| Head::new(&weights.head(variant.role(to_move)), to_move);
        Self { variant, lines, heads: [Stone::Black, Stone::White].into_iter().map(head).collect() }
    }

    #[inline(always)]
    pub fn line(&self, line: usize, key: Key) -> &Lanes {
        &self.lines[line_index(line, key)]
    }

    pub(super) fn head(&self, to_move: Stone) -> &Head {
        &self.heads[to_move as usize]
    }

    pub fn estimate(&self, hidden: &Hidden, to_move: Stone) -> Estimate {
        self.head(to_move).estimate(hidden)
    }

    /// Gives the weights that score moves in this position.
    pub fn policy(&self, hidden: &Hidden, to_move: Stone) -> Inputs {
        self.head(to_move).policy(hidden)
    }
}
