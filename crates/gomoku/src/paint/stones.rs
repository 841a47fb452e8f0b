//! The stones of a position, at rest or on their way.

use super::marks;
use super::painter::{Painter, RED, STONE, contrast};
use crate::board::Stone;
use crate::point::Point;
use crate::position::Position;
use arcade_core::study::Mark;
use picture::{Area, Colour};

const FALL_MS: f32 = 130.0;
const RIPPLE_MS: f32 = 320.0;
const LIFT_MS: f32 = 200.0;
/// This time passes between the red band reaching one winning stone and the next.
const WAVE_MS: f32 = 70.0;
const TURN_MS: f32 = 280.0;
const CELEBRATION_MS: f32 = 1200.0;

/// This is how the position last changed, and how long ago.
pub struct Motion {
    pub elapsed: f32,
    pub landing: Option<Point>,
    pub lifted: Vec<(Point, Stone)>,
    pub forbidden: Vec<Point>,
}

impl Motion {
    pub fn at_rest(game: &Position) -> Self {
        Self { elapsed: f32::MAX, landing: None, lifted: Vec::new(), forbidden: game.forbidden() }
    }

    /// Tells how long a change takes to come to rest.
    pub fn length_ms(has_won: bool) -> f32 {
        if has_won { CELEBRATION_MS } else { FALL_MS + RIPPLE_MS }
    }
}

/// Tells how far `elapsed` is through `length`, from 0 to 1.
fn progress(elapsed: f32, length: f32) -> f32 {
    (elapsed / length).clamp(0.0, 1.0)
}

/// A mark takes the place of whatever else a stone would carry.
pub fn paint(game: &Position, marks: &[Mark], has_numbers: bool, motion: &Motion, painter: &mut Painter) {
    let (board, layout, elapsed) = (game.board(), painter.layout, motion.elapsed);
    let line = game.winning_line();
    let fall = progress(elapsed, FALL_MS);
    let height = |point| if motion.landing == Some(point) { 1.0 - fall * fall } else { 0.0 };
    let colours = [Stone::Black, Stone::White].map(|stone| painter.colour(stone.name()));
    let stones = || board.points().filter_map(|point| Some((point, colours[board.get(point)? as usize])));

    for &point in &motion.forbidden {
        painter.cross(point);
    }
    paint_band(line, elapsed - FALL_MS, painter);
    let ripple = progress(elapsed - FALL_MS, RIPPLE_MS);
    if let Some(point) = motion.landing.filter(|_| ripple > 0.0 && ripple < 1.0) {
        painter.ring(point, STONE + ripple * (2.0 - ripple), Colour::WHITE.faded(0.7 * (1.0 - ripple)));
    }
    for (point, _) in stones() {
        painter.shadow(layout.spot(point, STONE), height(point), 1.0 - height(point));
    }
    for (point, colour) in stones() {
        let place = line.iter().position(|&stone| stone == point);
        let cheer = place.map_or(0.0, |place| progress(elapsed - FALL_MS - WAVE_MS * place as f32, TURN_MS));
        // The knock makes the stones next to it hop.
        let knocked = motion
            .landing
            .filter(|landing| landing.column.abs_diff(point.column).max(landing.row.abs_diff(point.row)) == 1);
        let hop = knocked.map_or(0.0, |_| (ripple * (1.0 - 2.0 * ripple)).max(0.0));
        let swell = 0.4 * height(point) + cheer * (1.0 - cheer);
        let area =
            layout.spot(point, STONE * (1.0 + swell)).shifted(0.0, -layout.spacing * (0.3 * height(point) + 0.6 * hop));
        painter.stone(area, colour, 1.0 - 0.7 * height(point));
    }
    let lift = progress(elapsed, LIFT_MS);
    for &(point, stone) in motion.lifted.iter().filter(|_| lift < 1.0) {
        let area = layout.spot(point, STONE * (1.0 + 0.3 * lift)).shifted(0.0, -0.4 * layout.spacing * lift);
        painter.stone(area, colours[stone as usize], 1.0 - lift);
    }

    let is_marked = |point: Point| marks.iter().any(|mark| marks::point(mark) == point);
    for (index, &point) in game.moves().iter().enumerate().filter(|(_, point)| **point != Point::PASS) {
        let ink = contrast(colours[game.mover(index) as usize]);
        if has_numbers && !is_marked(point) {
            painter.number(point, index + 1, ink);
        }
        if index + 1 == game.moves().len() && line.is_empty() && fall == 1.0 {
            let mark = if ink == Colour::WHITE { Colour::rgb(0xffb03a) } else { Colour::rgb(0xd2691e) };
            painter.ring(point, if has_numbers || is_marked(point) { 1.06 } else { 0.4 }, mark);
        }
    }
    paint_sparks(line, elapsed - FALL_MS, painter);
    marks::paint(game, marks, painter);
}

/// Paints a red band that runs out under the winning stones, which keep their own colour.
fn paint_band(line: &[Point], elapsed: f32, painter: &mut Painter) {
    let (Some(&first), Some(&last), true) = (line.first(), line.last(), elapsed > 0.0) else { return };
    let (from, to, width) = (painter.layout.at(first), painter.layout.at(last), painter.layout.spacing * 1.4);
    let reach = progress(elapsed, WAVE_MS * line.len() as f32);
    let tip = (from.0 + (to.0 - from.0) * reach, from.1 + (to.1 - from.1) * reach);
    painter.picture.line(from, tip, width, RED);
    painter.picture.line(from, tip, width, Colour::INK).outline((width * 0.05).max(1.2));
}

fn paint_sparks(line: &[Point], elapsed: f32, painter: &mut Painter) {
    let layout = painter.layout;
    for (place, &point) in line.iter().enumerate() {
        let since = elapsed - WAVE_MS * place as f32;
        let flight = progress(since, 600.0);
        let ((x, y), far) = (layout.at(point), layout.spacing * (0.5 + 1.3 * flight * (2.0 - flight)));
        let mut heading = (0.8, if place % 2 == 0 { 0.6 } else { -0.6 });
        for _ in (0..6).filter(|_| flight > 0.0 && flight < 1.0) {
            let width = layout.spacing * 0.22 * (1.0 - flight);
            let spark = Area::around(x + heading.0 * far, y + heading.1 * far, width, width);
            painter.picture.rectangle(spark, Colour::rgb(0xfff3c4)).turn = heading;
            heading = (heading.0 * 0.5 - heading.1 * 0.866, heading.0 * 0.866 + heading.1 * 0.5);
        }
    }
}
