//! The strokes that explorables share. They suit a light page and a dark one, and never paint its paper.

use arcade_core::text::Text;
use picture::{Align, Area, Colour, Display, Label, LabelStyle, Picture};

pub struct Sketch<'a> {
    pub display: Display,
    pub picture: &'a mut Picture,
}

impl Sketch<'_> {
    pub const REFUSED: Colour = Colour::rgb(0xe5484d);
    pub const ALLOWED: Colour = Colour::rgb(0x22985a);
    pub const FOCUS: Colour = Colour::rgb(0x3b82f6);
    pub const CAUTION: Colour = Colour::rgb(0xd17d00);

    pub fn verdict_colour(is_allowed: bool) -> Colour {
        if is_allowed { Self::ALLOWED } else { Self::REFUSED }
    }

    /// Gives the page's ink at this opacity.
    pub fn ink(&self, opacity: f32) -> Colour {
        self.display.palette.ink.faded(opacity)
    }

    pub fn panel(&mut self, area: Area) {
        self.picture.rectangle(area, self.ink(0.07)).rounded(6.0);
    }

    /// Tints an area, and outlines it.
    pub fn highlight(&mut self, area: Area, radius: f32, colour: Colour) {
        self.picture.rectangle(area, colour.faded(0.16)).rounded(radius);
        self.picture.rectangle(area, colour).rounded(radius).outline(1.5);
    }

    pub fn words(&mut self, text: Text, (x, y): (f32, f32), size: f32, colour: Colour) -> &mut Label {
        self.picture.label(text, x, y, size, colour)
    }

    /// Writes quiet words, such as an index or a heading.
    pub fn aside(&mut self, text: Text, at: (f32, f32), size: f32) -> &mut Label {
        self.words(text, at, size, self.ink(0.72)).style(LabelStyle::Prose)
    }

    pub fn heading(&mut self, text: Text, at: (f32, f32)) {
        self.aside(text, at, 12.0).align(Align::Left);
    }

    pub fn cross(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        for rise in [radius, -radius] {
            self.picture.line((x - radius, y - rise), (x + radius, y + rise), radius * 0.55, colour);
        }
    }

    pub fn tick(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        let bend = (x - 0.35 * radius, y + 0.8 * radius);
        self.picture.line((x - 1.1 * radius, y), bend, radius * 0.55, colour);
        self.picture.line(bend, (x + 1.1 * radius, y - 0.85 * radius), radius * 0.55, colour);
    }

    /// The head is `head` long.
    pub fn arrow(&mut self, from: (f32, f32), to: (f32, f32), head: f32, colour: Colour) {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let share = head / (run * run + rise * rise).sqrt().max(0.01);
        let (back_x, back_y) = (run * share, rise * share);
        self.picture.line(from, to, head * 0.4, colour);
        for side in [0.75, -0.75] {
            self.picture.line((to.0 - back_x + side * back_y, to.1 - back_y - side * back_x), to, head * 0.4, colour);
        }
    }
}
