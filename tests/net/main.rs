//! These tests cover online play: by turns with Gomoku as the game, and in real time with Blocks.

mod arena;
mod clocks;
mod correspondence;
mod garbled;
#[path = "../support/gomoku.rs"]
mod gomoku;
#[path = "../support/json.rs"]
mod json;
mod live;
mod lockstep;
mod lockstep_page;
#[path = "../support/lockstep_player.rs"]
mod lockstep_player;
mod network;
mod peer;
mod property;
#[path = "../support/tab.rs"]
mod tab;
#[allow(dead_code)]
#[path = "../support/table.rs"]
mod table;
mod version_1;

use pocket_arcade::{EXTRAS, GAMES};
