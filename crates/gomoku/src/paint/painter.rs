//! The wooden board, its stones and the marks on them.

use super::layout::Layout;
use crate::board::Stone;
use crate::point::Point;
use crate::position::Position;
use arcade_core::Settings;
use arcade_core::text::Text;
use game_api::Subject;
use game_api::study::write_on_point;
use picture::{Area, Colour, Display, LabelStyle, Picture};

pub const RED: Colour = Colour::rgb(0xe0281e);
/// This is a stone's width, in spacings.
pub const STONE: f32 = 0.92;

pub struct Painter<'a> {
    pub settings: &'a Settings,
    pub display: &'a Display,
    pub layout: Layout,
    pub picture: &'a mut Picture,
}

/// Gives dark or white, whichever shows on `ground`.
pub fn contrast(ground: Colour) -> Colour {
    if ground.is_light() { Colour::INK } else { Colour::WHITE }
}

impl<'a> Painter<'a> {
    pub fn new(subject: &Subject<'a>, picture: &'a mut Picture) -> Self {
        Self { settings: subject.settings, display: subject.display, layout: Layout::of(subject), picture }
    }

    pub fn colour(&self, setting: &str) -> Colour {
        Colour::rgb(self.settings.colour(setting).unwrap_or_default())
    }

    pub fn wood(&self) -> Colour {
        let dimming = if self.display.palette.is_dark() { 0.13 } else { 0.0 };
        self.colour("board").mix(Colour::rgb(0x3a1c14), dimming)
    }

    /// Gives the colour for marks on the bare board.
    pub fn accent(&self) -> Colour {
        Colour::rgb(if self.wood().is_light() { 0x0b5fa5 } else { 0x8fd8ff })
    }

    pub fn board(&mut self) {
        let (board, wood) = (self.layout.board, self.wood());
        let edge = self.display.fit((self.layout.spacing / 14.0).max(2.0).min(board.w / 150.0));
        self.picture.plate(board, wood, self.display.palette.edge(), edge);
        for index in 0..26_u32 {
            // A multiplicative hash scatters the grain the same way every time.
            let noise = |salt: u32| ((index * index + salt).wrapping_mul(0x9e37_79b9) >> 24) as f32 / 256.0;
            let (x, length) = (0.03 + (index as f32 + noise(5)) * 0.036, 0.04 + 0.12 * noise(1));
            let y = 0.03 + (0.94 - length) * noise(3 * index);
            let streak = Area::new(board.x + board.w * x, board.y + board.h * y, 1.5 * edge, board.h * length);
            self.picture.rectangle(streak, Colour::rgb(0x7a3c08).faded(0.07));
        }
        self.grid();
    }

    pub fn grid(&mut self) {
        self.grid_named(|column| Text::plain(char::from(b'a' + column)), |row| Text::plain(row + 1));
    }

    /// Paints the lines, star points and coordinates. A real edge is heavy, and lines run on past one that is cut.
    pub fn grid_named(&mut self, column_name: fn(u8) -> Text, row_name: impl Fn(u8) -> Text) {
        let Layout { spacing, size, line_width, corners: [low, high], lettering, .. } = self.layout;
        let (wood, ink) = (self.wood(), contrast(self.wood()));
        let (lines, words) = (wood.mix(ink, 0.62), wood.mix(ink, 0.85));
        let ((left, bottom), (right, top)) = (self.layout.at(low), self.layout.at(high));
        let is_edge = |index: u8| index == 0 || index == size - 1;
        let past = |index: u8| if is_edge(index) { line_width } else { spacing * 0.36 };
        let (x, y) = (left - past(low.column), top - past(high.row));
        let (w, h) = (right + past(high.column) - x, bottom + past(low.row) - y);
        for index in 0..size {
            let (across, down) = self.layout.at(Point::new(index, index));
            let width = if is_edge(index) { line_width * 2.0 } else { line_width };
            let start = |middle: f32| self.display.snap(middle - width / 2.0);
            // Where coordinates would run into each other, some are left out, counting from a1.
            let letter = lettering.filter(|letter| index.is_multiple_of((letter / spacing).ceil() as u8));
            let name = |picture: &mut Picture, name: Text, column: Option<f32>| {
                let Some(letter) = letter else { return };
                let away = spacing * 0.5 + letter * 0.6;
                let (x, y) = column.map_or((left - away, down), |x| (x, bottom + away - letter * 0.1));
                picture.label(name, x, y, letter, words).style(LabelStyle::Mark);
            };
            if (low.column..=high.column).contains(&index) {
                self.picture.rectangle(Area::new(start(across), y, width, h), lines);
                name(self.picture, column_name(index), Some(across));
            }
            if (low.row..=high.row).contains(&index) {
                self.picture.rectangle(Area::new(x, start(down), w, width), lines);
                name(self.picture, row_name(index), None);
            }
        }
        let near = if size < 13 { 2 } else { 3 };
        let far = size - 1 - near;
        let stars = [(near, near), (near, far), (far, near), (far, far), (size / 2, size / 2)];
        for &(column, row) in &stars[..4 + usize::from(size % 2)] {
            if self.layout.shows(Point::new(column, row)) {
                self.picture.ellipse(self.layout.spot(Point::new(column, row), 0.2).inset(-0.4), lines);
            }
        }
    }

    /// `height` lifts the stone off the board, from 0 to 1.
    pub fn shadow(&mut self, stone: Area, height: f32, opacity: f32) {
        let area = stone.shifted(0.0, stone.w * (0.08 + 0.3 * height));
        self.picture.ellipse(area, Colour::INK.faded(0.35 * opacity));
    }

    /// A stone is drawn as the sprites are: ink, a shade, a flat face and one gleam.
    pub fn stone(&mut self, area: Area, colour: Colour, opacity: f32) {
        let (face, shade) = match colour.is_light() {
            true => (colour, colour.mix(Colour::rgb(0x6b5a8c), 0.3)),
            false => (colour.mix(Colour::rgb(0xbfb4ff), 0.13), colour),
        };
        let (edge, dot) = ((area.w / 18.0).max(1.0), area.w / 9.0);
        self.picture.ellipse(area, shade.faded(opacity));
        self.picture.ellipse(area.inset(dot * 0.8).shifted(-dot * 0.4, -dot * 0.6), face.faded(opacity));
        self.picture.ellipse(area, Colour::INK.faded(opacity)).outline(edge);
        let gleam = Area::new(area.x + 2.5 * dot, area.y + 1.7 * dot, 1.8 * dot, dot);
        self.picture.rectangle(gleam, face.mix(Colour::WHITE, 0.5).faded(opacity));
    }

    /// Paints a stone that is not on the board yet, or no longer.
    pub fn ghost(&mut self, point: Point, stone: Stone, opacity: f32) {
        self.stone(self.layout.spot(point, STONE), self.colour(stone.name()), opacity);
    }

    pub fn suggestion(&mut self, point: Point, stone: Stone) {
        self.picture.ellipse(self.layout.spot(point, 1.36), Colour::WHITE.faded(0.6));
        self.ghost(point, stone, 0.45);
        self.ring(point, 1.04, self.accent());
    }

    /// Moves that could follow in `game`, numbered from 1.
    pub fn sequence(&mut self, game: &Position, line: &[Point]) {
        for (index, &point) in line.iter().enumerate() {
            let stone = game.mover(game.moves().len() + index);
            self.ghost(point, stone, 0.62);
            self.number(point, index + 1, contrast(self.colour(stone.name())));
            if index == 0 {
                self.ring(point, 1.0, self.accent());
            }
        }
    }

    /// Paints a panel of the page's own colours.
    pub fn card(&mut self, area: Area, is_lit: bool) {
        let palette = self.display.palette;
        let edge = if is_lit { palette.accent } else { palette.line };
        self.picture.plate(area, palette.panel, edge, self.display.fit(2.0 * self.layout.scale));
    }

    pub fn number(&mut self, point: Point, number: usize, colour: Colour) {
        self.write(point, number.to_string(), 0.48, colour);
    }

    /// Writes up to three characters on a point, `height` spacings high where they fit a stone.
    pub fn write(&mut self, point: Point, text: String, height: f32, colour: Colour) {
        write_on_point(text, self.layout.spot(point, 1.0), height, colour, self.picture);
    }

    pub fn ring(&mut self, point: Point, width: f32, colour: Colour) {
        self.picture.ellipse(self.layout.spot(point, width), colour).outline((self.layout.spacing * 0.075).max(1.5));
    }

    pub fn cross(&mut self, point: Point) {
        let (Area { x, y, w, .. }, wood) = (self.layout.spot(point, 0.34), self.wood());
        let colour = if wood.is_light() { RED.mix(Colour::INK, 0.2) } else { RED.mix(Colour::WHITE, 0.5) };
        self.picture.ellipse(self.layout.spot(point, 0.7), wood);
        self.picture.line((x, y), (x + w, y + w), w * 0.32, colour);
        self.picture.line((x, y + w), (x + w, y), w * 0.32, colour);
    }

    /// Lights up the two lines through a point, which a finger cannot hide.
    pub fn crosshair(&mut self, point: Point) {
        let Layout { size, line_width, .. } = self.layout;
        let Point { column, row } = point;
        for (from, to) in [((0, row), (size - 1, row)), ((column, 0), (column, size - 1))] {
            let [from, to] = [from, to].map(|(column, row)| self.layout.at(Point::new(column, row)));
            self.picture.line(from, to, line_width + 1.5, self.accent().faded(0.8));
        }
    }

    /// Paints four corners around a point.
    pub fn cursor(&mut self, point: Point) {
        let ((x, y), spacing) = (self.layout.at(point), self.layout.spacing);
        let width = (spacing * 0.08).max(2.0);
        for (width, colour) in [(width + 2.0, contrast(self.accent()).faded(0.85)), (width, self.accent())] {
            for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                let at = |a: f32, b: f32| (x + across * a * spacing, y + down * b * spacing);
                self.picture.line(at(0.52, 0.52), at(0.28, 0.52), width, colour);
                self.picture.line(at(0.52, 0.52), at(0.52, 0.28), width, colour);
            }
        }
    }
}
