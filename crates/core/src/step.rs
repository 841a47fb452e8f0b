//! A step is a place in a study or a record, numbered as the `at` parameter numbers it.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The first step is 1 where the steps are pages, and otherwise 0.
    pub first: u32,
    pub at: u32,
    pub last: u32,
}

impl Step {
    /// Gives the step nearest to `to` that there is.
    pub fn nearest(self, to: i64) -> u32 {
        to.min(self.last.into()).max(self.first.into()) as u32
    }

    /// Gives the step as the public state has it.
    pub fn to_json(self) -> Value {
        json!({ "at": self.at, "last": self.last })
    }
}
