//! The moves of one position, handed out likeliest first.

use super::cells::{CELLS, Cell, CellSet};
use super::network::{LOGIT, Lanes, Network};
use super::position::Position;
use crate::games::gomoku::board::Stone;

/// Each move is its score above its cell, so that the greatest number is the best move.
#[derive(Default)]
pub struct Moves {
    packed: Vec<i32>,
    /// The score of a certain move: the logarithm of the sum of all the moves' odds.
    certain: i32,
}

const CELL_BITS: u32 = 9;

impl Moves {
    /// Scores the allowed moves among `cells`.
    pub fn fill(
        &mut self,
        network: &Network,
        policy: &Lanes,
        position: &Position,
        cells: &CellSet,
        bonus: impl Fn(Cell) -> i32,
    ) {
        self.packed.clear();
        for cell in cells.iter().filter(|&cell| position.allows(cell)) {
            let score = network.move_score(policy, position, cell) + bonus(cell);
            self.packed.push(score << CELL_BITS | i32::from(cell.0));
        }
        let top = self.packed.iter().max().map_or(0, |top| top >> CELL_BITS);
        let odds: u32 = self.packed.iter().map(|packed| rough_exp((packed >> CELL_BITS) - top)).sum();
        self.certain = top + rough_log(odds);
    }

    /// The likeliest move left and its surprise: the negated logarithm of its probability.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let best = *self.packed.iter().max()?;
        self.packed.swap_remove(self.packed.iter().position(|&packed| packed == best)?);
        Some((Cell((best & ((1 << CELL_BITS) - 1)) as u16), (self.certain - (best >> CELL_BITS)).max(0)))
    }
}

/// By colour and cell, a bonus for moves that proved best lately: they tend to be good in neighbouring lines too.
pub struct History([[i16; CELLS]; 2]);

const MAX_BONUS: i16 = 160;

impl Default for History {
    fn default() -> Self {
        Self([[0; CELLS]; 2])
    }
}

impl History {
    pub fn bonus(&self, stone: Stone, cell: Cell) -> i32 {
        self.0[stone as usize][cell.index()].into()
    }

    pub fn promote(&mut self, stone: Stone, cell: Cell) {
        let bonus = &mut self.0[stone as usize][cell.index()];
        *bonus += (MAX_BONUS - *bonus) / 8;
    }

    pub fn demote(&mut self, stone: Stone, cell: Cell) {
        let bonus = &mut self.0[stone as usize][cell.index()];
        *bonus -= (MAX_BONUS + *bonus) / 20;
    }
}

/// A doubling, in score steps.
const OCTAVE: i32 = LOGIT * 693 / 1000;
const ONE: u32 = 1 << 16;

/// The exponential of a score at or below zero, out of [`ONE`], by straight lines between the powers of two.
fn rough_exp(score: i32) -> u32 {
    let halvings = (-score).min(16 * OCTAVE) as u32 * (ONE / OCTAVE as u32);
    (ONE - halvings % ONE / 2) >> (halvings / ONE)
}

/// The inverse of [`rough_exp`], for odds of at least [`ONE`].
fn rough_log(odds: u32) -> i32 {
    let doublings = (odds / ONE).max(1).ilog2();
    doublings as i32 * OCTAVE + ((odds >> doublings) % ONE * OCTAVE as u32 / ONE) as i32
}
