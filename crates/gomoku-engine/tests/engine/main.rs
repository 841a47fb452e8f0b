//! These tests check the engine's shapes, tactics, play and protocol.

#[path = "../../../../tests/support/cases.rs"]
mod cases;
#[path = "../../../../tests/support/json.rs"]
mod json;
mod naive;
mod play;
mod protocol;
#[path = "../../../../tests/support/public_data.rs"]
mod public_data;
mod reasons;
mod shapes;
mod tactics;
