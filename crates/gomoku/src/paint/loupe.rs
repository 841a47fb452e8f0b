//! The part of the board under a finger, magnified where the hand does not hide it.

use super::layout::Layout;
use super::painter::Painter;
use crate::board::Stone;
use crate::point::Point;
use crate::position::Position;
use picture::{Area, Colour, Display};

/// These lengths are in CSS pixels: from one line to the next in the loupe, the loupe's side, and its distance from the
/// middle of the fingertip.
const SPACING: f32 = 42.0;
const SIDE: f32 = 132.0;
const CLEARANCE: f32 = 40.0;
const EDGE: f32 = 3.0;

/// The loupe stands above the finger, or near the top of the canvas on the side with more room.
pub fn area((x, y): (f32, f32), display: &Display) -> Area {
    let (side, top) = (SIDE.min(0.5 * display.width.min(display.height)), y - CLEARANCE);
    let left = match x < display.width / 2.0 {
        _ if top >= side => x - side / 2.0,
        true => x + CLEARANCE,
        false => x - CLEARANCE - side,
    };
    let [left, top] = [left.min(display.width - side), (top - side).min(display.height - side)];
    Area::new(display.snap(left.max(0.0)), display.snap(top.max(0.0)), side, side)
}

/// Paints the board around `aim`. `chosen` is the point that lifting the finger takes, with the stone that it would get.
pub fn paint(
    game: &Position,
    finger: (f32, f32),
    aim: (f32, f32),
    chosen: (Point, Option<Stone>),
    painter: &mut Painter,
) {
    let (whole, display, (point, stone)) = (painter.layout, painter.display, chosen);
    let frame = area(finger, display);
    // Words lie over the canvas, and would show through.
    painter.picture.labels.retain(|label| !frame.inset(-label.size).contains(label.x, label.y));
    painter.picture.rectangle(frame.shifted(0.0, 2.0 * EDGE), Colour::INK.faded(0.3)).rounded(3.0 * EDGE);
    painter.picture.plate(frame, painter.wood(), Colour::INK, EDGE);

    let (glass, (x, y)) = (Area { h: frame.h - 3.0 * EDGE, ..frame.inset(EDGE) }, whole.at(point));
    let lean = |aim: f32, crossing: f32| ((aim - crossing) / whole.spacing).clamp(-0.5, 0.5);
    let origin = (
        glass.centre().0 - (f32::from(point.column) + lean(aim.0, x)) * SPACING,
        glass.centre().1 + (f32::from(point.row) - lean(aim.1, y)) * SPACING,
    );
    let layout = Layout { origin, spacing: SPACING, line_width: display.fit(1.5), lettering: None, ..whole };
    (painter.layout, painter.picture.clip) = (layout, Some(glass));
    painter.grid();
    for near in
        game.board().points().filter(|near| near.column.abs_diff(point.column).max(near.row.abs_diff(point.row)) <= 2)
    {
        game.board().get(near).into_iter().for_each(|stone| painter.ghost(near, stone, 1.0));
    }
    match stone {
        Some(stone) => painter.ghost(point, stone, 0.75),
        None if game.board().is_free(point) && game.check(point).is_err() => painter.cross(point),
        None => {}
    }
    painter.cursor(point);
    (painter.layout, painter.picture.clip) = (whole, None);
}
