//! Runs the network that [`weights`](super::weights) describes. A move changes only the points in line with it.

use super::cells::Cell;
use super::head::{Head, dot};
pub use super::head::{Hidden, Inputs, LOGIT};
use super::line::Key;
use super::lookup::boxed;
use super::position::Position;
use super::regions::{self, REGIONS};
use super::variant::Variant;
use super::weights::*;
use crate::games::gomoku::board::Stone;
use std::array::from_fn;
use wide::i16x8;

const ROW_BITS: i32 = (ROW_STEPS as i32).ilog2() as i32;

/// Black's channels, then White's.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
struct Lanes([i16x8; VECTORS]);

impl Lanes {
    #[inline(always)]
    fn zip(&self, other: &Self, combine: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        let mut result = *self;
        result.0.iter_mut().zip(other.0).for_each(|(lanes, other)| *lanes = combine(*lanes, other));
        result
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline(always)]
    fn activated(&self) -> Self {
        let mut result = self.zip(&Self::default(), i16x8::max);
        for vector in SQUARED {
            let lanes = result.0[vector].min(i16x8::splat(MOST_SQUARED));
            result.0[vector] = (lanes * lanes + i16x8::splat(1 << (ROW_BITS - 1))) >> ROW_BITS;
        }
        result
    }
}

type Region = [i16x8; REGIONAL.len()];

/// The sums over the free points: of the board, and of each region.
#[derive(Clone, PartialEq)]
pub struct Pool {
    board: Lanes,
    regions: [Region; REGIONS],
}

impl Default for Pool {
    fn default() -> Self {
        Self { board: Lanes::default(), regions: [Region::default(); REGIONS] }
    }
}

impl Pool {
    #[inline(always)]
    fn add_to_regions(&mut self, cell: Cell, change: &Lanes) {
        for region in regions::holding(cell) {
            self.regions[region].iter_mut().zip(REGIONAL).for_each(|(sum, vector)| *sum += change.0[vector]);
        }
    }
}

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
    fn line(&self, line: usize, key: Key) -> &Lanes {
        &self.lines[line_index(line, key)]
    }

    #[inline(always)]
    fn point(&self, position: &Position, cell: Cell) -> Lanes {
        let [a, b, c, d] = position.spot(cell).keys;
        self.line(0, a).plus(self.line(1, b)).plus(self.line(2, c)).plus(self.line(3, d))
    }

    pub fn pool(&self, position: &Position) -> Pool {
        let mut pool = Pool::default();
        for cell in position.free().iter() {
            let point = self.point(position, cell).activated();
            pool.board = pool.board.plus(&point);
            pool.add_to_regions(cell, &point);
        }
        pool
    }

    /// Sets `pool` from what it was `before` the move just played on `cell`.
    #[inline(never)]
    pub fn update(&self, pool: &mut Pool, before: &Pool, position: &Position, cell: Cell) {
        let (stone, used) = (position.to_move().other(), regions::count(position.board().size()));
        pool.regions[..used].copy_from_slice(&before.regions[..used]);
        let change = Lanes::default().minus(&self.point(position, cell).activated());
        let mut board = before.board.plus(&change);
        pool.add_to_regions(cell, &change);
        for link in position.spot(cell).links.within_four() {
            let (line, keys) = (link.line(), &position.spot(link.from(cell)).keys);
            let other = |flip: usize| self.line(line ^ flip, keys[line ^ flip]);
            let rest = other(1).plus(other(2)).plus(other(3));
            let was = rest.plus(self.line(line, keys[line].without(stone, link.back())));
            let change = rest.plus(other(0)).activated().minus(&was.activated());
            board = board.plus(&change);
            pool.add_to_regions(link.from(cell), &change);
        }
        pool.board = board;
    }

    #[inline(never)]
    pub fn hidden(&self, pool: &Pool, position: &Position) -> Hidden {
        let head = &self.heads[position.to_move() as usize];
        let mut excess = Region::default();
        for region in &pool.regions[..regions::count(position.board().size())] {
            for ((sum, &lanes), threshold) in excess.iter_mut().zip(region).zip(head.thresholds) {
                *sum = sum.saturating_add(lanes.max(threshold) - threshold);
            }
        }
        head.hidden(&from_fn(|at| if at < VECTORS { pool.board.0[at] } else { excess[at - VECTORS] >> 1 }))
    }

    /// The log-odds that the side to move wins.
    pub fn value(&self, hidden: &Hidden, to_move: Stone) -> i32 {
        self.heads[to_move as usize].value(hidden)
    }

    /// The weights that score moves in this position.
    pub fn policy(&self, hidden: &Hidden, to_move: Stone) -> Inputs {
        self.heads[to_move as usize].policy(hidden)
    }

    /// The logarithm of how likely a move is to be the best, up to a constant that all moves share.
    #[inline(always)]
    pub fn move_score(&self, policy: &Inputs, pool: &Pool, position: &Position, cell: Cell) -> i32 {
        let [a, b, c, d] = regions::holding(cell).map(|region| &pool.regions[region]);
        let around: Region = from_fn(|vector| a[vector] + b[vector] + c[vector] + d[vector]);
        let (of_point, of_regions) = policy.split_at(VECTORS);
        (dot(&self.point(position, cell).activated().0, of_point) + dot(&around, of_regions)).reduce_add() >> ROW_BITS
    }
}
