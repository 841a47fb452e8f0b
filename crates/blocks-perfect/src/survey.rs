//! How many queues of a pattern have a perfect clear, and by which solutions. The work can be done a little at a time.

use crate::field::{self, Cells};
use crate::orders::Orders;
use crate::queues::{BATCH, Queue, Queues, Words};
use crate::solution::Solution;
use crate::tile::Tile;
use crate::tilings::Tilings;
use blocks::fumen::MAX_PAGES;
use blocks::perfect::{Depth, Limit, Pattern, Problem};
use rustc_hash::FxHashMap;

/// A study has room for this many, after the page of the board itself.
pub const MOST_SOLUTIONS: usize = MAX_PAGES - 1;

pub struct Report {
    pub solved: u64,
    pub of: u64,
    /// Those that solve the most queues come first. It is `None` if they were not asked for, or are more than
    /// `MOST_SOLUTIONS`.
    pub solutions: Option<Vec<Solution>>,
}

/// A pass takes some of the queues through all tilings of one depth.
struct Pass {
    depth: usize,
    queues: Queues,
    /// For each word, these are the queues that have no solution yet.
    unsolved: Vec<u64>,
    open_words: Words,
    left: usize,
}

impl Pass {
    fn new(depth: usize, queues: Queues, unsolved: Option<Vec<u64>>) -> Self {
        let all = || queues.list.chunks(64).map(|word| u64::MAX >> (64 - word.len())).collect();
        let unsolved: Vec<u64> = unsolved.unwrap_or_else(all);
        let open_words = unsolved.iter().rev().fold(0, |words, bits| words << 1 | Words::from(*bits != 0));
        let left = unsolved.iter().map(|bits| bits.count_ones() as usize).sum();
        Self { depth, queues, unsolved, open_words, left }
    }

    fn unsolved_queues(&self) -> Vec<Queue> {
        let words = self.queues.list.chunks(64).zip(&self.unsolved);
        words.flat_map(|(queues, &bits)| field::bits(bits).map(|bit| queues[bit as usize])).collect()
    }
}

pub struct Survey {
    problem: Problem,
    in_play: Pattern,
    depths: Vec<(Depth, Tilings, Orders)>,
    pass: Option<Pass>,
    /// This many queues have been through every depth.
    done: u64,
    solved: u64,
    solutions: Option<FxHashMap<Vec<Cells>, Solution>>,
}

impl Survey {
    /// A rate alone takes far less work than its solutions, since a queue is left alone once it has one.
    pub fn new(problem: &Problem, wants_solutions: bool) -> Result<Self, Limit> {
        problem.check()?;
        let (filled, has_half_turns) = (field::of_board(&problem.board), problem.terms.has_half_turns);
        let at = |depth: Depth| (depth, Tilings::new(filled, depth), Orders::new(filled, depth.pieces, has_half_turns));
        let mut survey = Self {
            problem: problem.clone(),
            in_play: problem.in_play(),
            depths: problem.depths().into_iter().map(at).collect(),
            pass: None,
            done: 0,
            solved: 0,
            solutions: wants_solutions.then(FxHashMap::default),
        };
        survey.pass = survey.next_batch();
        Ok(survey)
    }

    fn queues(&self, list: Vec<Queue>, depth: usize) -> Queues {
        Queues::new(list, self.depths[depth].0.pieces, self.problem.terms.has_hold)
    }

    fn next_batch(&self) -> Option<Pass> {
        let mut list = Vec::new();
        self.in_play.visit_from(self.done, |kinds| {
            list.push(Queue::new(kinds));
            list.len() < BATCH
        });
        list.sort_unstable();
        (!list.is_empty() && !self.depths.is_empty()).then(|| Pass::new(0, self.queues(list, 0), None))
    }

    /// Gives what follows a pass that has ended.
    fn after(&mut self, pass: Pass) -> Option<Pass> {
        self.depths[pass.depth].1.rewind();
        if pass.depth + 1 < self.depths.len() {
            return Some(Pass::new(pass.depth + 1, self.queues(pass.queues.list, pass.depth + 1), Some(pass.unsolved)));
        }
        self.done += BATCH as u64;
        self.next_batch()
    }

    /// Works until `fuel` is spent, of which some ten million take a second. Returns whether the survey is complete.
    pub fn advance(&mut self, mut fuel: u64) -> bool {
        while let Some(mut pass) = self.pass.take_if(|_| fuel > 0) {
            let is_over = self.work_on(&mut pass, &mut fuel);
            self.pass = if is_over {
                fuel = fuel.saturating_sub(BATCH as u64);
                self.after(pass)
            } else {
                Some(pass)
            };
        }
        self.pass.is_none()
    }

    /// Returns whether the pass has ended.
    fn work_on(&mut self, pass: &mut Pass, fuel: &mut u64) -> bool {
        loop {
            let is_listing = self.is_listing();
            if !is_listing && pass.left == 0 {
                return true;
            }
            // Fewer queues open fewer gates, and take fewer words.
            if !is_listing && pass.left <= pass.queues.list.len() / 2 {
                *pass = Pass::new(pass.depth, self.queues(pass.unsolved_queues(), pass.depth), None);
                self.depths[pass.depth].1.forget_words();
            }
            let (_, tilings, orders) = &mut self.depths[pass.depth];
            let wanted = if is_listing { Words::MAX } else { pass.open_words };
            let Some(words) = tilings.next(&pass.queues, wanted, fuel) else { return tilings.is_over() };
            let is_playable = orders.find(&tilings.tiles, &pass.queues, words);
            *fuel = fuel.saturating_sub(orders.effort(if is_playable { words } else { 0 }));
            let (mut count, mut example) = (0, None);
            for word in field::bits(words).filter(|_| is_playable) {
                let (solved, unsolved) = (orders.solved(&pass.queues, word), &mut pass.unsolved[word as usize]);
                let fresh = (solved & *unsolved).count_ones();
                *unsolved &= !solved;
                pass.open_words &= !(Words::from(*unsolved == 0) << word);
                (pass.left, self.solved) = (pass.left - fresh as usize, self.solved + u64::from(fresh));
                count += u64::from(solved.count_ones());
                example =
                    example.or(field::bits(solved).next().map(|bit| pass.queues.list[(64 * word + bit) as usize]));
            }
            if let Some((solutions, example)) = self.solutions.as_mut().zip(example) {
                let new = || Solution { tiles: tilings.tiles.clone(), solved: 0, example: example.kinds().collect() };
                solutions
                    .entry(tilings.tiles.iter().map(|tile: &Tile| tile.cells).collect())
                    .or_insert_with(new)
                    .solved += count;
                self.solutions.take_if(|solutions| solutions.len() > MOST_SOLUTIONS);
            }
        }
    }

    /// Returns whether solutions were asked for, and have not yet become too many.
    pub fn is_listing(&self) -> bool {
        self.solutions.is_some()
    }

    /// Estimates how much of the work is done, from 0 to 99.
    pub fn percent(&self) -> u8 {
        let total = self.in_play.count();
        let in_batch = self.pass.iter().filter(|pass| pass.depth + 1 == self.depths.len());
        let in_batch: f64 = in_batch.map(|pass| self.depths[pass.depth].1.progress()).sum();
        let batch = total.saturating_sub(self.done).min(BATCH as u64);
        ((100.0 * (self.done as f64 + in_batch * batch as f64) / total as f64) as u8).min(99)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Report {
        self.advance(u64::MAX);
        let of = self.problem.pattern.count();
        // Each queue that was played stands for all that begin with it.
        let each = of / self.in_play.count();
        let solutions = self.solutions.map(|found| {
            let mut found = Vec::from_iter(found);
            found.sort_unstable_by(|(one_key, one), (key, other)| (other.solved, one_key).cmp(&(one.solved, key)));
            found.into_iter().map(|(_, solution)| Solution { solved: solution.solved * each, ..solution }).collect()
        });
        Report { solved: self.solved * each, of, solutions }
    }
}
