//! These modules train the Blocks bot, and measure any bot that speaks its protocol.

pub mod bot_match;
mod contestant;
mod deals;
pub mod dig;
pub mod matches;
mod player;
pub(crate) mod steering;
mod system;
pub mod tune;
