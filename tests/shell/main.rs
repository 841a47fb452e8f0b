//! The shell, driven as the host drives it. Most tests play Tally, a fourth game that exists only here.

mod addresses;
mod backup;
mod choices;
mod controls;
mod embed_screen;
mod embedding;
mod files;
mod hand_over;
#[path = "../support/json.rs"]
mod json;
mod leaderboard;
mod library;
mod migration;
mod monkey;
mod my_games;
mod no_broker;
mod player;
mod presentation;
mod progress;
mod relay;
mod replays;
mod saves;
mod seats;
mod settings;
mod sharing;
mod sound;
mod space;
#[path = "../support/tab.rs"]
mod tab;
mod tally;
mod timing;
mod today;
mod version_2;
mod version_3;
mod versions;
mod words;

use pocket_arcade::{EXTRAS, GAMES};
