//! These tests run the `arcade` command as its users run it.

mod bot;
mod engine;
#[path = "../support/json.rs"]
mod json;
mod perfect;
mod records;
mod runner;
