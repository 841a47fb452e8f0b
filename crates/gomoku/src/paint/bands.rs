//! Bands under the stones, for the rows that a reason speaks of and for the threats on the board.

use super::painter::Painter;
use crate::board::Stone;
use crate::position::Position;
use crate::reason::{Deed, Reason};
use crate::rows::{self, Finder, Row};
use picture::Colour;

const MOVERS: Colour = Colour::rgb(0x7cc7ff);
const DANGER: Colour = Colour::rgb(0xff7d6b);
const WARNING: Colour = Colour::rgb(0xfff07a);

/// Gives the rows of one kind that either side has, while the game goes on.
pub fn threats(game: &Position, find: Finder) -> Vec<Row> {
    let mut rows = Vec::new();
    if !game.is_decided() {
        for stone in [Stone::Black, Stone::White] {
            rows.extend(rows::all(game.board(), game.rule(), stone, find));
        }
    }
    rows
}

/// A four's band has the heavier edge, so that the two differ in more than colour.
pub fn paint_threats(game: &Position, painter: &mut Painter) {
    paint(&threats(game, rows::threes), WARNING, 0.05, painter);
    paint(&threats(game, rows::fours), DANGER, 0.1, painter);
}

pub fn paint_reason(reason: &Reason, painter: &mut Painter) {
    paint(&reason.rows[1], DANGER, 0.05, painter);
    paint(&reason.rows[0], MOVERS, 0.05, painter);
    if reason.deeds.contains(&Deed::Foul) {
        reason.rows[0].iter().for_each(|four| painter.cross(four.key));
    }
}

/// A dot marks each row's key. `edge` is in spacings.
fn paint(rows: &[Row], colour: Colour, edge: f32, painter: &mut Painter) {
    let (layout, picture) = (painter.layout, &mut *painter.picture);
    let line = (layout.spacing * edge).max(24.0 * edge);
    for row in rows {
        let (from, to, width) = (layout.at(row.ends[0]), layout.at(row.ends[1]), layout.spacing * 1.16 + 2.0 * line);
        picture.line(from, to, width, Colour::INK);
        picture.line(from, to, width - 2.0 * line, colour);
    }
    for row in rows {
        let dot = layout.spot(row.key, 0.3);
        picture.ellipse(dot.inset(-1.2), Colour::INK);
        picture.ellipse(dot, colour);
    }
}
