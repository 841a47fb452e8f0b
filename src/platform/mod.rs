//! The browser's side of the page's wasm. With `worker.rs`, a program of its own, it has the only `extern` and `unsafe`.

pub mod bridge;
pub mod renderer;
