//! An author's marks: letters and symbols on stones and on empty points, and lines and arrows between points.

use super::painter::{Painter, RED, contrast};
use crate::point::{MAX_SIZE, Point};
use crate::position::Position;
use arcade_core::study::{Line, Mark};
use game_api::study::paint_mark;
use picture::Colour;

/// A file may repeat a mark any number of times, but a board has only so many points.
pub fn shown<T>(marks: &[T]) -> &[T] {
    &marks[..marks.len().min(usize::from(MAX_SIZE).pow(2))]
}

pub fn point(mark: &Mark) -> Point {
    Point::new(mark.column, mark.row)
}

pub fn ends(line: &Line) -> [Point; 2] {
    [line.from, line.to].map(|(column, row)| Point::new(column, row))
}

/// They lie over the stones, which a line so often runs along, and let the numbers there show through.
pub fn paint_lines(lines: &[Line], painter: &mut Painter) {
    let (layout, ink) = (painter.layout, painter.accent().mix(Colour::WHITE, 0.12).faded(0.8));
    let width = (layout.spacing * 0.1).max(2.0);
    for line in shown(lines) {
        let [from, to] = ends(line).map(|point| layout.at(point));
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let scale = layout.spacing / (run * run + rise * rise).sqrt();
        // A place near the tip, by the spacings back along the line and to its side.
        let near_tip = |back: f32, aside: f32| {
            (to.0 - (back * run + aside * rise) * scale, to.1 - (back * rise - aside * run) * scale)
        };
        let tails = [from, near_tip(0.4, 0.24), near_tip(0.4, -0.24)];
        for &tail in &tails[..if line.is_arrow { 3 } else { 1 }] {
            painter.picture.line(tail, to, width, ink);
        }
    }
}

pub fn paint(game: &Position, marks: &[Mark], painter: &mut Painter) {
    let layout = painter.layout;
    for mark in marks {
        let point = point(mark);
        let ground = match game.board().get(point) {
            Some(_) if game.winning_line().contains(&point) => RED,
            Some(stone) => painter.colour(stone.name()),
            None => {
                // The lines would run through the mark.
                let wood = painter.wood();
                painter.picture.ellipse(layout.spot(point, 0.84), wood);
                wood
            }
        };
        paint_mark(&mark.symbol, layout.spot(point, 1.0), contrast(ground), painter.picture);
    }
}
