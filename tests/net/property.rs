//! Properties here also count what their cases reached, since one that reaches nothing cannot fail.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;

/// Checks `property` on the same cases each time, and gives what it returned for each.
pub fn check<S: Strategy, T>(cases: u32, strategy: S, property: impl Fn(S::Value) -> T) -> Vec<T> {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let results = RefCell::new(Vec::new());
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        let result = property(case);
        results.borrow_mut().push(result);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    results.into_inner()
}

/// Each text is one of the `samples` with up to three edits.
pub fn garbled(samples: &[&str]) -> impl Strategy<Value = String> + use<> {
    let letters = select(Vec::from_iter(samples.concat().chars().chain("é五ｈ\u{feff}\0".chars())));
    let edit = (any::<Index>(), 0..2_usize, prop::collection::vec(letters, 0..3));
    let sample = select(Vec::from_iter(samples.iter().map(|sample| Vec::from_iter(sample.chars()))));
    (sample, prop::collection::vec(edit, 1..=3)).prop_map(|(mut text, edits)| {
        for (place, removed, added) in edits {
            let at = place.index(text.len());
            text.splice(at..at + removed, added);
        }
        String::from_iter(text)
    })
}
