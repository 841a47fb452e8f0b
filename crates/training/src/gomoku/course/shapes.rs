//! What a move makes, in the terms that the course teaches, and how natural it looks.

use gomoku::board::Stone;
use gomoku::point::{DIRECTIONS, Point};
use gomoku_engine::cells::{Cell, CellSet};
use gomoku_engine::position::Position;
use gomoku_engine::shape::Shape;
use gomoku_engine::tactics::Standing;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Made {
    Five,
    OpenFour,
    DoubleFour,
    /// This is a four whose block Renju forbids.
    Foul,
    FourThree,
    Four,
    DoubleThree,
    Three,
    ClosedThree,
    Quiet,
}

impl Made {
    /// Tells what the side to move makes on an allowed point.
    pub fn on(cell: Cell, position: &Position) -> Self {
        let mover = position.to_move();
        let count = |wanted| lines(cell, mover, position).filter(|&(_, shape)| shape == wanted).count();
        let is_open_four = |(line, shape)| shape == Shape::OpenFour && row(cell, line, mover, position).count() == 4;
        let fours = count(Shape::Four) + 2 * count(Shape::OpenFour);
        // Black's threes may be false under Renju, where the point that would extend them is forbidden.
        let threes = count(Shape::OpenThree).min(if position.is_restricted(mover) { 1 } else { 2 });
        match (fours, threes) {
            _ if count(Shape::Five) > 0 => Self::Five,
            _ if lines(cell, mover, position).any(is_open_four) => Self::OpenFour,
            (2.., _) => Self::DoubleFour,
            (1, _) if after(position, cell).standing() == Standing::Lost => Self::Foul,
            (1, 0) => Self::Four,
            (1, _) => Self::FourThree,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::Three,
            _ if count(Shape::Three) > 0 => Self::ClosedThree,
            _ => Self::Quiet,
        }
    }

    pub fn name(self) -> &'static str {
        let names =
            ["five", "open_four", "double_four", "foul", "four_three", "four", "double_three", "three", "quiet"];
        names[(self as usize).min(names.len() - 1)]
    }

    pub fn is_four(self) -> bool {
        matches!(self, Self::OpenFour | Self::DoubleFour | Self::Foul | Self::FourThree | Self::Four)
    }

    pub fn is_three(self) -> bool {
        matches!(self, Self::DoubleThree | Self::Three)
    }
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell);
    next
}

pub fn passed(position: &Position) -> Position {
    let mut next = position.clone();
    next.pass();
    next
}

/// Gives what `stone` would make on each line through `cell`, by the line's index in [`DIRECTIONS`].
pub fn lines(cell: Cell, stone: Stone, position: &Position) -> impl Iterator<Item = (usize, Shape)> + use<> {
    position.spot(cell).patterns.shapes.all(stone).into_iter().enumerate()
}

/// Gives the steps from `cell` that its unbroken row covers.
pub fn row(cell: Cell, line: usize, stone: Stone, position: &Position) -> std::ops::RangeInclusive<i8> {
    position.board().run(cell.into(), DIRECTIONS[line], stone)
}

/// Gives the stones with which the side to move makes its best shapes on `cell`.
pub fn partners(cell: Cell, position: &Position) -> Vec<Point> {
    let (mover, board) = (position.to_move(), position.board());
    let best = lines(cell, mover, position).map(|(_, shape)| shape).max().unwrap_or(Shape::Quiet);
    let least = if best > Shape::Four { best } else { best.clamp(Shape::OpenTwo, Shape::OpenThree) };
    let mut stones = Vec::new();
    for (line, shape) in lines(cell, mover, position).filter(|&(_, shape)| shape >= least) {
        for sign in [-1, 1] {
            let reach = if shape >= Shape::Four { 4 } else { 3 };
            let ray = (1..=reach).map(|steps| Point::from(cell).step(DIRECTIONS[line], sign * steps));
            let open = ray.take_while(|&point| board.get(point) != Some(mover.other()));
            stones.extend(open.filter(|&point| board.get(point).is_some()));
        }
    }
    stones
}

/// Orders the allowed ones of `cells` as a person would think of them: first what spoils most, or builds most.
pub fn by_appeal(cells: &CellSet, position: &Position) -> Vec<Cell> {
    let (mover, board) = (position.to_move(), position.board());
    let worth = |cell, stone| -> u32 {
        lines(cell, stone, position).map(|(_, shape)| [0, 3, 3, 10, 10, 100, 1000, 0][shape as usize]).sum()
    };
    let neighbours = |cell: Cell| {
        let around = DIRECTIONS.into_iter().flat_map(|line| [-1, 1].map(|sign| Point::from(cell).step(line, sign)));
        around.filter(|&point| board.get(point).is_some()).count()
    };
    let mut cells: Vec<Cell> = position.allowed(cells).iter().collect();
    cells.sort_by_cached_key(|&cell| Reverse((3 * worth(cell, mover.other()) + worth(cell, mover), neighbours(cell))));
    cells
}

/// Gives every allowed move, the most appealing first.
pub fn moves(position: &Position) -> Vec<Cell> {
    by_appeal(position.free(), position)
}
