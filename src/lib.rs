//! Pocket Arcade's programs share these lists. `build.rs` fills them from the games that `Cargo.toml` names.

use arcade_core::EngineEntry;
use game_api::{Explainer, Extras, Game, Illustrator, Sound};

/// The games that this program can play, in the menu's order.
pub static GAMES: &[&Game] = include!(concat!(env!("OUT_DIR"), "/GAME.rs"));

/// These draw the same games as figures.
pub static ILLUSTRATORS: &[&Illustrator] = include!(concat!(env!("OUT_DIR"), "/ILLUSTRATOR.rs"));

/// These open the same games' explorables.
pub static EXPLAINERS: &[&&[Explainer]] = include!(concat!(env!("OUT_DIR"), "/EXPLAINERS.rs"));

/// The same games' online seats and readers of files.
pub static EXTRAS: &[&Extras] = include!(concat!(env!("OUT_DIR"), "/EXTRAS.rs"));

/// The same games' sounds with their names, for the check of their levels.
pub static SOUNDS: &[&&[(&str, Sound)]] = include!(concat!(env!("OUT_DIR"), "/SOUNDS.rs"));

/// The engines stand apart from the games, so that only a Worker links one.
pub static ENGINES: &[&EngineEntry] = include!(concat!(env!("OUT_DIR"), "/ENGINE.rs"));

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The examples of the architecture page run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct ArchitecturePage;
