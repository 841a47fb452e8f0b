//! Where the board and its panels go on a canvas of any size.

use crate::piece::Piece;
use crate::reading::HEADROOM;
use crate::tuning::{COLUMNS, PREVIEWS, VISIBLE_ROWS};
use crate::{Blocks, Variant};
use game_api::Subject;
use picture::{Area, Display};

/// These are the rows above a modern board in which pieces appear.
pub const ENTRY_ROWS: i8 = 2;

/// This is the room for seven digits at the smallest size of text.
pub const NARROWEST_PANEL: f32 = 54.0;
/// With a lower board than this, one column is too short for all the panels.
const LEAST_HEIGHT_FOR_ONE_COLUMN: f32 = 217.8;
/// A study or a task leaves out empty rows rather than have smaller cells than this.
const COMFORTABLE_PITCH: f32 = 24.0;
/// This is the least pitch for a thumb. The margin and a column of panels give way to it.
pub const THUMB_PITCH: f32 = 19.0;
/// Free practice gives up rows for that pitch, down to this many.
const FEWEST_FREE_ROWS: i8 = 13;
/// The rim takes this many cells, and with a margin this many.
pub const RIM_CELLS: f32 = 0.5;
pub const BORDER_ROWS: f32 = 0.9;

/// Gives the pitch at which `rows` fill `height`.
pub fn pitch_down(height: f32, rows: f32) -> f32 {
    (height / (rows + BORDER_ROWS)).max((height / (rows + RIM_CELLS)).min(THUMB_PITCH))
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// These are the cells, with the entry rows.
    pub grid: Area,
    /// This is how many of a modern board's rows are shown below the entry rows.
    pub rows: i8,
    /// This is the distance from one cell to the next, of which `gap` is empty.
    pub pitch: f32,
    pub gap: f32,
    /// This is the border around the cells.
    pub rim: f32,
    /// These are the columns beside a modern board. On a narrow canvas they are one and the same.
    pub left: Area,
    pub right: Area,
    /// This is the size of captions.
    pub text: f32,
}

impl Layout {
    pub fn new(subject: &Subject) -> Self {
        let game = Blocks::of(subject.session);
        if game.is_classic() {
            let board = &game.position.board;
            Self::classic(
                subject.display,
                board.columns.into(),
                board.rows.into(),
                subject.settings.number("gap") as f32,
            )
        } else if subject.settings.mode.is_shared() {
            Self::half(subject.display)
        } else if game.variant == Variant::Versus {
            Self::versus(subject.display)[0]
        } else {
            // With no gravity, a few empty rows are worth less than cells that a thumb can hit.
            let (in_use, is_free) =
                (game.rows_in_use(), game.variant == Variant::Practice && game.setup.study.is_none());
            let fewest = (game.position.board.height() + HEADROOM).max(FEWEST_FREE_ROWS).min(in_use);
            let fewest = if is_free { fewest } else { in_use };
            let mut layouts = (fewest..=in_use).rev().map(|rows| Self::modern(subject.display, rows));
            layouts.find(|layout| layout.pitch >= THUMB_PITCH).unwrap_or_else(|| Self::modern(subject.display, in_use))
        }
    }

    fn classic(display: &Display, columns: f32, rows: f32, gap: f32) -> Self {
        let rim = display.snap((display.width.min(display.height) / 70.0).max(3.0));
        let text = (display.height / 40.0).max(11.0);
        let footer = 2.8 * text;
        let (width, height) = (display.width - 4.0 * rim, display.height - 3.0 * rim - footer);
        // On a small canvas the gaps give way before the cells vanish.
        let gap = display.snap(gap.min((width / columns).min(height / rows) / 3.0));
        let side = |length: f32, count: f32| (length - (count - 1.0) * gap) / count;
        let pitch = display.fit(side(width, columns).min(side(height, rows))) + gap;
        let (w, h) = (columns * pitch - gap, rows * pitch - gap);
        let (x, y) = ((display.width - w) / 2.0, (display.height - footer - h + rim) / 2.0);
        let grid = Area::new(display.snap(x), display.snap(y), w, h);
        Self { grid, rows: VISIBLE_ROWS, pitch, gap, rim, left: Area::default(), right: Area::default(), text }
    }

    pub fn modern(display: &Display, least_rows: i8) -> Self {
        let columns = f32::from(COLUMNS);
        let pitch_across = |panels: f32| {
            let cells = columns + RIM_CELLS + 0.4 * panels;
            // On a phone held upright the width is what limits the board, so a single column is as slim as it can be.
            let panel = if panels == 1.0 { 1.8 } else { 2.75 };
            (display.width / (cells + panel * panels)).min((display.width - panels * NARROWEST_PANEL) / cells)
        };
        let wanted = pitch_across(2.0).clamp(pitch_across(1.0).min(THUMB_PITCH), COMFORTABLE_PITCH);
        let fitting = (display.height / wanted - BORDER_ROWS) as i8;
        let shown = fitting.saturating_sub(ENTRY_ROWS).max(least_rows).min(VISIBLE_ROWS);
        let rows = f32::from(shown + ENTRY_ROWS);
        let pitch_beside = |panels: f32| display.fit(pitch_across(panels).min(pitch_down(display.height, rows)));
        let enough = if pitch_beside(2.0) < THUMB_PITCH { 1.0 } else { 1.05 } * pitch_beside(2.0);
        // A short column loses figures, which is better than a board that two columns squeeze.
        let short = (LEAST_HEIGHT_FOR_ONE_COLUMN / rows).min(2.0 * pitch_beside(2.0));
        let single = pitch_beside(1.0) > short.max(enough);
        let panels = if single { 1.0 } else { 2.0 };
        let pitch = pitch_beside(panels);
        let (gap, rim) = (display.fit(pitch / 18.0), display.fit(pitch / 4.0));
        let (w, h) = (columns * pitch - gap, rows * pitch - gap);

        let room = (display.width - w - 2.5 * rim) / panels;
        let widest = (pitch * if single { 3.2 } else { 4.8 }).max(1.3 * NARROWEST_PANEL);
        let width = display.fit((room - 1.3 * rim).min(widest));
        let apart = display.fit(rim + (room - width - 0.4 * rim).min(2.0 * rim));
        let x = (display.width - w - if single { apart + width - rim } else { 0.0 }) / 2.0;
        let grid = Area::new(display.snap(x), display.snap((display.height - h) / 2.0), w, h);
        let right = Area::new(grid.x + w + apart, grid.y - rim, width, h + 2.0 * rim);
        let left = if single { right } else { Area { x: grid.x - apart - width, ..right } };
        Self { grid, rows: shown, pitch, gap, rim, left, right, text: (width / 10.0).max(11.0) }
    }

    pub fn has_one_column(&self) -> bool {
        self.left == self.right
    }

    /// Tells how many rows lower than its place `piece` is drawn. One above the rows that are shown waits at their top.
    pub fn lowering(&self, piece: Piece) -> i8 {
        (piece.y - Piece::new(piece.kind).entering(COLUMNS, self.rows).y).min(VISIBLE_ROWS - self.rows).max(0)
    }

    /// Gives a cell, perhaps on its way between two rows.
    pub fn cell(&self, column: i8, row: f32) -> Area {
        let side = self.pitch - self.gap;
        let bottom = self.grid.y + self.grid.h - row * self.pitch;
        Area::new(self.grid.x + f32::from(column) * self.pitch, bottom - side, side, side)
    }

    /// Gives the side of a cell of the held and coming pieces.
    pub fn preview_pitch(&self) -> f32 {
        // Sharing a column, they leave two fifths of it to the figures.
        let shared = (0.6 * self.left.h - 2.0 * self.heading()) / (2.8 * PREVIEWS as f32 + 3.6);
        let apart = (self.pitch * 0.85).min((self.right.h - self.heading()) / (2.8 * PREVIEWS as f32 + 0.4));
        (self.left.w / 5.2).min(if self.has_one_column() { shared } else { apart })
    }

    /// Gives the height of a caption at the top of a panel.
    pub fn heading(&self) -> f32 {
        (1.7 * self.text).round()
    }

    /// Gives the space between two panels.
    pub fn spacing(&self) -> f32 {
        (1.5 * self.rim).round()
    }

    pub fn hold(&self) -> Area {
        Area { h: (self.heading() + 3.2 * self.preview_pitch()).round(), ..self.left }
    }

    pub fn next(&self) -> Area {
        let y = self.right.y + if self.has_one_column() { self.hold().h + self.spacing() } else { 0.0 };
        Area { y, h: (self.heading() + (2.8 * PREVIEWS as f32 + 0.4) * self.preview_pitch()).round(), ..self.right }
    }

    /// Gives what the held and coming pieces leave of the left column, and of the right.
    pub fn below_pieces(&self) -> [Area; 2] {
        [if self.has_one_column() { self.next() } else { self.hold() }, self.next()].map(|panel| {
            let y = panel.y + panel.h + self.spacing();
            Area { y, h: self.right.y + self.right.h - y, ..panel }
        })
    }
}
