//! Describes the words and buttons of the menu and of each tool.

pub mod embed;
pub mod files;
mod ladders;
pub mod leaderboard;
pub mod menu;
mod mistakes;
pub mod my_games;
pub mod progress;
pub mod task_cards;
pub mod today;
