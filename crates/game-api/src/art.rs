//! Pixel art as the host draws it.

use picture::{PixelArt, Run};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Art {
    side: u8,
    /// Each is a CSS colour, and an SVG path along the middle of its rows of pixels.
    strokes: Vec<(String, String)>,
}

impl Art {
    pub fn of(art: PixelArt) -> Self {
        let mut strokes: Vec<(String, String)> = Vec::new();
        for Run { x, y, length, rgb } in art.runs() {
            let (colour, line) = (format!("#{rgb:06x}"), format!("M{x} {y}.5h{length}"));
            match strokes.iter_mut().find(|(known, _)| *known == colour) {
                Some((_, path)) => path.push_str(&line),
                None => strokes.push((colour, line)),
            }
        }
        Self { side: art.side(), strokes }
    }
}
