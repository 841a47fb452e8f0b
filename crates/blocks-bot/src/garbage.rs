//! The garbage of a dig, as the search follows it.

use blocks::tuning::DIG_ROWS;

/// The garbage that is still to dig is counted in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbage {
    pub left: u8,
    /// These are the lowest rows of the field. Nobody knows the holes of the others, so the search never adds them.
    pub shown: u8,
}

impl Garbage {
    /// Gives `None` if there is nothing to dig.
    pub fn new(left: u32) -> Option<Self> {
        (left > 0).then(|| Self { left: left.min(u8::MAX.into()) as u8, shown: left.min(DIG_ROWS) as u8 })
    }

    /// Takes away those of the `full` rows that are garbage, and counts them.
    pub fn clear(&mut self, full: u64) -> u32 {
        let dug = (full & ((1 << self.shown) - 1)).count_ones();
        (self.left, self.shown) = (self.left - dug as u8, self.shown - dug as u8);
        dug
    }
}
