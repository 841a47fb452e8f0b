//! The turns and reflections that leave a group of stones as it is.

use crate::point::Point;
use crate::position::Position;

/// Gives the eight images of an offset, in one fixed order.
pub fn images((x, y): (i32, i32)) -> [(i32, i32); 8] {
    [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)]
}

/// Returns whether a stone on either point makes the same shape with the moves of `game`. As in tournaments, the
/// distance to the edge does not count, so the stones are turned about their own centre.
pub fn are_twins(one: Point, other: Point, game: &Position) -> bool {
    let (moves, count) = (game.moves(), game.moves().len() as i32);
    let sum = |part: fn(&Point) -> u8| moves.iter().map(|point| i32::from(part(point))).sum::<i32>();
    // Scaled by the number of stones, which keeps that centre on whole numbers.
    let (x, y) = (sum(|point| point.column), sum(|point| point.row));
    let offset = |point: Point| (count * i32::from(point.column) - x, count * i32::from(point.row) - y);
    (0..8).any(|image| {
        let leads = |from: Point, to: Point| images(offset(from))[image] == offset(to);
        let is_kept =
            |&from: &Point| moves.iter().any(|&to| leads(from, to) && game.board().get(from) == game.board().get(to));
        leads(one, other) && moves.iter().all(is_kept)
    })
}
