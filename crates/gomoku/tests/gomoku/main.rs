//! Gomoku's rules, file formats, engine and screens. Its online play is in `tests/net`.

mod analysis;
mod author;
mod board;
mod clocks;
mod course;
mod diagram;
mod explain;
mod files;
mod finger;
mod garbled;
#[path = "../../../../tests/support/gomoku.rs"]
mod gomoku;
mod import;
#[path = "../../../../tests/support/json.rs"]
mod json;
mod kifu;
mod lesson;
mod look;
mod mistakes;
mod notation;
mod openings;
#[path = "../../../../tests/support/public_data.rs"]
mod public_data;
mod puzzles;
mod reasons;
mod renju;
mod review;
mod rules;
mod studies;
mod swap1;
#[path = "../../../../tests/support/tab.rs"]
mod tab;
mod threats;
mod view;

static EXTRAS: &[&game_api::Extras] = &[&::gomoku::EXTRAS];
static GAMES: &[&game_api::Game] = &[&::gomoku::GAME];
static ENGINES: &[&arcade_core::EngineEntry] = &[&gomoku_engine::ENGINE];
