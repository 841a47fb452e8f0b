//! Where the two boards of a match go: all in a row, or on a narrow canvas with the rival's under the panels.

use super::layout::{BORDER_ROWS, ENTRY_ROWS, Layout, NARROWEST_PANEL, THUMB_PITCH, pitch_down};
use crate::tuning::{COLUMNS, VISIBLE_ROWS};
use picture::{Area, Display};

/// These widths are in cells: a well with its rim and its meter, and the same with a margin.
const WELL_WIDTH: f32 = COLUMNS as f32 + 1.1;
const WELL_ROWS: f32 = (VISIBLE_ROWS + ENTRY_ROWS) as f32;
const WELL_HEIGHT: f32 = WELL_ROWS + BORDER_ROWS;
/// In a row, the rival's cells are at least this share of the player's.
const LEAST_SHARE: f32 = 0.6;
/// These lengths are in CSS pixels: the rival's name, the space between two parts, and the least that five previews
/// need.
const NAME_HEIGHT: f32 = 17.0;
const SPACE: f32 = 4.0;
const LOWEST_PANELS: f32 = 150.0;
/// A column with no figures in it can be this narrow, if it is at least this high.
const SLIM_COLUMN: (f32, f32) = (47.0, 320.0);

impl Layout {
    /// Gives the player's layout, and the rival's, which has no panels.
    pub fn versus(display: &Display) -> [Self; 2] {
        // The player's own cells count for more.
        let worth = |[players, rival]: &[Self; 2]| players.pitch * players.pitch * rival.pitch;
        let (row, stacked) = (Self::in_a_row(display), Self::stacked(display));
        let roomy = if worth(&stacked) > worth(&row) { stacked } else { row };
        let slim = Self::slim(display);
        let is_cramped = roomy[0].pitch < slim[0].pitch.min(THUMB_PITCH) && display.height >= SLIM_COLUMN.1;
        if is_cramped { slim } else { roomy }
    }

    /// Lays out one player's half of a shared canvas, with room for the name above and the meter to the left.
    pub fn half(display: &Display) -> Self {
        let (left, top) =
            (display.snap((display.width / 24.0).max(8.0)), display.snap(NAME_HEIGHT.max(display.height / 30.0)));
        let inner = Display { width: display.width - left - SPACE, height: display.height - top, ..*display };
        let layout = Self::modern(&inner, VISIBLE_ROWS);
        let [grid, right] = [layout.grid, layout.right].map(|area| area.shifted(left, top));
        let left = if layout.has_one_column() {
            right
        } else {
            layout.left.shifted(left - display.snap(0.6 * layout.pitch), top)
        };
        Self { grid, left, right, ..layout }
    }

    /// Lays out a well with the bottom left corner of its meter at this point.
    fn well(display: &Display, pitch: f32, x: f32, bottom: f32) -> Self {
        let (gap, rim) = (display.fit(pitch / 18.0), display.fit(pitch / 4.0));
        let (w, h) = (f32::from(COLUMNS) * pitch - gap, f32::from(VISIBLE_ROWS + ENTRY_ROWS) * pitch - gap);
        let grid = Area::new(display.snap(x + 0.6 * pitch + rim), display.snap(bottom - rim - h), w, h);
        let (left, right) = Default::default();
        Self { grid, rows: VISIBLE_ROWS, pitch, gap, rim, left, right, text: (pitch * 0.45).max(11.0) }
    }

    fn with_panels(self, display: &Display, [left, right]: [f32; 2], width: f32, height: f32) -> Self {
        let panel = |x: f32| Area::new(display.snap(x), self.grid.y - self.rim, width, height);
        Self { left: panel(left), right: panel(right), text: (width / 10.0).max(11.0), ..self }
    }

    fn in_a_row(display: &Display) -> [Self; 2] {
        let (room, wells) = (display.width - 5.0 * SPACE, (1.0 + LEAST_SHARE) * WELL_WIDTH);
        let across = (room / (wells + 5.2)).min((room - 2.0 * NARROWEST_PANEL) / wells);
        let pitch = display.fit(across.min(pitch_down(display.height, WELL_ROWS)));
        let for_panels = (room - 2.0 * WELL_WIDTH * pitch) / 2.0;
        let panel = display.fit(for_panels.min(4.0 * pitch).max(2.6 * pitch).max(NARROWEST_PANEL));
        let (own_width, height) = (WELL_WIDTH * pitch, (WELL_HEIGHT - 0.4) * pitch);
        let rival_pitch = ((room - own_width - 2.0 * panel) / WELL_WIDTH).min((height - NAME_HEIGHT) / WELL_HEIGHT);
        let rival_pitch = display.fit(rival_pitch);
        let spare = room - own_width - 2.0 * panel - WELL_WIDTH * rival_pitch;
        let (space, apart) = (SPACE + (spare / 8.0).min(0.3 * pitch), (spare / 3.0).min(1.5 * pitch));
        let x = SPACE + (spare - apart) / 2.0 - 1.5 * (space - SPACE);
        let (right, bottom) = (x + panel + own_width + 2.0 * space, (display.height + height) / 2.0);
        let players = Self::well(display, pitch, x + panel + space, bottom);
        let rival = Self::well(display, rival_pitch, right + panel + space + apart, bottom);
        [players.with_panels(display, [x, right], panel, players.grid.h + 2.0 * players.rim), rival]
    }

    fn stacked(display: &Display) -> [Self; 2] {
        let room = display.width - 4.0 * SPACE;
        let across = (room / (WELL_WIDTH + 5.2)).min((room - 2.0 * NARROWEST_PANEL) / WELL_WIDTH);
        let pitch = display.fit(across.min(pitch_down(display.height, WELL_ROWS)));
        let (own_width, height) = (WELL_WIDTH * pitch, (WELL_HEIGHT - 0.4) * pitch);
        let panel = display.fit(((room - own_width) / 2.0).min(4.0 * pitch).max(NARROWEST_PANEL));
        let (column, panels) = (2.0 * panel + SPACE, (0.4 * height).max(LOWEST_PANELS).min(height).round());
        let rival_pitch = display.fit((column / WELL_WIDTH).min((height - panels - NAME_HEIGHT) / WELL_HEIGHT));
        let (x, bottom) = ((display.width - own_width - SPACE - column) / 2.0, (display.height + height) / 2.0);
        let left = x + own_width + SPACE;
        let players =
            Self::well(display, pitch, x, bottom).with_panels(display, [left, left + panel + SPACE], panel, panels);
        [players, Self::well(display, rival_pitch, left + (column - WELL_WIDTH * rival_pitch) / 2.0, bottom)]
    }

    /// The panels share one column, with the rival's board where the figures would be.
    fn slim(display: &Display) -> [Self; 2] {
        let room = display.width - SPACE;
        let pitch = display.fit(((room - SLIM_COLUMN.0) / WELL_WIDTH).min(pitch_down(display.height, WELL_ROWS)));
        let (own_width, height) = (WELL_WIDTH * pitch, (WELL_HEIGHT - 0.4) * pitch);
        let column = display.fit((room - own_width).min(4.0 * pitch));
        let rival_pitch = display.fit((column / WELL_WIDTH).min((0.35 * height - NAME_HEIGHT) / WELL_HEIGHT));
        let (x, bottom) = ((room + SPACE / 2.0 - own_width - column) / 2.0, (display.height + height) / 2.0);
        let left = x + own_width + SPACE / 2.0;
        let players = Self::well(display, pitch, x, bottom).with_panels(display, [left; 2], column, height);
        [players, Self::well(display, rival_pitch, left + (column - WELL_WIDTH * rival_pitch) / 2.0, bottom)]
    }

    /// Gives the bar that shows waiting garbage, as high as the visible rows.
    pub fn meter(&self) -> Area {
        let h = f32::from(VISIBLE_ROWS) * self.pitch;
        Area::new(self.grid.x - self.rim - 0.6 * self.pitch, self.grid.y + self.grid.h - h, 0.45 * self.pitch, h)
    }
}
