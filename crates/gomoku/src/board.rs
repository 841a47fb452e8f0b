//! Stones on a board, and what wins under each rule.

use super::point::{DIRECTIONS, Direction, MAX_SIZE, Point};
use arcade_core::Seat;
use arcade_core::text::{Text, text};
use std::ops::RangeInclusive;

/// These are the numbers of lines that a board may have each way.
pub const SIZES: RangeInclusive<u8> = 9..=MAX_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub fn of(seat: Seat) -> Self {
        if seat == Seat::First { Self::Black } else { Self::White }
    }

    pub fn seat(self) -> Seat {
        if self == Self::Black { Seat::First } else { Seat::Second }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        [Self::Black, Self::White].into_iter().find(|stone| stone.name() == name)
    }

    /// Gives the side's name, for people.
    pub fn text(self) -> Text {
        text!("gomoku.setting.side.{}", self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has forbidden points; White wins with five or more.
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Returns whether six or more in a row win for this colour.
    pub fn overline_wins(self, stone: Stone) -> bool {
        self == Self::Freestyle || (self == Self::Renju && stone == Stone::White)
    }

    /// Returns whether this many unbroken stones win for this colour.
    pub fn wins(self, length: usize, stone: Stone) -> bool {
        length == 5 || (length > 5 && self.overline_wins(stone))
    }
}

/// A board holds stones in any numbers. Whose turn it is, and whether a move is allowed, is for the caller to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    rows: [[Option<Stone>; MAX_SIZE as usize]; MAX_SIZE as usize],
}

impl Board {
    /// Gives an empty board, if `size` is one of [`SIZES`].
    pub fn new(size: u8) -> Option<Self> {
        SIZES.contains(&size).then_some(Self { size, rows: [[None; MAX_SIZE as usize]; MAX_SIZE as usize] })
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn contains(&self, point: Point) -> bool {
        point.column < self.size && point.row < self.size
    }

    /// Gives the stone on a point; nothing stands off the board.
    pub fn get(&self, point: Point) -> Option<Stone> {
        *self.rows.get(usize::from(point.row))?.get(usize::from(point.column))?
    }

    /// Returns whether a point is on the board and empty.
    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && self.get(point).is_none()
    }

    /// Puts a stone on a free point, and says whether the point was free.
    pub fn place(&mut self, point: Point, stone: Stone) -> bool {
        let free = self.is_free(point);
        if free {
            self.rows[usize::from(point.row)][usize::from(point.column)] = Some(stone);
        }
        free
    }

    pub fn remove(&mut self, point: Point) -> Option<Stone> {
        self.rows.get_mut(usize::from(point.row))?.get_mut(usize::from(point.column))?.take()
    }

    /// Every point, row by row from the bottom left.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = u16::from(self.size);
        (0..size * size).map(move |index| Point::new((index % size) as u8, (index / size) as u8))
    }

    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.get(point) == Some(stone))
    }

    pub fn is_full(&self) -> bool {
        self.points().all(|point| self.get(point).is_some())
    }

    /// Gives the steps from `point` that the unbroken row of this colour covers, with `point` itself counted as part of
    /// it.
    pub fn run(&self, point: Point, direction: Direction, stone: Stone) -> RangeInclusive<i8> {
        let reach = |sign: i8| (1..).take_while(|n| self.get(point.step(direction, n * sign)) == Some(stone)).count();
        -(reach(-1) as i8)..=reach(1) as i8
    }

    /// Gives the row that wins through the stone on `point`, from end to end.
    pub fn winning_line(&self, point: Point, rule: Rule) -> Option<Vec<Point>> {
        let stone = self.get(point)?;
        DIRECTIONS.into_iter().find_map(|direction| {
            let run = self.run(point, direction, stone);
            rule.wins(run.len(), stone).then(|| run.map(|steps| point.step(direction, steps)).collect())
        })
    }
}
