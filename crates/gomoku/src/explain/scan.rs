//! What the rules look at when a stone is placed: each point of the walk along its four lines, and their verdict.

use crate::board::{Board, Rule, Stone};
use crate::point::{DIRECTIONS, Point};
use crate::renju::{self, Forbidden, Threat};

/// The lines have these names, in the order of [`DIRECTIONS`].
pub const LINE_NAMES: [&str; 4] = ["across", "down", "rising", "falling"];

/// A look is one point that the walk visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// This is an index of [`DIRECTIONS`].
    pub line: usize,
    /// The point lies this many steps along the line. It may be off the board.
    pub steps: i8,
    /// The point holds one more stone of the row. Any other ends the walk that way.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Continues,
    Wins(Vec<Point>),
    /// The stone is not kept.
    Forbidden(Forbidden, Vec<Threat>),
}

#[derive(Clone, Debug)]
pub struct Scan {
    pub point: Point,
    pub stone: Stone,
    /// The board has the stone, whatever the verdict.
    pub board: Board,
    pub looks: Vec<Look>,
    pub verdict: Verdict,
}

impl Scan {
    /// `point` is free on `before`.
    pub fn new(before: &Board, point: Point, stone: Stone, rule: Rule) -> Self {
        let mut board = before.clone();
        board.place(point, stone);
        let mut looks = Vec::new();
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            let run = board.run(point, direction, stone);
            let walk = (1..=run.end() + 1).chain((run.start() - 1..0).rev());
            looks.extend(walk.map(|steps| Look { line, steps, counts: run.contains(&steps) }));
        }
        let forbidden = renju::forbidden(before, point).filter(|_| rule == Rule::Renju && stone == Stone::Black);
        let verdict = match (forbidden, board.winning_line(point, rule)) {
            (Some(reason), _) => Verdict::Forbidden(reason, renju::threats(&board, point, reason)),
            (None, Some(line)) => Verdict::Wins(line),
            (None, None) => Verdict::Continues,
        };
        Self { point, stone, board, looks, verdict }
    }

    pub fn point_of(&self, look: Look) -> Point {
        self.point.step(DIRECTIONS[look.line], look.steps)
    }

    /// Gives the stones in a row on each line that the first `looks` have begun, with the new one.
    pub fn counts(&self, looks: usize) -> [Option<usize>; 4] {
        let mut counts = [None; 4];
        for look in self.looks.iter().take(looks) {
            *counts[look.line].get_or_insert(1) += usize::from(look.counts);
        }
        counts
    }
}
