//! The browser's side of the page's wasm.

pub mod bridge;
pub mod renderer;
