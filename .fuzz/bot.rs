//! Lines for the Blocks bot. The test suite runs the same check over garbled copies of the seeds.

#![no_main]

#[path = "../crates/blocks-bot/tests/bot/hostile.rs"]
mod hostile;
#[path = "../tests/support/json.rs"]
mod json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(hostile::check(&String::from_utf8_lossy(bytes))));
