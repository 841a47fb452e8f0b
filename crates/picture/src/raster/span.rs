//! Runs of pixels in one colour are all that is ever painted.

use crate::{Area, Colour, Display};
use std::ops::Range;

/// A pixel holds red, green, blue and alpha, from the lowest byte up.
pub type Pixel = u32;

const ALPHA: Pixel = 0xff00_0000;
/// Red and blue are far enough apart to be multiplied at once.
const RED_AND_BLUE: Pixel = 0x00ff_00ff;
const GREEN: Pixel = 0x0000_ff00;

pub fn opaque(colour: Colour) -> Pixel {
    Pixel::from_le_bytes(colour.0) | ALPHA
}

/// Lays `colour` over opaque pixels.
pub fn paint(pixels: &mut [Pixel], colour: Colour) {
    let (over, alpha) = (opaque(colour), u32::from(colour.0[3]));
    match alpha {
        0 => {}
        255 => pixels.fill(over),
        _ => {
            // The share is in 256ths, so that a shift divides by the whole.
            let share = alpha + alpha / 128;
            let mix = |under: Pixel, channels: Pixel| {
                let half = channels / 255 * 128;
                (((over & channels) * share + (under & channels) * (256 - share) + half) >> 8) & channels
            };
            for pixel in pixels {
                *pixel = mix(*pixel, RED_AND_BLUE) | mix(*pixel, GREEN) | ALPHA;
            }
        }
    }
}

/// Gives the columns and the rows of the display's pixels whose centres lie in `area`, which is in device pixels.
pub fn covered(area: Area, display: &Display) -> (Range<u32>, Range<u32>) {
    let (width, height) = display.device_size();
    let edge = |at: f32, most: u32| ((at - 0.5).ceil() as u32).min(most);
    (edge(area.x, width)..edge(area.x + area.w, width), edge(area.y, height)..edge(area.y + area.h, height))
}
