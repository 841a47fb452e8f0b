//! Many queues are played at once, with a bit for each.
//!
//! With a hold, the piece in step `n` may be any that is left of the first `n + 1`. So whether a queue lets a kind be played
//! depends only on the step and on how many of that kind were played before. Such a question is a gate.

use blocks::piece::Kind;

/// A word has a bit for each of 64 queues, and a set of words has a bit for each of those.
pub type Words = u64;
pub const BATCH: usize = 64 * Words::BITS as usize;
pub const LONGEST: usize = 16;

/// A tally counts the pieces of each kind, in four bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(u32);

impl Tally {
    pub fn of(self, kind: Kind) -> usize {
        (self.0 >> (4 * kind as u32) & 15) as usize
    }

    pub fn with(self, kind: Kind) -> Self {
        Self(self.0 + (1 << (4 * kind as u32)))
    }
}

/// Queues sort by their tallies first, so that those in one word suit the same tilings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queue {
    tally: Tally,
    /// Each piece takes four bits and is never 0. The first is the highest.
    pieces: u64,
}

impl Queue {
    pub fn new(kinds: &[Kind]) -> Self {
        let empty = Self { tally: Tally::default(), pieces: 0 };
        (0..LONGEST).rev().zip(kinds).fold(empty, |Self { tally, pieces }, (at, &kind)| Self {
            tally: if tally.of(kind) < LONGEST - 1 { tally.with(kind) } else { tally },
            pieces: pieces | (kind as u64 + 1) << (4 * at),
        })
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        (0..LONGEST).rev().map_while(move |at| Kind::of_colour((self.pieces >> (4 * at) & 15) as u8))
    }
}

pub struct Queues {
    pub list: Vec<Queue>,
    /// No queue has this many of one kind.
    copies: usize,
    gates: usize,
    /// For each word and then each gate, these are the queues that pass.
    passing: Vec<u64>,
    /// For each gate, these are the words of which any queue passes.
    words: Vec<Words>,
}

impl Queues {
    /// Takes up to `BATCH` queues, to play `steps` pieces of each.
    pub fn new(list: Vec<Queue>, steps: usize, has_hold: bool) -> Self {
        let most = list.iter().flat_map(|queue| Kind::ALL.map(|kind| queue.tally.of(kind))).max();
        let copies = most.unwrap_or(0) + 1;
        let (a_step, spare) = (Kind::ALL.len() * copies, usize::from(has_hold));
        let gates = steps * a_step;
        let (mut passing, mut words) = (vec![0; gates * list.len().div_ceil(64)], vec![0; gates]);
        for (word, (queues, passing)) in list.chunks(64).zip(passing.chunks_mut(gates)).enumerate() {
            for (bit, queue) in queues.iter().enumerate() {
                let mut dealt = [0; Kind::ALL.len()];
                for (at, kind) in queue.kinds().take(steps + spare).enumerate() {
                    passing[at.saturating_sub(spare) * a_step + kind as usize * copies + dealt[kind as usize]] |=
                        1 << bit;
                    dealt[kind as usize] += 1;
                }
            }
            for gate in 0..gates {
                passing[gate] |= gate.checked_sub(a_step).map_or(0, |earlier| passing[earlier]);
                words[gate] |= Words::from(passing[gate] != 0) << word;
            }
        }
        Self { list, copies, gates, passing, words }
    }

    /// Gives the gate of playing `kind` in `step`, counted from 0, after those that were `played`.
    pub fn gate(&self, step: usize, kind: Kind, played: Tally) -> usize {
        (step * Kind::ALL.len() + kind as usize) * self.copies + played.of(kind).min(self.copies - 1)
    }

    pub fn words_through(&self, gate: usize) -> Words {
        self.words[gate]
    }

    /// Gives the queues of one word that pass each gate.
    pub fn passing(&self, word: u32) -> &[u64] {
        &self.passing[word as usize * self.gates..][..self.gates]
    }
}
