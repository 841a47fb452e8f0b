//! Everything around a game: addresses, input, the library, replays and screens. It names no game and touches no
//! browser: the host sends it inputs and carries out the effects that it answers with.

mod app;
mod arcade;
pub mod boundary;
mod commands;
mod dialog;
mod gamepad;
mod keyboard;
mod keymap;
pub mod levels;
pub mod library;
mod looping;
mod messages;
pub mod names;
mod pad;
mod play;
mod replay;
mod report;
mod routing;
mod screen;
mod setting_change;
mod tab;
pub mod ui;
mod world;

pub use app::App;
pub use arcade::Arcade;
pub use dialog::Dialog;
pub use play::MOST_GHOSTS;
pub use routing::too_large;
pub use screen::Screen;
pub use tab::{Home, Tab};
pub use world::{TRIED, World};
