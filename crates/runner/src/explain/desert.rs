//! The backdrop of both explorables.

use game_api::Sketch;
use picture::{Area, Colour};

const SKY: Colour = Colour::rgb(0xdcf0f5);
const SAND: Colour = Colour::rgb(0xe7c590);
const CORNER: f32 = 8.0;

/// The sprites are drawn for daylight, so the sky is light on any page.
pub fn paint(sketch: &mut Sketch, area: Area, ground: f32) {
    sketch
        .picture
        .rectangle(Area { y: ground - CORNER, h: area.y + area.h - ground + CORNER, ..area }, SAND)
        .rounded(CORNER);
    sketch.picture.rectangle(Area { h: ground - area.y, ..area }, SKY).rounded(CORNER);
    sketch.picture.rectangle(Area { y: ground - 2.0 * CORNER, h: 2.0 * CORNER, ..area }, SKY);
}
