//! Remembers what searches found, by the position's hash.

use super::cells::Cell;
use super::score::PROVED;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    /// An unused entry.
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub best: Option<Cell>,
    pub score: i16,
    pub depth: i16,
    pub bound: Bound,
}

impl Finding {
    pub fn proves_win(&self) -> bool {
        self.bound != Bound::AtMost && i32::from(self.score) >= PROVED
    }

    pub fn proves_loss(&self) -> bool {
        self.bound != Bound::AtLeast && i32::from(self.score) <= -PROVED
    }

    /// A proof holds at any depth, so only a quicker one may take its place.
    fn outlasts(&self, newer: &Self) -> bool {
        (self.proves_win() && !(newer.proves_win() && newer.score >= self.score))
            || (self.proves_loss() && !(newer.proves_loss() && newer.score <= self.score))
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    finding: Finding,
    search: u16,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    search: u16,
}

impl Table {
    /// The largest table within `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        Self { buckets: vec![Bucket::default(); buckets], search: 0 }
    }

    /// Lets what earlier searches found be replaced first.
    pub fn start_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    fn locate(&self, hash: u64) -> (usize, u32) {
        (hash as usize & (self.buckets.len() - 1), (hash >> 32) as u32)
    }

    pub fn get(&self, hash: u64) -> Option<Finding> {
        let (bucket, check) = self.locate(hash);
        let entry = self.buckets[bucket].0.iter().find(|entry| entry.check == check)?;
        (entry.finding.bound != Bound::None).then_some(entry.finding)
    }

    pub fn put(&mut self, hash: u64, mut finding: Finding) {
        let (bucket, check) = self.locate(hash);
        let search = self.search;
        let worth = |entry: &&mut Entry| (entry.check != check, entry.search == search, entry.finding.depth);
        if let Some(entry) = self.buckets[bucket].0.iter_mut().min_by_key(worth) {
            if entry.check == check {
                finding.best = finding.best.or(entry.finding.best);
                finding = if entry.finding.outlasts(&finding) { entry.finding } else { finding };
            }
            *entry = Entry { check, finding, search };
        }
    }
}
