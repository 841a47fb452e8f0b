//! The part of the board that a diagram shows, and its place in the picture.

use super::layout::Layout;
use crate::point::Point;
use picture::Display;

/// Fewer lines than this do not look like a board.
const FEWEST_LINES: u8 = 7;
/// This room lies around the outermost lines, in spacings.
const BORDER: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Crop {
    size: u8,
    /// These are the bottom left and top right crossings.
    corners: [Point; 2],
}

impl Crop {
    /// Crops to `points`, and `margin` lines around them. With no points it is the whole board.
    pub fn around(points: &[Point], margin: u8, size: u8) -> Self {
        let span = |coordinate: fn(&Point) -> u8, fewest: u8| {
            let all = || points.iter().map(coordinate).filter(|&line| line < size);
            let (mut low, mut high) = (all().min().unwrap_or(0), all().max().unwrap_or(size - 1));
            let mut grown = 0;
            while grown < margin || high - low + 1 < fewest {
                (low, high, grown) = (low.saturating_sub(1), (high + 1).min(size - 1), grown + 1);
            }
            // Cutting off one line saves little, and hides how near the edge is.
            (if low == 1 { 0 } else { low }, if high == size - 2 { size - 1 } else { high })
        };
        // Neither side is much shorter than the other, since a tall strip would fill a phone's screen.
        let (bottom, top) = span(|point| point.row, FEWEST_LINES);
        let (left, right) = span(|point| point.column, FEWEST_LINES.max((top - bottom + 1) * 4 / 5));
        let (bottom, top) = span(|point| point.row, FEWEST_LINES.max((right - left).div_ceil(2)));
        Self { size, corners: [Point::new(left, bottom), Point::new(right, top)] }
    }

    /// Crops to a square of at least `fewest` lines, with one to spare around `points` where the board has it.
    pub fn square(points: &[Point], fewest: u8, size: u8) -> Self {
        let span = |coordinate: fn(&Point) -> u8| {
            let all = || points.iter().map(coordinate);
            (all().min().unwrap_or(size / 2), all().max().unwrap_or(size / 2))
        };
        let spans = [span(|point| point.column), span(|point| point.row)];
        let lines = spans.iter().map(|(low, high)| high - low + 3).fold(fewest, u8::max).min(size);
        let [left, bottom] = spans.map(|(low, high)| ((low + high + 1).saturating_sub(lines) / 2).min(size - lines));
        Self { size, corners: [Point::new(left, bottom), Point::new(left + lines - 1, bottom + lines - 1)] }
    }

    /// Gives the room for coordinates, in spacings. It grows with the columns, so that they stay legible in a narrow
    /// figure.
    fn gutter(self, has_coordinates: bool) -> f32 {
        let columns = f32::from(self.corners[1].column - self.corners[0].column);
        if has_coordinates { (columns * 0.065).max(0.55) } else { 0.0 }
    }

    /// Gives the width and the height, in spacings.
    pub fn extent(self, has_coordinates: bool) -> (f32, f32) {
        let ([low, high], around) = (self.corners, 2.0 * BORDER + self.gutter(has_coordinates));
        (f32::from(high.column - low.column) + around, f32::from(high.row - low.row) + around)
    }

    pub fn layout(self, display: &Display, has_coordinates: bool) -> Layout {
        let ((width, height), gutter) = (self.extent(has_coordinates), self.gutter(has_coordinates));
        let spacing = (display.width / width).min(display.height / height);
        let ([low, _], near) = (self.corners, BORDER + gutter);
        Layout {
            size: self.size,
            corners: self.corners,
            board: display.area(),
            origin: ((near - f32::from(low.column)) * spacing, display.height - (near - f32::from(low.row)) * spacing),
            spacing,
            line_width: display.fit(spacing / 26.0),
            lettering: has_coordinates.then(|| (spacing * 0.38).max(11.0).min(spacing * gutter * 0.85)),
            panel: None,
            scale: 1.0,
        }
    }
}
