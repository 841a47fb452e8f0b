//! The picture of a scan: a part of the board, the walk over it, and a counter for each line.

use super::scan::{Scan, Verdict};
use crate::board::{Board, Stone};
use crate::paint::crop::Crop;
use crate::paint::layout::Layout;
use crate::paint::{Painter, RED, STONE, contrast};
use crate::point::{DIRECTIONS, Point};
use crate::renju::forbidden_points;
use arcade_core::Settings;
use arcade_core::text::Text;
use game_api::Sketch;
use picture::{Area, Colour, Display, LabelStyle};

const SIDE: f32 = 360.0;
const COUNTER_HEIGHT: f32 = 36.0;
const GAP: f32 = 8.0;
/// A finger can choose among this many lines on a phone.
const FEWEST_LINES: u8 = 9;
/// Each line has a colour that shows on wood and on any page.
const LINE_COLOURS: [u32; 4] = [0x1f74e0, 0x168a4f, 0x9a4be0, 0xd6408b];

pub struct Plan {
    settings: Settings,
    /// Points go by their indices in an array whose row 0 is the top one.
    has_indices: bool,
    size: u8,
    crop: Crop,
}

impl Plan {
    pub fn new(settings: Settings, has_indices: bool, board: &Board) -> Self {
        let stones: Vec<Point> = board.points().filter(|point| !board.is_free(*point)).collect();
        Self { settings, has_indices, size: board.size(), crop: Crop::square(&stones, FEWEST_LINES, board.size()) }
    }

    /// The board stays as it is under a finger. It shows more only for a point that was chosen in another way.
    pub fn make_room(&mut self, points: &[Point]) {
        let layout = self.layout(1.0);
        if !points.iter().all(|point| layout.shows(*point)) {
            self.crop = Crop::square(&[points, &layout.corners].concat(), FEWEST_LINES, self.size);
        }
    }

    pub fn size(&self) -> (f32, f32) {
        (SIDE, SIDE + GAP + COUNTER_HEIGHT)
    }

    fn layout(&self, ratio: f32) -> Layout {
        let display = Display { width: SIDE, height: SIDE, ratio, ..Display::default() };
        self.crop.layout(&display, self.has_indices || self.settings.is_on("coordinates"))
    }

    pub fn name(&self, point: Point) -> String {
        match self.has_indices {
            true => format!("({}, {})", point.column, (self.size - 1).wrapping_sub(point.row)),
            false => point.to_string(),
        }
    }

    pub fn point_at(&self, (x, y): (f32, f32)) -> Option<Point> {
        let layout = self.layout(1.0);
        let mut points = (0..self.size).flat_map(|row| (0..self.size).map(move |column| Point::new(column, row)));
        points.find(|&point| layout.shows(point) && layout.spot(point, 1.0).contains(x, y))
    }

    /// `scan` comes with its step. Without one, `board` is what shows.
    pub fn paint(
        &self,
        sketch: &mut Sketch,
        board: &Board,
        scan: Option<(&Scan, usize)>,
        marks_forbidden: bool,
        cursor: Option<Point>,
    ) {
        let (display, layout) = (sketch.display, self.layout(sketch.display.ratio));
        let painter = &mut Painter { settings: &self.settings, display: &display, layout, picture: sketch.picture };
        painter.picture.plate(layout.board, painter.wood(), display.palette.edge(), 2.0);
        match self.has_indices {
            true => painter.grid_named(Text::plain, |row| Text::plain(self.size - 1 - row)),
            false => painter.grid(),
        }
        if marks_forbidden {
            forbidden_points(board)
                .into_iter()
                .filter(|(point, _)| layout.shows(*point))
                .for_each(|(point, _)| painter.cross(point));
        }
        scan.into_iter().for_each(|(scan, step)| paint_walk(painter, scan, step));
        let board = scan.map_or(board, |(scan, _)| &scan.board);
        for (point, stone) in board.points().filter_map(|point| Some((point, board.get(point)?))) {
            painter.ghost(point, stone, 1.0);
        }
        scan.into_iter().for_each(|(scan, step)| paint_findings(painter, scan, step));
        cursor.into_iter().for_each(|point| painter.cursor(point));
        paint_counters(sketch, scan);
    }
}

/// Gives where a point this many steps along a line lies, or the board's rim if that is nearer.
fn place(layout: &Layout, from: Point, line: usize, steps: i8) -> (f32, f32) {
    let ((x, y), (right, up)) = (layout.at(from), DIRECTIONS[line]);
    let is_shown = layout.shows(from.step((right, up), steps));
    let reach = layout.spacing * (f32::from(steps) - if is_shown { 0.0 } else { 0.38 * f32::from(steps.signum()) });
    (x + f32::from(right) * reach, y - f32::from(up) * reach)
}

/// Paints the bands that lie under the stones.
fn paint_walk(painter: &mut Painter, scan: &Scan, step: usize) {
    let layout = painter.layout;
    let band = |painter: &mut Painter, ends: [Point; 2], colour: Colour| {
        painter.picture.line(layout.at(ends[0]), layout.at(ends[1]), layout.spacing * 1.14, colour);
    };
    match &scan.verdict {
        Verdict::Wins(line) if step > scan.looks.len() => band(painter, [line[0], line[line.len() - 1]], RED),
        Verdict::Forbidden(_, threats) if step > scan.looks.len() => {
            threats.iter().for_each(|threat| band(painter, threat.ends, RED.faded(0.45)));
        }
        _ => {
            let looks = &scan.looks[..step.min(scan.looks.len())];
            let present = scan.looks.get(step.wrapping_sub(1)).map(|look| look.line);
            // Each way is drawn once, as far as its walk has come.
            for (index, look) in
                looks.iter().enumerate().filter(|(index, look)| !look.counts || index + 1 == looks.len())
            {
                let is_lit = present.is_none_or(|line| line == look.line) || index + 1 == looks.len();
                let colour = Colour::rgb(LINE_COLOURS[look.line]).faded(if is_lit { 0.85 } else { 0.3 });
                let end = place(&layout, scan.point, look.line, look.steps);
                painter.picture.line(layout.at(scan.point), end, layout.spacing * 0.2, colour);
            }
        }
    }
}

/// Paints what lies on the stones: the count so far, and the point that is being looked at.
fn paint_findings(painter: &mut Painter, scan: &Scan, step: usize) {
    let (layout, ink) = (painter.layout, contrast(painter.colour(scan.stone.name())));
    let present = scan.looks.get(step.wrapping_sub(1));
    let counts = scan.counts(usize::MAX);
    // The verdict numbers the longest row.
    let line = present.map_or_else(|| (0..4).rev().max_by_key(|line| counts[*line]).unwrap_or(0), |look| look.line);
    let counted = scan.looks.iter().take(step).filter(|look| look.counts && look.line == line);
    if let (Verdict::Forbidden(_, threats), true) = (&scan.verdict, step > scan.looks.len()) {
        for &point in threats.iter().flat_map(|threat| &threat.completions).filter(|point| layout.shows(**point)) {
            painter.ring(point, 0.6, RED);
        }
        return painter.cross(scan.point);
    }
    for (number, point) in (1..).zip([scan.point].into_iter().chain(counted.map(|look| scan.point_of(*look)))) {
        painter.number(point, number, ink);
    }
    painter.ring(scan.point, STONE + 0.16, if scan.stone == Stone::Black { Colour::WHITE } else { Colour::INK });
    if let Some(look) = present {
        let side = layout.spacing * if layout.shows(scan.point_of(*look)) { 1.16 } else { 0.34 };
        let (x, y) = place(&layout, scan.point, look.line, look.steps);
        let colour = Colour::rgb(LINE_COLOURS[look.line]);
        painter.picture.ellipse(Area::around(x, y, side, side), colour).outline(3.0);
    }
}

fn paint_counters(sketch: &mut Sketch, scan: Option<(&Scan, usize)>) {
    let counts = scan.map_or([None; 4], |(scan, step)| scan.counts(step));
    let present = scan.and_then(|(scan, step)| scan.looks.get(step.wrapping_sub(1))).map(|look| look.line);
    let width = (SIDE - 3.0 * GAP) / 4.0;
    for (line, (right, up)) in DIRECTIONS.into_iter().enumerate() {
        let area = Area::new(line as f32 * (width + GAP), SIDE + GAP, width, COUNTER_HEIGHT);
        let (colour, (x, y)) = (Colour::rgb(LINE_COLOURS[line]), area.centre());
        match present == Some(line) || (present.is_none() && counts[line] >= Some(5)) {
            true => sketch.highlight(area, 6.0, colour),
            false => sketch.panel(area),
        }
        let reach = if right * up == 0 { 11.0 } else { 8.5 };
        for sign in [reach, -reach] {
            sketch.arrow((x - 16.0, y), (x - 16.0 + sign * f32::from(right), y - sign * f32::from(up)), 5.0, colour);
        }
        let (count, opacity) = counts[line].map_or((Text::plain("?"), 0.45), |count| (Text::plain(count), 1.0));
        sketch.words(count, (x + 17.0, y), 20.0, sketch.ink(opacity)).style(LabelStyle::Figure);
    }
}
