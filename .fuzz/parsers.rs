//! One fuzzer for every parser, chosen by `PARSER`. The checks are in `tests/contract/hostile.rs`, where the test suite
//! also runs them over the seeds and every case that once failed.

#![no_main]

#[path = "../tests/contract/hostile.rs"]
mod hostile;
#[path = "../tests/support/json.rs"]
mod json;

static CHECK: std::sync::LazyLock<hostile::Check> = std::sync::LazyLock::new(|| {
    let name = std::env::var("PARSER").expect("PARSER names a folder of tests/data/hostile");
    hostile::CHECKS.iter().find(|(parser, _)| *parser == name).expect("a known parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));

use pocket_arcade::{EXTRAS, GAMES};
