//! The strokes that every part of the picture is made of.

use super::layout::Layout;
use super::sprites;
use crate::Blocks;
use crate::piece::{Kind, Piece};
use arcade_core::text::{Key, Text};
use game_api::Subject;
use picture::LabelStyle;
use picture::{Area, Colour, Palette, Picture};

/// The colours go by the value of a cell, from 1.
const MODERN_COLOURS: [u32; 8] = [0xffd23f, 0xf5524f, 0x6fd653, 0xb56cf0, 0x4f7dff, 0xff9433, 0x3fd5ea, 0x8d8aa6];
const CLASSIC_COLOURS: [u32; 8] = [0xffc107, 0x6fcdf7, 0xf44336, 0x3d6ff5, 0xff8ac2, 0x9fe06a, 0xa55be8, 0x8d8aa6];

/// Each of those values has this place in `palette`, which goes I, O, T, S, Z, J, L and garbage.
const PALETTE_PLACES: [usize; 8] = [1, 4, 3, 2, 5, 6, 0, 7];

/// Gives the colours by the value of a cell, from 1.
pub fn colours(is_classic: bool, chosen: &[u32]) -> [u32; 8] {
    let mut colours = if is_classic { CLASSIC_COLOURS } else { MODERN_COLOURS };
    // A short palette goes round, but leaves garbage grey.
    for (colour, place) in colours.iter_mut().zip(PALETTE_PLACES).take(chosen.len().max(7)) {
        *colour = place.checked_rem(chosen.len()).map_or(*colour, |place| chosen[place]);
    }
    colours
}

/// Paints a block's shade, which is `lip` wide, and its face. It gives the face's area.
pub fn block(picture: &mut Picture, area: Area, colour: Colour, lip: f32) -> Area {
    picture.rectangle(area, colour.mix(Colour::INK, 0.38));
    picture.rectangle(Area { w: area.w - lip, h: area.h - lip, ..area }, colour).area
}

pub fn gleam(picture: &mut Picture, area: Area, lip: f32) {
    picture.rectangle(Area::new(area.x + lip, area.y + lip, 2.0 * lip, lip), Colour::WHITE.faded(0.7));
}

pub struct Painter<'a> {
    pub subject: &'a Subject<'a>,
    pub game: &'a Blocks,
    pub palette: Palette,
    pub layout: Layout,
    pub picture: &'a mut Picture,
    /// This tells whether to outline where the piece will land.
    pub ghost: bool,
    /// This is the well, and the colour that shows best on it.
    pub screen: Colour,
    pub glow: Colour,
    colours: [u32; 8],
    patterns: bool,
}

impl<'a> Painter<'a> {
    pub fn new(subject: &'a Subject<'a>, picture: &'a mut Picture) -> Self {
        Self::with(Layout::new(subject), subject, picture)
    }

    pub fn with(layout: Layout, subject: &'a Subject<'a>, picture: &'a mut Picture) -> Self {
        let (game, palette) = (Blocks::shown(subject), subject.display.palette);
        let [ghost, patterns] = ["ghost", "patterns"].map(|name| subject.settings.is_on(name));
        let screen = Colour::rgb(subject.settings.colour("well").unwrap_or_default());
        let glow = if screen.is_light() { Colour::INK } else { Colour::WHITE };
        let colours = colours(game.is_classic(), &subject.settings.palette("palette"));
        picture.atlas = Some(sprites::ATLAS.with(Clone::clone));
        Self { subject, game, palette, layout, picture, ghost, screen, glow, colours, patterns }
    }

    pub fn colour(&self, value: u8) -> Colour {
        Colour::rgb(self.colours[usize::from(value) - 1])
    }

    /// Paints one block, drained of its colour by `dull`, from 0 to 1.
    pub fn tile(&mut self, area: Area, value: u8, dull: f32) {
        let display = self.subject.display;
        let colour = self.colour(value).mix(Colour::rgb(0x77738f), dull);
        let lip = display.fit(area.w / 7.0);
        let face = block(self.picture, area, colour, lip);
        match sprites::pattern(value).filter(|_| self.patterns) {
            Some(pattern) => {
                let (side, (x, y)) = (5.0 * display.fit(face.h / 6.5), face.centre());
                let mark = Area::new(display.snap(x - side / 2.0), display.snap(y - side / 2.0), side, side);
                self.picture.sprite(pattern, mark, Colour::INK.faded(0.8));
            }
            None if area.w >= 10.0 => gleam(self.picture, area, lip),
            None => {}
        }
    }

    /// Paints a piece lying flat, centred on (`x`, `y`).
    pub fn preview(&mut self, kind: Kind, (x, y): (f32, f32), pitch: f32, dull: f32) {
        let (display, piece) = (self.subject.display, Piece::new(kind));
        let (bounds, pitch) = (piece.bounds(), display.fit(pitch));
        let side = pitch - display.fit(pitch / 18.0);
        let left = display.snap(x - f32::from(bounds.left + bounds.right + 1) * pitch / 2.0);
        let top = display.snap(y + f32::from(bounds.bottom + bounds.top - 1) * pitch / 2.0);
        for (column, row) in piece.cells() {
            let area = Area::new(left + f32::from(column) * pitch, top - f32::from(row) * pitch, side, side);
            self.tile(area, piece.colour, dull);
        }
    }

    /// Paints a raised card.
    pub fn panel(&mut self, area: Area) {
        self.plate(area, self.palette.panel, self.palette.edge());
    }

    pub fn plate(&mut self, area: Area, face: Colour, edge: Colour) {
        self.picture.plate(area, face, edge, self.subject.display.snap((self.layout.rim / 2.6).max(1.0)));
    }

    /// Paints a card with a caption at its top.
    pub fn titled_panel(&mut self, area: Area, caption: Key) {
        self.panel(area);
        self.caption(caption, area.centre().0, area.y + self.layout.heading() * 0.6);
    }

    pub fn caption(&mut self, key: Key, x: f32, y: f32) {
        self.picture.label(Text::key(key), x, y, self.layout.text, self.palette.muted).style(LabelStyle::Caption);
    }
}
