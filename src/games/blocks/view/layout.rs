//! Where the board and its panels go on a canvas of any size.

use crate::games::blocks::Blocks;
use crate::games::blocks::tuning::{COLUMNS, VISIBLE_ROWS};
use crate::stage::{Area, Display, Scene};

/// The rows above a modern board in which pieces appear.
pub const ENTRY_ROWS: i8 = 2;

/// Room for seven digits at the smallest size of text.
const NARROWEST_PANEL: f32 = 54.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The cells, with the entry rows.
    pub grid: Area,
    /// From one cell to the next, of which `gap` is empty.
    pub pitch: f32,
    pub gap: f32,
    /// The border around the cells.
    pub rim: f32,
    /// The columns beside a modern board.
    pub left: Area,
    pub right: Area,
    /// The size of captions.
    pub text: f32,
}

impl Layout {
    pub fn new(scene: &Scene) -> Self {
        let game: &Blocks = scene.session.state();
        if game.is_classic() {
            let board = &game.position.board;
            Self::classic(scene.display, board.columns.into(), board.rows.into(), scene.settings.number("gap") as f32)
        } else {
            Self::modern(scene.display)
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
        Self { grid, pitch, gap, rim, left: Area::default(), right: Area::default(), text }
    }

    fn modern(display: &Display) -> Self {
        let (columns, rows) = (f32::from(COLUMNS), f32::from(VISIBLE_ROWS + ENTRY_ROWS));
        let across = (display.width / (columns + 6.6)).min((display.width - 2.0 * NARROWEST_PANEL) / (columns + 1.6));
        let pitch = display.fit(across.min(display.height / (rows + 0.9)));
        let (gap, rim) = (display.fit(pitch / 18.0), display.fit(pitch / 4.0));
        let (w, h) = (columns * pitch - gap, rows * pitch - gap);
        let grid = Area::new(display.snap((display.width - w) / 2.0), display.snap((display.height - h) / 2.0), w, h);
        let width = display.fit((grid.x - 3.0 * rim).min((4.8 * pitch).max(1.3 * NARROWEST_PANEL)));
        let apart = display.snap(rim + ((grid.x - rim - width) / 2.0).min(2.0 * rim));
        let left = Area::new(grid.x - apart - width, grid.y - rim, width, h + 2.0 * rim);
        let right = Area { x: grid.x + w + apart, ..left };
        Self { grid, pitch, gap, rim, left, right, text: (width / 10.0).max(11.0) }
    }

    /// A cell, perhaps on its way between two rows.
    pub fn cell(&self, column: i8, row: f32) -> Area {
        let side = self.pitch - self.gap;
        let bottom = self.grid.y + self.grid.h - row * self.pitch;
        Area::new(self.grid.x + f32::from(column) * self.pitch, bottom - side, side, side)
    }

    /// The side of a cell of the held and coming pieces.
    pub fn preview_pitch(&self) -> f32 {
        (self.left.w / 5.2).min(self.pitch * 0.85)
    }

    /// The height of a caption at the top of a panel.
    pub fn heading(&self) -> f32 {
        (1.7 * self.text).round()
    }

    pub fn hold(&self) -> Area {
        Area { h: (self.heading() + 3.2 * self.preview_pitch()).round(), ..self.left }
    }
}
