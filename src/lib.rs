//! Pocket Arcade. A game is settings, a seed and a log of actions; rules turn that into state, the same everywhere.

// Derived code names this crate, here as in tests.
extern crate self as pocket_arcade;

pub mod figure;
pub mod games;
pub mod link;
pub mod net;
pub mod picture;
#[cfg(feature = "page")]
pub mod platform;
#[cfg(not(target_arch = "wasm32"))]
pub mod protocol;
pub mod shell;
pub mod sim;
pub mod stage;
pub mod study;
pub mod substring;
pub mod text;
pub mod wire;
pub mod within;

#[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
