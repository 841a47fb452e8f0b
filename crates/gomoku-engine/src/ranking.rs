//! A ranking finds the best few moves of a position, each with its exact score, by a search that can be stopped and
//! taken up again.

use super::cells::CellSet;
use super::root::{Candidate, Choice, MAX_DEPTH};
use super::score::FIVE;
use super::search::Search;
use super::threat::Threat;
use std::cmp::Reverse;

pub struct Ranking {
    /// These moves make five, and need no search.
    fives: Vec<Choice>,
    /// The other moves are kept with the best first.
    candidates: Vec<Candidate>,
    /// These candidates were best at the last depth that was finished.
    best: Vec<Choice>,
    /// These candidates are best at the depth under way, as far as it has come.
    partial: Vec<Choice>,
}

impl Ranking {
    /// Starts a ranking of the `wanted` best moves. `among` limits the moves, unless it is empty.
    pub fn new(search: &Search, wanted: usize, among: &CellSet) -> Self {
        let position = &search.position;
        let mut cells = position.surroundings();
        cells |= &position.candidates();
        if *among != CellSet::default() {
            cells = *among;
        }
        cells &= position.free();
        let (score, all) = search.rank(&cells, 0, 0);
        let (fives, candidates): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|candidate| position.threat(position.to_move(), candidate.cell) == Threat::Five);
        let unsearched = |moves: &[Candidate], count, score| {
            Vec::from_iter(moves.iter().take(count).map(|candidate| Choice { cell: candidate.cell, score, depth: 0 }))
        };
        let fives = unsearched(&fives, wanted, FIVE - 1);
        Self { best: unsearched(&candidates, wanted - fives.len(), score), fives, candidates, partial: Vec::new() }
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.fives.iter().chain(&self.best).copied()
    }

    /// Searches on until the budget is spent, or nothing is left to find.
    pub fn deepen(&mut self, search: &mut Search) {
        let context = search.root_context();
        while self.best.iter().any(|choice| !choice.is_settled() && i32::from(choice.depth) < MAX_DEPTH) {
            while let Some(&earlier) = self.best.get(self.partial.len()) {
                // Each place goes to the best move that no earlier place has taken.
                let rest = &mut self.candidates[self.partial.len()..];
                let mut choice = Choice { cell: rest[0].cell, ..earlier };
                search.iterate(&context, rest, &mut choice, i32::from(earlier.depth) + 1);
                if search.stopped {
                    return;
                }
                self.partial.push(choice);
            }
            self.best = std::mem::take(&mut self.partial);
            self.best.sort_by_key(|choice| Reverse(choice.score));
        }
    }
}
