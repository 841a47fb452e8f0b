//! What has to hold for every game.

mod golden;
mod hostile;
mod hostile_cases;
#[path = "../support/json.rs"]
mod json;
mod layering;
mod protocol;
mod record;
mod rules;
mod sources;
mod strings;
mod timeline;

use pocket_arcade::{EXTRAS, GAMES};
