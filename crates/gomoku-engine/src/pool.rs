//! Pools hold the network's first layer along the line under search. A move changes only the points in line with it.

use super::cells::{CELLS, Cell};
use super::head::{Hidden, Inputs, dot};
use super::network::{Lanes, Network};
use super::position::Position;
use super::regions::{self, REGIONS};
use super::weights::*;
use gomoku::board::Stone;
use gomoku::point::MAX_SIZE;
use std::array::from_fn;
use wide::i16x8;

const ROW_BITS: i32 = (ROW_STEPS as i32).ilog2() as i32;
/// At most this many points share a five with a move.
const CHANGED: usize = 32;

pub type Region = [i16x8; REGIONAL.len()];

/// Gives one vector of a point, as the sums take it.
#[inline(always)]
fn activated(lanes: i16x8, vector: usize) -> i16x8 {
    let lanes = lanes.max(i16x8::ZERO);
    if !SQUARED.contains(&vector) {
        return lanes;
    }
    let root = lanes.min(i16x8::splat(MOST_SQUARED));
    (root * root + i16x8::splat(1 << (ROW_BITS - 1))) >> ROW_BITS
}

/// These sums are over one position's free points.
#[derive(Clone)]
struct Sums {
    board: [i16x8; VECTORS],
    regions: [Region; REGIONS],
    /// Each cell has its place in [`Pools::points`].
    places: [u16; CELLS],
}

impl Sums {
    const NONE: Self =
        Self { board: [i16x8::ZERO; VECTORS], regions: [[i16x8::ZERO; REGIONAL.len()]; REGIONS], places: [0; CELLS] };

    /// Adds each vector's `change` to `board`, and to the regions that hold `cell`. The caller holds `board` apart from
    /// `self` during its loop, so that those sums stay in registers.
    #[inline(always)]
    fn add(&mut self, board: &mut [i16x8; VECTORS], cell: Cell, mut change: impl FnMut(usize) -> i16x8) {
        let regions = regions::holding(cell);
        for (vector, sum) in board.iter_mut().enumerate() {
            let change = change(vector);
            *sum += change;
            if let Some(part) = REGIONAL.iter().position(|&regional| regional == vector) {
                regions.iter().for_each(|&region| self.regions[region][part] += change);
            }
        }
    }
}

pub struct Pools {
    /// Each ply has its sums.
    sums: Vec<Sums>,
    /// This holds the sum of each point's four lines: at the root, and then for each ply those that its move changed. A
    /// move overwrites none that an earlier ply reads, so there is nothing to undo.
    points: Vec<Lanes>,
    at_root: usize,
    size: u8,
}

impl Pools {
    pub fn new(network: &Network, position: &Position) -> Self {
        let (mut sums, mut board, mut points) = (Sums::NONE, Sums::NONE.board, Vec::new());
        for cell in position.free().iter() {
            let [a, b, c, d] = from_fn(|line| network.line(line, position.spot(cell).keys[line]).0);
            let point = Lanes(from_fn(|vector| a[vector] + b[vector] + c[vector] + d[vector]));
            sums.add(&mut board, cell, |vector| activated(point.0[vector], vector));
            sums.places[cell.index()] = points.len() as u16;
            points.push(point);
        }
        Self { sums: vec![Sums { board, ..sums }], at_root: points.len(), points, size: position.board().size() }
    }

    /// Sets a ply from the one before it. Its move has just been played on `cell`.
    #[inline(never)]
    pub fn update(&mut self, ply: usize, network: &Network, position: &Position, cell: Cell) {
        let first = self.at_root + (ply - 1) * CHANGED;
        if self.sums.len() == ply {
            self.grow();
        }
        let ((earlier, later), (points, fresh)) = (self.sums.split_at_mut(ply), self.points.split_at_mut(first));
        let (before, sums, stone) = (&earlier[ply - 1], &mut later[0], position.to_move().other());
        let (regions, cells) = (regions::count(self.size), usize::from(self.size) * usize::from(MAX_SIZE));
        sums.regions[..regions].copy_from_slice(&before.regions[..regions]);
        sums.places[..cells].copy_from_slice(&before.places[..cells]);

        let (mut board, covered) = (before.board, &points[usize::from(before.places[cell.index()])]);
        sums.add(&mut board, cell, |vector| -activated(covered.0[vector], vector));
        for (link, (place, now)) in position.spot(cell).links.within_four().zip((first as u16..).zip(fresh)) {
            let (neighbour, line) = (link.from(cell), link.line());
            let key = position.spot(neighbour).keys[line];
            let (old, new) = (network.line(line, key.without(stone, link.back())), network.line(line, key));
            let was = &points[usize::from(std::mem::replace(&mut sums.places[neighbour.index()], place))];
            sums.add(&mut board, neighbour, |vector| {
                let was = was.0[vector];
                now.0[vector] = was + new.0[vector] - old.0[vector];
                activated(now.0[vector], vector) - activated(was, vector)
            });
        }
        sums.board = board;
    }

    #[cold]
    fn grow(&mut self) {
        self.sums.push(Sums::NONE);
        self.points.resize(self.points.len() + CHANGED, Lanes::default());
    }

    /// The ply must be up to date.
    pub fn at(&self, ply: usize) -> Pool<'_> {
        Pool { sums: &self.sums[ply], points: &self.points, size: self.size }
    }
}

/// A pool is the first layer for one position.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    sums: &'a Sums,
    points: &'a [Lanes],
    size: u8,
}

impl Pool<'_> {
    pub fn hidden(self, network: &Network, to_move: Stone) -> Hidden {
        let head = network.head(to_move);
        head.hidden(&self.inputs(head.thresholds))
    }

    /// Gives the board's sums, then how far the regions' pass their `thresholds`.
    #[inline(never)]
    fn inputs(self, thresholds: Region) -> Inputs {
        let mut excess = Region::default();
        for region in &self.sums.regions[..regions::count(self.size)] {
            for ((sum, &lanes), threshold) in excess.iter_mut().zip(region).zip(thresholds) {
                *sum = sum.saturating_add(lanes.max(threshold) - threshold);
            }
        }
        from_fn(|at| if at < VECTORS { self.sums.board[at] } else { excess[at - VECTORS] >> 1 })
    }

    /// Gives the logarithm of how likely a move is to be the best, up to a constant that all moves share.
    #[inline(always)]
    pub fn move_score(self, policy: &Inputs, cell: Cell) -> i32 {
        let [a, b, c, d] = regions::holding(cell).map(|region| &self.sums.regions[region]);
        let around: Region = from_fn(|vector| a[vector] + b[vector] + c[vector] + d[vector]);
        let point = &self.points[usize::from(self.sums.places[cell.index()])];
        let point: [i16x8; VECTORS] = from_fn(|vector| activated(point.0[vector], vector));
        let (of_point, of_regions) = policy.split_at(VECTORS);
        (dot(&point, of_point) + dot(&around, of_regions)).reduce_add() >> ROW_BITS
    }
}
