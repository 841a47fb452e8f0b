//! These tests cover pictures written as SVG and as pixels.

mod animation;
mod lettering;
mod pixels;
mod svg;
