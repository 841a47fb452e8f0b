//! The board as both explorables read it, paint it and let a piece be dragged on it.

use crate::board::{Board, EMPTY};
use crate::dealer::parse_queue;
use crate::paint::tiles;
use crate::piece::{Kind, Piece};
use crate::setup::{BOARD, QUEUE};
use arcade_core::address::Address;
use arcade_core::text::{Text, text};
use arcade_core::{SettingError, Settings, Spec};
use game_api::{Grip, Knob, Sketch};
use picture::{Area, Colour};

/// The walls and the floor are this thick.
pub const RIM: f32 = 5.0;

/// Gives the settings that Classic would take from this address, whichever mode it names.
pub fn classic_settings(spec: &'static Spec, address: &Address) -> Result<Settings, SettingError> {
    Settings::parse(spec, &[&address.parameters[..], &[("mode".into(), "classic".into())]].concat())
}

pub fn board_of(address: &Address, columns: i8, rows: i8) -> Result<Board, SettingError> {
    let text = address.value_of(&BOARD)?;
    let accepts = || text!("explain.accepts.board").arg(rows.min(crate::tuning::VISIBLE_ROWS)).arg(columns);
    Board::parse_sized(&text, columns, rows).ok_or_else(|| SettingError::new(BOARD.name, &text, accepts()))
}

pub fn queue_of(address: &Address) -> Result<Vec<Kind>, SettingError> {
    let text = address.value_of(&QUEUE)?;
    parse_queue(&text).ok_or_else(|| SettingError::new(QUEUE.name, &text, text!("blocks.accepts.queue")))
}

pub fn button(name: &str, glyph: &'static str) -> Knob {
    Knob::button(name, glyph, text!("blocks.button.{}", name))
}

/// Gives the moves that bring a piece nearest to a place this many columns right and rows up, and then the
/// move that the board refuses, if one is left.
pub fn moves_towards(board: &Board, mut piece: Piece, (right, up): (i8, i8)) -> (Vec<String>, Option<String>) {
    let (goal, mut moves) = (piece.moved(right, up), Vec::new());
    loop {
        let (across, rise) = ((goal.x - piece.x).signum(), (goal.y - piece.y).signum());
        let ways =
            [(across, 0, if across < 0 { "left" } else { "right" }), (0, rise, if rise < 0 { "down" } else { "up" })];
        let mut ways = ways.into_iter().filter(|(right, up, _)| (*right, *up) != (0, 0));
        let Some((right, up, name)) = ways.clone().find(|(right, up, _)| board.fits(piece.moved(*right, *up))) else {
            return (moves, ways.next().map(|(.., name)| name.into()));
        };
        piece = piece.moved(right, up);
        moves.push(name.into());
    }
}

pub struct Well {
    /// This is the inside of the walls.
    pub area: Area,
    pub pitch: f32,
    screen: Colour,
    colours: [u32; 8],
}

impl Well {
    pub fn new(settings: &Settings, colours: [u32; 8], top: f32, (columns, rows): (i8, i8), pitch: f32) -> Self {
        let area = Area::new(RIM, top, f32::from(columns) * pitch, f32::from(rows) * pitch);
        Self { area, pitch, screen: Colour::rgb(settings.colour("well").unwrap_or_default()), colours }
    }

    pub fn colour(&self, value: u8) -> Colour {
        Colour::rgb(self.colours[usize::from(value) - 1])
    }

    /// Gives the colour that shows best on the well.
    pub fn glow(&self) -> Colour {
        if self.screen.is_light() { Colour::INK } else { Colour::WHITE }
    }

    pub fn cell(&self, (x, y): (i8, i8)) -> Area {
        let Area { x: left, y: top, h, .. } = self.area;
        Area::new(left + f32::from(x) * self.pitch, top + h - f32::from(y + 1) * self.pitch, self.pitch, self.pitch)
    }

    /// Gives the square that a piece turns in.
    pub fn square(&self, piece: Piece) -> Area {
        let side = piece.kind.side();
        Area {
            w: f32::from(side) * self.pitch,
            h: f32::from(side) * self.pitch,
            ..self.cell((piece.x, piece.y + side - 1))
        }
    }

    /// Gives the part of an area that lies on the well or its walls.
    pub fn shown(&self, area: Area) -> Area {
        area.within(self.area.inset(-RIM))
    }

    pub fn grip(&self, piece: Piece) -> Grip {
        Grip { area: self.area, at: self.square(piece).centre() }
    }

    /// Gives how many columns right and rows up of the piece a place lies.
    pub fn distance(&self, piece: Piece, (x, y): (f32, f32)) -> (i8, i8) {
        let (from_x, from_y) = self.square(piece).centre();
        let cells = |length: f32| (length / self.pitch).round().clamp(-40.0, 40.0) as i8;
        (cells(x - from_x), cells(from_y - y))
    }

    pub fn block(&self, sketch: &mut Sketch, area: Area, value: u8) {
        let (area, lip) = (area.inset(0.4), area.w / 7.0);
        tiles::block(sketch.picture, area, self.colour(value), lip);
        tiles::gleam(sketch.picture, area, lip);
    }

    pub fn piece(&self, sketch: &mut Sketch, piece: Piece) {
        let cells = piece.cells().map(|cell| self.cell(cell));
        cells
            .into_iter()
            .filter(|area| area.y >= self.area.y - 1.0)
            .for_each(|area| self.block(sketch, area, piece.colour));
    }

    /// Paints the walls and the settled cells, apart from those of one row.
    pub fn paint(&self, sketch: &mut Sketch, board: &Board, hidden_row: Option<i8>) {
        let Area { x, y, w, h } = self.area;
        sketch.picture.rectangle(self.area.inset(-RIM), Colour::rgb(0x6f69a8)).rounded(RIM);
        sketch.picture.rectangle(self.area, self.screen);
        let lines =
            |length: f32| (1..(length / self.pitch).round() as u8).map(|line| f32::from(line) * self.pitch - 0.4);
        let strips = lines(w)
            .map(|across| Area::new(x + across, y, 0.8, h))
            .chain(lines(h).map(|down| Area::new(x, y + down, w, 0.8)));
        strips.for_each(|strip| _ = sketch.picture.rectangle(strip, self.glow().faded(0.09)));
        for y in (0..board.height()).filter(|y| Some(*y) != hidden_row) {
            for (x, &value) in (0..).zip(board.row(y)).filter(|(_, value)| **value != EMPTY) {
                self.block(sketch, self.cell((x, y)), value);
            }
        }
    }

    /// Outlines a place that a piece cannot take, and marks these cells as the cause.
    pub fn refusal(&self, sketch: &mut Sketch, wanted: Piece, is_cause: impl Fn((i8, i8)) -> bool) {
        for cell in wanted.cells() {
            let area = self.shown(self.cell(cell));
            if !is_cause(cell) {
                sketch.highlight(area.inset(0.5), 1.0, self.glow().faded(0.85));
                continue;
            }
            sketch.picture.rectangle(area, Sketch::REFUSED);
            if area.w.min(area.h) > 2.0 * RIM {
                sketch.cross(area.centre(), self.pitch * 0.22, Colour::WHITE);
            }
        }
    }
}

/// Gives a board's filled rows in words.
pub fn rows_in_words(board: &Board) -> Text {
    let filled = |y| board.row(y).iter().filter(|value| **value != EMPTY).count().to_string();
    match board.height() {
        0 => text!("explain.board.empty"),
        height => text!("explain.board.rows").arg((0..height).map(filled).collect::<Vec<_>>().join(", ")),
    }
}
