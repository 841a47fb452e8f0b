//! Crossings of the board and their names.

use arcade_core::text::Text;
use std::{fmt, str::FromStr};

/// This is the most lines that a board has each way.
pub const MAX_SIZE: u8 = 20;

/// This is a crossing, counted from 0 at the bottom left. Its name is a column letter, i included, and a row number
/// from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

/// This is one step along a line: columns to the right, rows up.
pub type Direction = (i8, i8);

/// These are the four lines through a point.
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Point {
    /// This stands for a pass in a list of moves. It lies far off every board, and [`Self::parse`] does not read its
    /// name.
    pub const PASS: Self = Self::new(128, 128);

    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Gives the point `steps` away, which may lie off the board: coordinates wrap rather than go below zero.
    pub fn step(self, (right, up): Direction, steps: i8) -> Self {
        Self::new(self.column.wrapping_add_signed(right * steps), self.row.wrapping_add_signed(up * steps))
    }

    /// Reads a name such as `h8`, in either letter case.
    pub fn parse(name: &str) -> Option<Self> {
        let (letter, row) = match *name.as_bytes() {
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (letter, (tens - b'0') * 10 + (ones - b'0')),
            _ => return None,
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        (column < MAX_SIZE && row <= MAX_SIZE).then(|| Self::new(column, row - 1))
    }

    /// Reads names that are run together, such as `h8i9`.
    pub fn parse_run(mut names: &str) -> Option<Vec<Self>> {
        let mut points = Vec::new();
        while !names.is_empty() {
            let digits = names.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            let (name, rest) = names.split_at_checked(1 + digits)?;
            points.push(Self::parse(name)?);
            names = rest;
        }
        Some(points)
    }
}

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::parse(name).ok_or("a point is a letter from a to t and a number from 1 to 20")
    }
}

impl From<Point> for Text {
    fn from(point: Point) -> Self {
        Self::plain(point)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::PASS {
            return f.write_str("pass");
        }
        write!(f, "{}{}", char::from(b'a'.wrapping_add(self.column)), self.row.wrapping_add(1))
    }
}
