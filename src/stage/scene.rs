//! Everything that a view may look at.

use super::{Area, Palette, Storage};
use crate::sim::{Session, Settings};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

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
    pub calm: bool,
}

impl Default for Display {
    fn default() -> Self {
        Self { width: 600.0, height: 600.0, ratio: 1.0, palette: Palette::default(), calm: false }
    }
}

impl Display {
    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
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

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    /// The session's settings with the look as it is now. Read `Scope::Look` values here.
    pub settings: &'a Settings,
    pub phase: Phase,
    /// In the replay viewer, where a view gets no input and only its sounds and announcements are heeded.
    pub replaying: bool,
    /// The sender's game in a challenge, kept at the same tick until it ends.
    pub rival: Option<&'a Session>,
    /// The best result so far under these rules.
    pub best: Option<&'a Text>,
    pub display: &'a Display,
    /// Milliseconds from an arbitrary start, for decoration.
    pub now: f64,
    /// How far the display is from the last tick to the next, from 0 to 1. It is 1 while the clock stands.
    pub between: f32,
    /// The address's fragment, without its `#`.
    pub fragment: &'a str,
    /// The view's own keys start with its game's name and a colon.
    pub storage: &'a dyn Storage,
}
