//! These tests cover what both games' training shares, and the bots' match. `tests/cli` runs the whole jobs.

mod bot_match;
#[path = "../../../../tests/support/cases.rs"]
mod cases;
mod course;
mod optimiser;
mod tally;
