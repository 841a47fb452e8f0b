//! The points that Renju forbids to Black.

use super::board::{Board, Stone};
use super::point::{DIRECTIONS, Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Forbidden {
    pub fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
        }
    }
}

/// Why Black may not play on `point`, if it is free and forbidden.
pub fn forbidden(board: &Board, point: Point) -> Option<Forbidden> {
    check(&mut board.clone(), point)
}

/// Every forbidden point, row by row from the bottom left.
pub fn forbidden_points(board: &Board) -> Vec<(Point, Forbidden)> {
    let mut board = board.clone();
    board.points().filter_map(|point| Some((point, check(&mut board, point)?))).collect()
}

/// Tries stones on the board, and leaves it as it was.
fn check(board: &mut Board, point: Point) -> Option<Forbidden> {
    if makes_five(board, point) || !board.place(point, Stone::Black) {
        return None;
    }
    let fours = DIRECTIONS.map(|direction| fours(board, point, direction));
    let verdict = if DIRECTIONS.into_iter().any(|direction| length(board, point, direction) > 5) {
        Some(Forbidden::Overline)
    } else if fours.iter().sum::<usize>() > 1 {
        Some(Forbidden::DoubleFour)
    } else {
        let mut threes = (0..4).filter(|&line| fours[line] == 0 && is_three(board, point, DIRECTIONS[line]));
        threes.nth(1).map(|_| Forbidden::DoubleThree)
    };
    board.remove(point);
    verdict
}

fn length(board: &Board, point: Point, direction: Direction) -> usize {
    board.run(point, direction, Stone::Black).len()
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.into_iter().any(|direction| length(board, point, direction) == 5)
}

/// The points just past each end of the row through `point`: only a stone there makes that row longer.
fn ends(board: &Board, point: Point, direction: Direction) -> [Point; 2] {
    let run = board.run(point, direction, Stone::Black);
    [point.step(direction, run.start() - 1), point.step(direction, run.end() + 1)]
}

/// How many points turn the row through `point` into exactly five.
fn completions(board: &Board, point: Point, direction: Direction) -> usize {
    let completes = |&end: &Point| board.is_free(end) && length(board, end, direction) == 5;
    ends(board, point, direction).into_iter().filter(completes).count()
}

fn is_open_four(board: &Board, point: Point, direction: Direction) -> bool {
    length(board, point, direction) == 4 && completions(board, point, direction) == 2
}

/// One line can hold two fours, as in `x.xxx.x`, but both ends of an open four belong to the same one.
fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    if is_open_four(board, point, direction) { 1 } else { completions(board, point, direction) }
}

/// A three is one allowed move short of an open four; a move that makes five elsewhere ends the game instead.
fn is_three(board: &mut Board, point: Point, direction: Direction) -> bool {
    ends(board, point, direction).into_iter().any(|end| {
        if !board.place(end, Stone::Black) {
            return false;
        }
        let opens = is_open_four(board, end, direction);
        board.remove(end);
        opens && !makes_five(board, end) && check(board, end).is_none()
    })
}
