//! A motif is what a winning line rests on, in the words of players.

use super::cells::Cell;
use super::position::Position;
use super::shape::Shape;
use super::tactics::Standing;
use gomoku::advice::Motif;
use gomoku::point::Point;

/// Finds the first move of the side to move along `line` that one reply cannot answer.
pub fn find(mut position: Position, line: &[Point]) -> Option<(Motif, Point)> {
    let attacker = position.to_move();
    line.iter().find_map(|&point| {
        let (cell, is_attack) = (Cell::from(point), position.to_move() == attacker);
        let shapes = position.spot(cell).patterns.shapes.all(attacker);
        let count = |wanted: Shape| shapes.iter().filter(|&&shape| shape == wanted).count();
        position.play(cell);
        let motif = match (count(Shape::Four), count(Shape::OpenThree)) {
            _ if !is_attack => return None,
            _ if count(Shape::Five) > 0 => Motif::Five,
            _ if count(Shape::OpenFour) > 0 => Motif::OpenFour,
            (2.., _) => Motif::DoubleFour,
            (1, _) if position.standing() == Standing::Lost => Motif::Foul,
            (1, 1..) => Motif::FourThree,
            (0, 2..) => Motif::DoubleThree,
            _ => return None,
        };
        Some((motif, point))
    })
}
