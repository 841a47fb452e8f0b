//! Every way to fill the gaps with tiles, in no order of play. Each tile takes the first gap from the left.

use crate::field::{self, Cells, HEIGHT, Rows, WIDTH};
use crate::queues::{Queues, Tally, Words};
use crate::tile::Tile;
use blocks::perfect::Depth;
use rustc_hash::FxHashMap;

/// A fork is a set of gaps that can be filled, by the range of its branches.
#[derive(Clone, Copy, Default)]
struct Fork {
    first: u32,
    end: u32,
}

#[derive(Clone, Copy)]
struct Branch {
    tile: Tile,
    then: Fork,
}

/// The map has all tilings by any pieces. Many of them leave the same gaps, so it is small, and it has no dead ends.
struct Map {
    /// The tiles go by their first cell.
    tiles: Vec<Vec<Tile>>,
    known: FxHashMap<Cells, Fork>,
    branches: Vec<Branch>,
    pending: Vec<Branch>,
}

impl Map {
    /// A fork that has no branches is a dead end.
    fn fork(&mut self, gaps: Cells) -> Fork {
        if let Some(&fork) = self.known.get(&gaps) {
            return fork;
        }
        let (gap, before) = (gaps.trailing_zeros() as usize, self.pending.len());
        for index in 0..self.tiles[gap].len() {
            let tile = self.tiles[gap][index];
            if tile.cells & !gaps == 0 {
                let then = if tile.cells == gaps { Fork::default() } else { self.fork(gaps ^ tile.cells) };
                if tile.cells == gaps || then.first < then.end {
                    self.pending.push(Branch { tile, then });
                }
            }
        }
        let first = self.branches.len() as u32;
        self.branches.extend(self.pending.drain(before..));
        let fork = Fork { first, end: self.branches.len() as u32 };
        self.known.insert(gaps, fork);
        fork
    }
}

/// For each row, these are the rows that can only clear after it.
#[derive(Clone, Copy, Default)]
struct Later([Rows; HEIGHT as usize]);

impl Later {
    /// Gives `None` if rows would then wait for each other.
    fn with(self, tile: &Tile) -> Option<Self> {
        if tile.skipped == 0 {
            return Some(self);
        }
        let waiting = field::bits(tile.rows.into()).fold(tile.rows, |rows, row| rows | self.0[row as usize]);
        let grown = |row: usize| self.0[row] | if (self.0[row] | 1 << row) & tile.skipped == 0 { 0 } else { waiting };
        (waiting & tile.skipped == 0).then(|| Self(std::array::from_fn(grown)))
    }
}

/// A level is the choice of one tile.
#[derive(Clone, Copy)]
struct Level {
    fork: Fork,
    next: u32,
    used: Tally,
    later: Later,
    /// These words have queues that may have all the tiles before this one.
    words: Words,
}

pub struct Tilings {
    branches: Vec<Branch>,
    pieces: usize,
    levels: Vec<Level>,
    /// This is the tiling that was found last, or a part of the next.
    pub tiles: Vec<Tile>,
    root: Fork,
}

impl Tilings {
    pub fn new(filled: Cells, Depth { lines, pieces }: Depth) -> Self {
        let gaps = field::below(lines.into()) & !filled;
        let mut tiles = vec![Vec::new(); (WIDTH * HEIGHT) as usize];
        Tile::all_within(gaps, lines)
            .into_iter()
            .for_each(|tile| tiles[tile.cells.trailing_zeros() as usize].push(tile));
        let mut map = Map { tiles, known: FxHashMap::default(), branches: Vec::new(), pending: Vec::new() };
        let root = map.fork(gaps);
        let mut tilings = Self { branches: map.branches, pieces, levels: Vec::new(), tiles: Vec::new(), root };
        tilings.rewind();
        tilings
    }

    pub fn rewind(&mut self) {
        let (fork, used, later) = (self.root, Tally::default(), Later::default());
        self.levels = vec![Level { fork, next: fork.first, used, later, words: Words::MAX }];
    }

    /// Goes on with queues that have moved to other words.
    pub fn forget_words(&mut self) {
        self.levels.iter_mut().for_each(|level| level.words = Words::MAX);
    }

    pub fn is_over(&self) -> bool {
        self.levels.is_empty()
    }

    /// Estimates how much has been gone through, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let within = |deeper: f64, Level { fork, next, .. }: &Level| {
            (f64::from(next - fork.first) - 1.0 + deeper).max(0.0) / f64::from(fork.end - fork.first).max(1.0)
        };
        self.levels.iter().rev().fold(1.0, within)
    }

    /// Finds the next tiling for whose pieces one of the `wanted` words may have a queue, and gives those words. Each fork
    /// takes a unit of `fuel`. It gives `None` at the end of the tilings or of the fuel.
    pub fn next(&mut self, queues: &Queues, wanted: Words, fuel: &mut u64) -> Option<Words> {
        while *fuel > 0 {
            let level = self.levels.last_mut()?;
            let Level { used, later, words, .. } = *level;
            let fitting = self.branches[level.next as usize..level.fork.end as usize].iter().find_map(|branch| {
                level.next += 1;
                let words = words & wanted & queues.words_through(queues.gate(self.pieces - 1, branch.tile.kind, used));
                (words != 0).then(|| Some((branch, words, later.with(&branch.tile)?)))?
            });
            let Some((&Branch { tile, then }, words, later)) = fitting else {
                self.levels.pop();
                continue;
            };
            *fuel -= 1;
            self.tiles.truncate(self.levels.len() - 1);
            self.tiles.push(tile);
            if self.tiles.len() == self.pieces {
                return Some(words);
            }
            self.levels.push(Level { fork: then, next: then.first, used: used.with(tile.kind), later, words });
        }
        None
    }
}
