//! The moves of one position are tried in the order of the network's policy.

use super::cells::{Cell, CellSet};
use super::network::Inputs;
use super::pool::Pool;
use super::position::Position;
use super::score::LOGIT;
use wide::{CmpLt, f32x4, i32x4};

/// Each move is packed with its score in the high bits and its cell in the low, so the greatest is the best move.
#[derive(Default)]
pub struct Moves {
    /// The list is padded with [`NO_MOVE`] to whole vectors.
    packed: Vec<i32>,
    /// `pop` last returned this packed move, and all greater ones came before it.
    last: i32,
    /// This is the logarithm of the sum of the scores' exponentials, which turns a score into a log-probability.
    log_sum: i32,
}

const CELL_BITS: u32 = 9;
const NO_MOVE: i32 = i32::MIN;

// A float's bits, read as an integer, are nearly linear in its logarithm. That gives a cheap `ln` and `exp`.
const BITS_OF_ONE: i32 = 1f32.to_bits() as i32;
const BITS_PER_STEP: i32 = ((1 << 23) as f32 * std::f32::consts::LOG2_E) as i32 / LOGIT;

impl Moves {
    /// Scores the allowed moves among `cells`. Hot loops stay in small functions, which wasm compilers optimise better.
    #[inline(never)]
    pub fn fill(
        &mut self,
        policy: &Inputs,
        pool: Pool,
        position: &Position,
        cells: &CellSet,
        bonus: impl Fn(Cell) -> i32,
    ) {
        self.packed.clear();
        let mut top = NO_MOVE >> CELL_BITS;
        position.allowed(cells).iter().for_each(|cell| self.packed.push(cell.0.into()));
        for packed in &mut self.packed {
            let cell = Cell(*packed as u16);
            let score = pool.move_score(policy, cell) + bonus(cell);
            top = top.max(score);
            *packed |= score << CELL_BITS;
        }
        self.packed.resize(self.packed.len().next_multiple_of(4), NO_MOVE);
        let odds = self.vectors().fold(f32x4::ZERO, |sum, packed| {
            let below_top = ((packed >> CELL_BITS) - top).max(i32x4::splat(-20 * LOGIT));
            sum + f32x4::new(
                (below_top * BITS_PER_STEP + BITS_OF_ONE).to_array().map(|bits| f32::from_bits(bits as u32)),
            )
        });
        self.log_sum = top + (odds.to_array().iter().sum::<f32>().to_bits() as i32 - BITS_OF_ONE) / BITS_PER_STEP;
        self.last = i32::MAX;
    }

    fn vectors(&self) -> impl Iterator<Item = i32x4> {
        self.packed.as_chunks().0.iter().copied().map(i32x4::new)
    }

    /// Gives the likeliest move left and its penalty: the negated logarithm of its probability.
    #[inline(never)]
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let (none, last) = (i32x4::splat(NO_MOVE), i32x4::splat(self.last));
        let best =
            self.vectors().fold(none, |best, packed| best.max(packed.cmp_lt(last).blend(packed, none))).reduce_max();
        self.last = best;
        (best != NO_MOVE).then(|| (Cell((best & ((1 << CELL_BITS) - 1)) as u16), self.log_sum - (best >> CELL_BITS)))
    }
}
