//! A picture is painted for one display.

use super::{Area, Palette};

/// A display describes the canvas and the person in front of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// The width and the height are in CSS pixels.
    pub width: f32,
    pub height: f32,
    /// One CSS pixel is this many device pixels.
    pub ratio: f32,
    pub palette: Palette,
    /// The reader has asked for reduced motion, so nothing shakes, flashes or flies about.
    pub reduced_motion: bool,
}

impl Default for Display {
    fn default() -> Self {
        Self { width: 600.0, height: 600.0, ratio: 1.0, palette: Palette::default(), reduced_motion: false }
    }
}

impl Display {
    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
    }

    /// Gives the width and the height in device pixels.
    pub fn device_size(&self) -> (u32, u32) {
        ((self.width * self.ratio).round() as u32, (self.height * self.ratio).round() as u32)
    }

    /// Gives the nearest whole number of device pixels, which keeps an edge sharp.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.ratio).round() / self.ratio
    }

    /// Gives the greatest whole number of device pixels within `length`, and at least one.
    pub fn fit(&self, length: f32) -> f32 {
        (length * self.ratio).floor().max(1.0) / self.ratio
    }
}
