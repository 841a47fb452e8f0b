//! Online play: by turns with Gomoku as the game, and in real time with Blocks.

mod arena;
mod clocks;
mod correspondence;
mod duel;
mod duel_page;
#[path = "../support/duellist.rs"]
mod duellist;
#[path = "../support/garble.rs"]
mod garble;
mod garbled;
#[path = "../support/gomoku.rs"]
mod gomoku;
#[path = "../support/json.rs"]
mod json;
mod live;
mod network;
mod peer;
#[path = "../support/tab.rs"]
mod tab;
#[allow(dead_code)]
#[path = "../support/table.rs"]
mod table;
mod version_1;

use pocket_arcade::GAMES;
