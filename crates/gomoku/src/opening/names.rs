//! Renju's 26 openings, which are the ways to place three stones in the central 1 × 1, 3 × 3 and 5 × 5.

use super::symmetry::images;
use super::{CENTRE, is_renju};
use crate::point::Point;
use crate::position::Position;
use arcade_core::text::{Text, text};

/// These are the second move after h8, and the third moves in their traditional order: the direct openings, then the
/// indirect.
const FAMILIES: [(char, &str); 2] = [('d', "h9h10i10j10i9j9i8j8h7i7j7h6i6j6"), ('i', "i9j10j9j8j7j6i8i7i6h7h6g7g6f6")];

/// Gives a code from `d1` to `i13`, for a game of Renju that began with one of them, however it is turned.
pub fn code(game: &Position) -> Option<String> {
    let &[CENTRE, second, third] = game.moves().get(..3).filter(|_| is_renju(game) && game.began_empty())? else {
        return None;
    };
    let offset = |point: Point| {
        (i32::from(point.column) - i32::from(CENTRE.column), i32::from(point.row) - i32::from(CENTRE.row))
    };
    let mut played = images(offset(second)).into_iter().zip(images(offset(third)));
    played.find_map(|(second, third)| {
        FAMILIES.iter().find_map(|(family, points)| {
            let points = Point::parse_run(points).filter(|points| offset(points[0]) == second)?;
            Some(format!("{family}{}", 1 + points[1..].iter().position(|&point| offset(point) == third)?))
        })
    })
}

pub fn name(game: &Position) -> Option<Text> {
    code(game).map(|code| text!("gomoku.named.{}", &code))
}
