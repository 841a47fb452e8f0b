//! Figures, asked for as the host asks for them.

mod drawn_ahead;
mod explorables;
#[path = "../support/json.rs"]
mod json;
mod pictures;
mod reader;
mod sources;
mod steps;
