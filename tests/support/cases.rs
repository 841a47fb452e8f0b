//! A property runs over proptest's cases with a fixed seed. It may count what it meets, to show that the cases reach it.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;

pub fn for_cases<S: Strategy>(cases: u32, strategy: S, property: impl FnMut(S::Value)) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let property = RefCell::new(property);
    let verdict = TestRunner::new(config).run(&strategy, |case| {
        property.borrow_mut()(case);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}
