//! Labels are set as `web/styles/labels.css` sets them, and that is worked out once for SVG and for pixels.

use super::lettering::estimate_width;
use super::{Align, Area, Colour, Label, LabelStyle, Palette, Picture};
use arcade_core::text::Text;
use serde::Serialize;
use ts_rs::TS;

/// `USUAL_WEIGHT` is the weight of a label whose style names no other.
pub const USUAL_WEIGHT: u16 = 700;

/// A `Line` is a label in the reader's language, with its style resolved.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    pub words: String,
    pub x: f32,
    /// `y` is the height of the line's middle.
    pub y: f32,
    pub size: f32,
    pub align: Align,
    pub weight: u16,
    /// `spacing` is the room added after each letter.
    pub spacing: f32,
    /// The words are stretched or squeezed to this width, since the reader's font is unknown.
    pub fitted_width: Option<f32>,
}

/// A typesetter turns words into pixels. That takes fonts, which a browser and the command line each get in their own
/// way.
pub trait Typesetter {
    /// Draws `line` on a clear image of this size, and gives its RGBA bytes, not premultiplied.
    fn typeset(&mut self, line: &Line, colour: Colour, width: u32, height: u32) -> Vec<u8>;
}

impl Line {
    /// Also gives the shapes that lie behind the words, which a callout has.
    pub fn of(label: &Label, palette: &Palette, words: &dyn Fn(&Text) -> String) -> (Self, Picture) {
        let &Label { x, y, size, align, .. } = label;
        let words = words(&label.text);
        let mut line = Self { words, x, y, size, align, weight: USUAL_WEIGHT, spacing: 0.0, fitted_width: None };
        let mut backing = Picture::default();
        match label.style {
            LabelStyle::Caption => {
                line.words = line.words.to_uppercase();
                line.spacing = 0.06 * size;
            }
            LabelStyle::Callout => {
                let width = estimate_width(&line.words) * size;
                let padded = width + size;
                let x = line.middle(padded);
                let area = Area::around(x, y + 1.0, padded + 4.0, 1.4 * size + 6.0);
                backing.plate(area, palette.panel, palette.edge(), 2.0);
                line = Self { x, align: Align::Centre, weight: 900, fitted_width: Some(width), ..line };
            }
            LabelStyle::Figure => line.weight = 800,
            LabelStyle::Prose => line.weight = 500,
            LabelStyle::Mark | LabelStyle::Plain => {}
        }
        (line, backing)
    }

    /// Gives the `x` of the middle of something `width` wide that is aligned as this line is.
    fn middle(&self, width: f32) -> f32 {
        match self.align {
            Align::Left => self.x + width / 2.0,
            Align::Centre => self.x,
            Align::Right => self.x - width / 2.0,
        }
    }

    /// Gives an area that holds the words in any font.
    pub fn room(&self) -> Area {
        let width = self.fitted_width.unwrap_or(1.5 * estimate_width(&self.words) * self.size);
        Area::around(self.middle(width), self.y, width + 2.0 * self.size, 2.0 * self.size)
    }

    pub fn scaled(self, ratio: f32) -> Self {
        let [x, y, size, spacing] = [self.x, self.y, self.size, self.spacing].map(|length| length * ratio);
        Self { x, y, size, spacing, fitted_width: self.fitted_width.map(|width| width * ratio), ..self }
    }
}
