//! Everything around a game: addresses, input, saves, replays and screens. It names no game and touches no
//! browser: the host sends it inputs as JSON and carries out the effects that it answers with.

mod address;
mod app;
mod backup;
mod best;
mod commands;
mod embed;
mod input;
mod keymap;
mod play;
mod replay;
mod report;
mod routing;
mod screen;
mod store;
mod ui;
mod world;

pub use address::Address;
pub use app::App;
