//! The surface that a picture is painted for.

use super::{Area, Palette};

/// The canvas and the person in front of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// In CSS pixels.
    pub width: f32,
    pub height: f32,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
    pub palette: Palette,
    /// Reduced motion was asked for: no shaking, flashing or flying particles.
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

    /// The width and the height in device pixels.
    pub fn device_size(&self) -> (u32, u32) {
        ((self.width * self.ratio).round() as u32, (self.height * self.ratio).round() as u32)
    }

    /// The nearest whole number of device pixels, which keeps an edge sharp.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.ratio).round() / self.ratio
    }

    /// The greatest whole number of device pixels within `length`, and at least one.
    pub fn fit(&self, length: f32) -> f32 {
        (length * self.ratio).floor().max(1.0) / self.ratio
    }
}
