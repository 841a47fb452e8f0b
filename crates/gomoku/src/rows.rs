//! Fours and open threes, as each rule counts them.

use super::board::{Board, Rule, Stone};
use super::point::{DIRECTIONS, Direction, Point};
use super::renju;

/// A row is stones in line, with one point that would make more of them. One that has two such points is listed twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// These are its outermost stones.
    pub ends: [Point; 2],
    /// A stone here makes a four a five, or an open three an open four.
    pub key: Point,
}

/// A finder gives the rows of one kind that the stone on a point belongs to, along one line.
pub type Finder = fn(&Board, Rule, Point, Direction) -> Vec<Row>;

/// Returns whether the rule lets this colour play on `point`.
pub fn allows(board: &Board, rule: Rule, point: Point, stone: Stone) -> bool {
    let is_restricted = rule == Rule::Renju && stone == Stone::Black;
    board.is_free(point) && !(is_restricted && renju::forbidden(board, point).is_some())
}

fn wins(board: &Board, rule: Rule, point: Point, direction: Direction, stone: Stone) -> bool {
    rule.wins(board.run(point, direction, stone).len(), stone)
}

/// Gives the rows that a stone would make just past either end of the unbroken stones through `point`, where that is
/// `wanted`.
fn lengthened(board: &Board, point: Point, direction: Direction, wanted: &dyn Fn(Point, Stone) -> bool) -> Vec<Row> {
    let (Some(stone), mut rows) = (board.get(point), Vec::new()) else { return Vec::new() };
    let run = board.run(point, direction, stone);
    for key in [point.step(direction, run.start() - 1), point.step(direction, run.end() + 1)] {
        if board.is_free(key) && wanted(key, stone) {
            let (back, on) = board.run(key, direction, stone).into_inner();
            let ends = [if back == 0 { 1 } else { back }, if on == 0 { -1 } else { on }];
            rows.push(Row { ends: [key.step(direction, ends[0]), key.step(direction, ends[1])], key });
        }
    }
    rows
}

/// A four is one stone short of a win.
pub fn fours(board: &Board, rule: Rule, point: Point, direction: Direction) -> Vec<Row> {
    lengthened(board, point, direction, &|key, stone| wins(board, rule, key, direction, stone))
}

/// An open four is four unbroken stones that win at either end.
pub fn is_open_four(board: &Board, rule: Rule, point: Point, direction: Direction) -> bool {
    board.get(point).is_some_and(|stone| board.run(point, direction, stone).len() == 4)
        && fours(board, rule, point, direction).len() == 2
}

/// An open three is one allowed stone short of an open four. A stone that wins on another line ends the game instead.
pub fn threes(board: &Board, rule: Rule, point: Point, direction: Direction) -> Vec<Row> {
    lengthened(board, point, direction, &|key, stone| {
        let mut after = board.clone();
        after.place(key, stone);
        is_open_four(&after, rule, key, direction)
            && after.winning_line(key, rule).is_none()
            && fours(board, rule, point, direction).is_empty()
            && allows(board, rule, key, stone)
    })
}

/// Gives all the rows of one kind that a colour has.
pub fn all(board: &Board, rule: Rule, stone: Stone, find: Finder) -> Vec<Row> {
    let mut rows = Vec::new();
    for point in board.stones(stone) {
        for direction in DIRECTIONS {
            for row in find(board, rule, point, direction) {
                if !rows.contains(&row) {
                    rows.push(row);
                }
            }
        }
    }
    rows
}
