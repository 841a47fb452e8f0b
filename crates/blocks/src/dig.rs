//! The garbage of the dig mode, which is topped up from below until all of it has been dealt.

use super::board::{Board, GREY};
use super::tuning::{COLUMNS, DIG_ROWS};
use arcade_core::{Digest, Random, scatter};

#[derive(Clone, Debug)]
pub struct Dig {
    pub total: u32,
    dealt: u32,
    /// This is the hole of the row that was dealt last.
    hole: u32,
    seed: u64,
}

/// A full row is as good as gone.
fn rows_to_dig(board: &Board) -> u32 {
    (0..board.height()).filter(|&y| board.row(y).contains(&GREY) && !board.is_full(y)).count() as u32
}

impl Dig {
    pub fn new(total: u32, seed: u64) -> Self {
        // The bags are drawn from the seed itself.
        let seed = scatter(seed);
        Self { total, dealt: 0, hole: Random::new(seed, u64::MAX).below(COLUMNS as u32), seed }
    }

    /// Counts the rows that it adds.
    pub fn refill(&mut self, board: &mut Board) -> u32 {
        let rows = (DIG_ROWS - rows_to_dig(board)).min(self.total - self.dealt);
        for _ in 0..rows {
            let others = COLUMNS as u32 - 1;
            self.hole = (self.hole + 1 + Random::new(self.seed, self.dealt.into()).below(others)) % COLUMNS as u32;
            board.raise(self.hole as i8);
            self.dealt += 1;
        }
        rows
    }

    pub fn dug(&self, board: &Board) -> u32 {
        self.dealt - rows_to_dig(board)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.number(self.total).number(self.dealt);
    }
}
