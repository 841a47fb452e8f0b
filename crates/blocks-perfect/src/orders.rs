//! The orders in which the tiles of one tiling can be played, as a graph of the sets that have been placed.

use crate::field::{self, Cells, Rows};
use crate::queues::{Queues, Tally, Words};
use crate::reach::is_reachable;
use crate::tile::Tile;
use blocks::piece::Piece;

/// A set of a tiling's tiles has a bit for each.
type Placed = u16;

struct Step {
    from: Placed,
    to: Placed,
    gate: u16,
    cleared: Rows,
}

pub struct Orders {
    start: Cells,
    has_half_turns: bool,
    all: Placed,
    /// Only steps that lead to the end are kept. Each comes after all that can follow it.
    steps: Vec<Step>,
    /// For each set, this is the last tiling that came to it, and whether the end could be reached from there.
    visits: Vec<(u64, bool)>,
    tiling: u64,
    /// For each set, these are the queues of one word that can go on to the end.
    finishing: Vec<u64>,
}

/// These stay the same throughout one tiling.
struct Given<'a> {
    tiles: &'a [Tile],
    queues: &'a Queues,
    words: Words,
}

impl Orders {
    pub fn new(start: Cells, pieces: usize, has_half_turns: bool) -> Self {
        let (all, visits, finishing) = ((1 << pieces) - 1, vec![(0, false); 1 << pieces], vec![0; 1 << pieces]);
        Self { start, has_half_turns, all, steps: Vec::new(), visits, tiling: 0, finishing }
    }

    /// Finds the orders that queues of these words may have. Returns whether there are any.
    pub fn find(&mut self, tiles: &[Tile], queues: &Queues, words: Words) -> bool {
        self.tiling += 1;
        self.steps.clear();
        self.visits[usize::from(self.all)] = (self.tiling, true);
        self.visit(&Given { tiles, queues, words }, 0, self.start, Tally::default(), 0)
    }

    fn visit(&mut self, given: &Given, from: Placed, filled: Cells, played: Tally, step: usize) -> bool {
        // Rows that are full from the start go with the first piece.
        let cleared = if from == 0 { 0 } else { field::full_rows(filled) };
        let (standing, mut can_finish) = (field::without(filled, cleared), false);
        // A board that is empty on the way has had a perfect clear of fewer lines.
        let left = if from != 0 && standing == 0 { 0 } else { self.all & !from };
        for index in field::bits(left.into()) {
            let (tile, to) = (&given.tiles[index as usize], from | 1 << index);
            let gate = given.queues.gate(step, tile.kind, played);
            if tile.skipped & !cleared != 0
                || given.queues.words_through(gate) & given.words == 0
                || !field::rests(field::without(tile.cells, cleared), standing)
            {
                continue;
            }
            let leads_on = match self.visits[usize::from(to)] {
                (tiling, leads_on) if tiling == self.tiling => leads_on,
                _ => self.visit(given, to, filled | tile.cells, played.with(tile.kind), step + 1),
            };
            // This costs the most, so it is asked last.
            if leads_on && is_reachable(standing, tile.shape(), tile.corner(cleared), self.has_half_turns) {
                self.steps.push(Step { from, to, gate: gate as u16, cleared });
                can_finish = true;
            }
        }
        self.visits[usize::from(from)] = (self.tiling, can_finish);
        can_finish
    }

    /// Tells roughly what the last `find` cost, with `solved` for each of `words`, in the unit of a survey's fuel.
    pub fn effort(&self, words: Words) -> u64 {
        4 + self.steps.len() as u64 * (32 + u64::from(words.count_ones())) / 32
    }

    /// Gives the queues of one word that have one of the orders.
    pub fn solved(&mut self, queues: &Queues, word: u32) -> u64 {
        let passing = queues.passing(word);
        self.steps.iter().for_each(|step| self.finishing[usize::from(step.from)] = 0);
        self.finishing[usize::from(self.all)] = u64::MAX;
        for &Step { from, to, gate, .. } in &self.steps {
            self.finishing[usize::from(from)] |= self.finishing[usize::from(to)] & passing[usize::from(gate)];
        }
        self.finishing[0]
    }

    /// Gives the pieces of one order, each where it locks. The orders must have been found for a single queue.
    pub fn pieces(&self, tiles: &[Tile], queues: &Queues) -> Vec<Piece> {
        let (mut placed, mut pieces) = (0, Vec::new());
        let kinds = Vec::from_iter(queues.list[0].kinds());
        let tile = |step: &Step| &tiles[(step.from ^ step.to).trailing_zeros() as usize];
        // The piece that was dealt first goes first where it can, which spares holds.
        let wait = |step: &&Step| kinds.iter().position(|kind| *kind == tile(step).kind);
        while let Some(step) = self.steps.iter().filter(|step| step.from == placed).min_by_key(wait) {
            pieces.push(tile(step).piece(step.cleared));
            placed = step.to;
        }
        pieces
    }
}
