//! A weave holds many versions of one sequence, with each item stated once for as long as it lasts. The idea is that of
//! Marc Rochkind's Source Code Control System.

use similar::DiffOp;
use similar::algorithms::{Capture, Replace, myers};

pub struct Thread<T> {
    pub item: T,
    /// The item is in the versions from `from` up to `until`, or up to the last.
    pub from: u32,
    pub until: Option<u32>,
}

impl<T> Thread<T> {
    pub fn is_in(&self, version: u32) -> bool {
        self.from <= version && self.until.is_none_or(|until| version < until)
    }
}

pub struct Weave<T> {
    /// The items are in the order in which they came, and `order` has their indices as they stand in the weave.
    threads: Vec<Thread<T>>,
    order: Vec<usize>,
    latest: Vec<T>,
    versions: u32,
}

impl<T: Clone + PartialEq> Weave<T> {
    pub fn new() -> Self {
        Self { threads: Vec::new(), order: Vec::new(), latest: Vec::new(), versions: 0 }
    }

    /// Adds the next version.
    pub fn push(&mut self, items: Vec<T>) {
        let mut changes = Replace::new(Capture::new());
        let Ok(()) = myers::diff(&mut changes, &self.latest, 0..self.latest.len(), &items, 0..items.len());
        let mut earlier = std::mem::take(&mut self.order).into_iter().peekable();
        for change in changes.into_inner().ops() {
            let is_kept = matches!(change, DiffOp::Equal { .. });
            let mut passing = change.old_range().len();
            // What has ended is passed too, so that a new item follows all those that it has replaced.
            while let Some(index) = earlier.next_if(|&index| passing > 0 || self.threads[index].until.is_some()) {
                let until = &mut self.threads[index].until;
                if until.is_none() {
                    (*until, passing) = ((!is_kept).then_some(self.versions), passing - 1);
                }
                self.order.push(index);
            }
            for item in items[change.new_range()].iter().filter(|_| !is_kept) {
                self.order.push(self.threads.len());
                self.threads.push(Thread { item: item.clone(), from: self.versions, until: None });
            }
        }
        self.order.extend(earlier);
        (self.latest, self.versions) = (items, self.versions + 1);
    }

    pub fn threads(&self) -> impl Iterator<Item = &Thread<T>> {
        self.order.iter().map(|&index| &self.threads[index])
    }
}
