//! The transposition table holds what searches found, by the position's hash.

use super::cells::Cell;
use super::network::Estimate;
use super::score::PROVED;
use std::num::NonZeroU16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    /// The position was only estimated.
    #[default]
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Half of all positions are met again, and then the network need not be asked.
    pub estimate: Estimate,
    pub best: Option<Cell>,
    pub score: i16,
    pub depth: i16,
    pub bound: Bound,
}

impl Entry {
    pub fn is_lower_bound(&self) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact)
    }

    pub fn is_upper_bound(&self) -> bool {
        matches!(self.bound, Bound::Upper | Bound::Exact)
    }

    pub fn proves_win(&self) -> bool {
        self.is_lower_bound() && i32::from(self.score) >= PROVED
    }

    pub fn proves_loss(&self) -> bool {
        self.is_upper_bound() && i32::from(self.score) <= -PROVED
    }

    /// A proof holds at any depth, so only a quicker one may take its place.
    fn outranks(&self, newer: &Self) -> bool {
        (self.proves_win() && !(newer.proves_win() && newer.score >= self.score))
            || (self.proves_loss() && !(newer.proves_loss() && newer.score <= self.score))
    }
}

/// A slot is an [`Entry`] in 16 bytes.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// The check comes from the half of the hash that did not choose the bucket. Only an unused slot has zero.
    check: u32,
    estimate: Estimate,
    /// The best move is stored as one more than its cell.
    best: Option<NonZeroU16>,
    score: i16,
    depth: i16,
    bound: Bound,
    /// The search with this number wrote the slot.
    search: u8,
}

impl Slot {
    fn entry(&self) -> Entry {
        let Self { estimate, best, score, depth, bound, .. } = *self;
        Entry { estimate, best: best.map(|best| Cell(best.get() - 1)), score, depth, bound }
    }
}

/// A bucket is one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    search: u8,
}

impl Table {
    /// Makes the largest table within `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        Self { buckets: vec![Bucket::default(); buckets], search: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    /// Lets what earlier searches found be replaced first.
    pub fn start_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    fn locate(&self, hash: u64) -> (usize, u32) {
        (hash as usize & (self.buckets.len() - 1), (hash >> 32) as u32 | 1)
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (bucket, check) = self.locate(hash);
        self.buckets[bucket].0.iter().find(|slot| slot.check == check).map(Slot::entry)
    }

    pub fn put(&mut self, hash: u64, mut entry: Entry) {
        let (bucket, check) = self.locate(hash);
        let search = self.search;
        let priority = |slot: &&mut Slot| (slot.check != check, slot.check != 0, slot.search == search, slot.depth);
        if let Some(slot) = self.buckets[bucket].0.iter_mut().min_by_key(priority) {
            if slot.check == check {
                let known = slot.entry();
                entry.best = entry.best.or(known.best);
                entry = if known.outranks(&entry) { known } else { entry };
            }
            let Entry { estimate, best, score, depth, bound } = entry;
            *slot = Slot {
                check,
                estimate,
                best: best.and_then(|best| NonZeroU16::new(best.0 + 1)),
                score,
                depth,
                bound,
                search,
            };
        }
    }
}
