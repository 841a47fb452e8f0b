//! The beam search widens for as long as it is given: each pass extends the best untried line at every depth.

use super::dig::network::USUAL;
use super::network::{Estimate, Lanes, Network};
use super::position::{Outlook, Position, Root};
use super::reach::{Spawn, add_landings};
use super::shapes::Landing;
use super::value::{DISCOUNT, ROW};
use blocks::piece::Kind;
use blocks::tuning::VISIBLE_ROWS;
use std::collections::BinaryHeap;

/// A lost game has this value, where an ordinary position has 0.
pub const TOPPED_OUT: i32 = -30 * ROW;
/// No search evaluates more positions than this, which bounds its memory.
pub const MOST_NODES: u32 = 1_000_000;
/// The positions already met get at most this many slots. More would miss the processor's cache too often.
const MOST_SEEN: usize = 1 << 16;

/// A choice is a first move, and the value of the best line found after it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub landing: Landing,
    pub value: i32,
}

/// A line's last position has been extended.
#[derive(Clone, Copy)]
struct Line {
    position: Position,
    first: Option<Landing>,
    /// The gain is the attack along the line less the risks taken, discounted.
    gain: i32,
}

/// A candidate is a line that may yet be extended. Most never are, so its position is not kept.
struct Candidate {
    parent: u32,
    landing: Landing,
    gain: i32,
}

/// A ply holds the lines of one length.
struct Ply {
    /// This piece is dealt for the lines' last move, and `next` after it.
    dealt: Kind,
    next: Option<Kind>,
    context: Lanes,
    /// This much is left of the attack of the lines' last move.
    discount: i32,
    /// Each entry is a line's value, over its index among the candidates.
    untried: BinaryHeap<i64>,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    check: u32,
    gain: i32,
}

pub struct Search<'a> {
    network: &'a Network,
    spawn: Spawn,
    plies: Vec<Ply>,
    lines: Vec<Line>,
    candidates: Vec<Candidate>,
    seen: Vec<Seen>,
    landings: Vec<Landing>,
    /// This is the best of the longest lines that survive, and their length.
    best: Option<(usize, Choice)>,
    nodes: u32,
    budget: u32,
}

fn discounted(value: i32, discount: i32) -> i32 {
    (i64::from(value) * i64::from(discount) / i64::from(ROW)) as i32
}

/// Gives what the network makes of a position in which `next` is to appear, or `None` if that has no room.
pub fn estimate(
    network: &Network,
    position: &Position,
    next: Option<Kind>,
    context: &Lanes,
    spawn: Spawn,
) -> Option<Estimate> {
    let is_high = position.field.used_rows() >> VISIBLE_ROWS != 0;
    if is_high && spawn.place(&position.field, next.unwrap_or(Kind::T)).is_none() {
        return None;
    }
    if position.incoming == 0 {
        return Some(network.estimate(position, context));
    }
    // Garbage that has only been put off must not look as if it were gone.
    let mut raised = *position;
    raised.take_garbage();
    Some(network.estimate(&raised, context))
}

/// Gives every move that the root allows.
pub fn first_moves(root: &Root, spawn: Spawn) -> Vec<Landing> {
    let mut landings = Vec::new();
    root.choices().for_each(|kind| add_landings(&root.position.field, kind, spawn, &mut landings));
    landings
}

impl<'a> Search<'a> {
    /// Starts a search among the first moves `among`. It ends with the pass in which it reaches `budget` nodes.
    pub fn new(network: &'a Network, root: &Root, spawn: Spawn, among: &[Landing], budget: u32) -> Self {
        let mut discount = ROW;
        let ply = |(index, &dealt): (usize, &Kind)| {
            let outlook: Outlook = root.outlook.after(index + 1);
            let (next, context) = (outlook.queue().first().copied(), network.context(&outlook));
            let ply = Ply { dealt, next, context, discount, untried: BinaryHeap::new() };
            discount = discounted(discount, DISCOUNT);
            ply
        };
        let mut search = Self {
            network,
            spawn,
            plies: root.outlook.queue().iter().enumerate().map(ply).collect(),
            lines: vec![Line { position: root.position, first: None, gain: 0 }],
            candidates: Vec::with_capacity((budget as usize).min(MOST_SEEN)),
            seen: vec![Seen::default(); (budget as usize).clamp(128, MOST_SEEN / 2).next_power_of_two() * 2],
            landings: Vec::new(),
            best: None,
            nodes: 0,
            budget,
        };
        among.iter().for_each(|&landing| search.consider(0, landing));
        search
    }

    /// Counts the positions that have been evaluated.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Gives the length of the best line, in pieces.
    pub fn depth(&self) -> usize {
        self.best.map_or(0, |(depth, _)| depth)
    }

    /// Gives `None` if there is no move at all.
    pub fn best(&self) -> Option<Choice> {
        let (depth, choice) = self.best?;
        Some(if depth < self.plies.len() { Choice { value: TOPPED_OUT, ..choice } } else { choice })
    }

    /// Widens until the search has ended.
    pub fn run(&mut self) -> Option<Choice> {
        while self.widen() {}
        self.best()
    }

    /// Makes one pass, and gives false if the budget was spent or nothing was left to try. The first pass is made on
    /// any budget.
    pub fn widen(&mut self) -> bool {
        let before = self.lines.len();
        if before > 1 && self.nodes >= self.budget {
            return false;
        }
        for ply in 1..self.plies.len() {
            let Some(line) = self.take_best(ply - 1) else { continue };
            let (mut landings, dealt) = (std::mem::take(&mut self.landings), self.plies[ply].dealt);
            landings.clear();
            for kind in [dealt].into_iter().chain(line.position.spare.filter(|&spare| spare != dealt)) {
                add_landings(&line.position.field, kind, self.spawn, &mut landings);
            }
            self.lines.push(line);
            landings.iter().for_each(|&landing| self.consider(ply, landing));
            self.landings = landings;
        }
        self.lines.len() > before
    }

    fn slot(&mut self, position: &Position, ply: usize) -> (&mut Seen, u32) {
        let (hash, mask) = (position.hash(ply), self.seen.len() - 1);
        (&mut self.seen[hash as usize & mask], (hash >> 32) as u32 | 1)
    }

    /// Gives the best untried line that ends at `ply`, unless a better way to its position has been found since.
    fn take_best(&mut self, ply: usize) -> Option<Line> {
        loop {
            let Candidate { parent, landing, gain } = self.candidates[self.plies[ply].untried.pop()? as u32 as usize];
            let Line { mut position, first, gain: before } = self.lines[parent as usize];
            let attack = position.play(landing, self.plies[ply].dealt).attack as i32 * self.plies[ply].discount;
            let (seen, check) = self.slot(&position, ply);
            if seen.check != check || seen.gain <= before + attack {
                return Some(Line { position, first: first.or(Some(landing)), gain });
            }
        }
    }

    fn offer(&mut self, length: usize, choice: Choice) {
        if self.best.is_none_or(|(depth, best)| (length, choice.value) > (depth, best.value)) {
            self.best = Some((length, choice));
        }
    }

    /// Evaluates the newest line with `landing` added.
    fn consider(&mut self, ply: usize, landing: Landing) {
        let parent = self.lines.len() - 1;
        let Line { mut position, first, mut gain } = self.lines[parent];
        let Ply { dealt, next, discount, .. } = self.plies[ply];
        let (first, locked) = (first.unwrap_or(landing), position.play(landing, dealt));
        gain += locked.attack as i32 * discount;
        let (seen, check) = self.slot(&position, ply);
        if seen.check == check && seen.gain >= gain {
            return;
        }
        *seen = Seen { check, gain };
        self.nodes += 1;

        let later = discounted(discount, DISCOUNT);
        if position.garbage.is_some_and(|garbage| garbage.left == 0) {
            // A finished dig needs no more pieces, so it counts as a line of full length.
            return self.offer(self.plies.len(), Choice { landing: first, value: gain + discounted(USUAL, later) });
        }
        let estimate = estimate(self.network, &position, next, &self.plies[ply].context, self.spawn);
        let Some(Estimate { value, risk }) = estimate.filter(|_| !locked.is_locked_out) else {
            self.best.get_or_insert((0, Choice { landing: first, value: TOPPED_OUT }));
            return;
        };
        // Garbage enters only after a piece that clears nothing.
        gain -= if position.streak == 0 { discounted(risk, later) } else { 0 };
        let value = gain + discounted(value, later);
        self.offer(ply + 1, Choice { landing: first, value });
        if ply + 1 < self.plies.len() {
            self.plies[ply].untried.push(i64::from(value) << 32 | self.candidates.len() as i64);
            self.candidates.push(Candidate { parent: parent as u32, landing, gain });
        }
    }
}
