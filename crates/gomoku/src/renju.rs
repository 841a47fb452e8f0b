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

/// This tells whether a three is real depends on whether its next point is forbidden, which may depend on further
/// threes. This many such points are examined for one verdict, and any beyond them count as allowed. Only a board that
/// was built to make the search explode needs more.
const MAX_FOLLOW_UPS: u32 = 200;

/// Tells why Black may not play on `point`, if it is free and forbidden.
pub fn forbidden(board: &Board, point: Point) -> Option<Forbidden> {
    Search::new(board).verdict(point, MAX_FOLLOW_UPS)
}

/// Every forbidden point, row by row from the bottom left.
pub fn forbidden_points(board: &Board) -> Vec<(Point, Forbidden)> {
    let mut search = Search::new(board);
    board.points().filter_map(|point| Some((point, search.verdict(point, MAX_FOLLOW_UPS)?))).collect()
}

pub fn has_allowed_point(board: &Board) -> bool {
    let mut search = Search::new(board);
    // A point that is allowed even if all its threes are real needs no search, and nearly every board has one.
    let mut is_allowed = |point, follow_ups| board.is_free(point) && search.verdict(point, follow_ups).is_none();
    [0, MAX_FOLLOW_UPS].into_iter().any(|follow_ups| board.points().any(|point| is_allowed(point, follow_ups)))
}

/// Returns whether a black stone on `point` is one of six or more in a row.
pub fn is_overline(board: &Board, point: Point) -> bool {
    DIRECTIONS.into_iter().any(|direction| length(board, point, direction) > 5)
}

/// A threat is one line's share in making a point forbidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// These are the outermost black stones that belong to it.
    pub ends: [Point; 2],
    /// A stone on one of these points makes a three an open four, or a four a five.
    pub completions: Vec<Point>,
}

/// Gives the lines for which the black stone on `point` is forbidden.
pub fn threats(board: &Board, point: Point, reason: Forbidden) -> Vec<Threat> {
    let threat = |direction: Direction| {
        let completions: Vec<Point> = match reason {
            Forbidden::Overline => Vec::new(),
            Forbidden::DoubleFour => completing_points(board, point, direction).collect(),
            Forbidden::DoubleThree if fours(board, point, direction) > 0 => Vec::new(),
            Forbidden::DoubleThree => {
                let points = open_four_points(&mut board.clone(), point, direction).into_iter().flatten();
                points.filter(|&next| forbidden(board, next).is_none()).collect()
            }
        };
        let mut completed = board.clone();
        completions.iter().for_each(|&next| _ = completed.place(next, Stone::Black));
        let row = completed.run(point, direction, Stone::Black).map(|steps| point.step(direction, steps));
        let stones: Vec<Point> = row.filter(|stone| !completions.contains(stone)).collect();
        let counts = !completions.is_empty() || (reason == Forbidden::Overline && stones.len() > 5);
        counts.then(|| Threat { ends: [stones[0], stones[stones.len() - 1]], completions })
    };
    DIRECTIONS.into_iter().filter_map(threat).collect()
}

struct Search {
    /// Stones are tried on it, and taken off again.
    board: Board,
    follow_ups_left: u32,
}

impl Search {
    fn new(board: &Board) -> Self {
        Self { board: board.clone(), follow_ups_left: 0 }
    }

    fn verdict(&mut self, point: Point, follow_ups: u32) -> Option<Forbidden> {
        self.follow_ups_left = follow_ups;
        self.check(point)
    }

    fn check(&mut self, point: Point) -> Option<Forbidden> {
        if makes_five(&self.board, point) || !self.board.place(point, Stone::Black) {
            return None;
        }
        let fours = DIRECTIONS.map(|direction| fours(&self.board, point, direction));
        let verdict = if is_overline(&self.board, point) {
            Some(Forbidden::Overline)
        } else if fours.iter().sum::<usize>() > 1 {
            Some(Forbidden::DoubleFour)
        } else {
            self.has_two_threes(point, fours).then_some(Forbidden::DoubleThree)
        };
        self.board.remove(point);
        verdict
    }

    /// A three is one allowed move short of an open four. No more of those moves are examined than the answer needs.
    fn has_two_threes(&mut self, point: Point, fours: [usize; 4]) -> bool {
        let lines = [0, 1, 2, 3].map(|line| match fours[line] {
            0 => open_four_points(&mut self.board, point, DIRECTIONS[line]),
            _ => [None; 2],
        });
        let candidates = lines.iter().filter(|points| **points != [None; 2]);
        let (mut real, mut possible) = (0, candidates.clone().count());
        for points in candidates {
            if real == 2 || possible < 2 {
                break;
            } else if points.iter().flatten().any(|&next| self.allows(next)) {
                real += 1;
            } else {
                possible -= 1;
            }
        }
        real == 2
    }

    fn allows(&mut self, point: Point) -> bool {
        let Some(left) = self.follow_ups_left.checked_sub(1) else { return true };
        self.follow_ups_left = left;
        self.check(point).is_none()
    }
}

fn length(board: &Board, point: Point, direction: Direction) -> usize {
    board.run(point, direction, Stone::Black).len()
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.into_iter().any(|direction| length(board, point, direction) == 5)
}

/// Gives the points just past each end of the row through `point`: only a stone there makes that row longer.
fn ends(board: &Board, point: Point, direction: Direction) -> [Point; 2] {
    let run = board.run(point, direction, Stone::Black);
    [point.step(direction, run.start() - 1), point.step(direction, run.end() + 1)]
}

/// Gives the points that turn the row through `point` into exactly five.
fn completing_points(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    let completes = move |&end: &Point| board.is_free(end) && length(board, end, direction) == 5;
    ends(board, point, direction).into_iter().filter(completes)
}

fn completions(board: &Board, point: Point, direction: Direction) -> usize {
    completing_points(board, point, direction).count()
}

fn is_open_four(board: &Board, point: Point, direction: Direction) -> bool {
    length(board, point, direction) == 4 && completions(board, point, direction) == 2
}

/// One line can hold two fours, as in `x.xxx.x`, but both ends of an open four belong to the same one.
fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    if is_open_four(board, point, direction) { 1 } else { completions(board, point, direction) }
}

/// Gives the points that turn the row through `point` into an open four. One that makes five elsewhere ends the game
/// instead.
fn open_four_points(board: &mut Board, point: Point, direction: Direction) -> [Option<Point>; 2] {
    ends(board, point, direction).map(|end| {
        if !board.place(end, Stone::Black) {
            return None;
        }
        let opens = is_open_four(board, end, direction);
        board.remove(end);
        (opens && !makes_five(board, end)).then_some(end)
    })
}
