//! What can be done in a game, and the code of each in a record.

use super::board::Stone;
use super::opening::Decision;
use super::point::{MAX_SIZE, Point};
use arcade_core::{Action, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Undo,
    Resign(Seat),
    Draw,
    /// A puzzle's defender has found that the win is gone.
    Miss,
    /// It has found that a move which the author did not foresee is sound, where that solves the puzzle.
    Accept,
    /// A lesson goes on to its next position.
    Next,
    Place(Point),
    /// This is `Place` in a review, except that it never makes the main line longer.
    Vary(Point),
    Pass,
    Decide(Decision),
    /// Online, the seat to act reports this many tenths of a second of its thinking.
    Spend(u16),
    /// Online, the other seat ends a game in which the seat to act has long overstayed its time.
    Claim,
}

const FIRST_PLACE: u32 = 16;
const PASS: u32 = FIRST_PLACE + POINTS;
const TAKE_BLACK: u32 = PASS + 1;
const TAKE_WHITE: u32 = PASS + 2;
const EXTEND: u32 = PASS + 3;
const CLAIM: u32 = PASS + 4;
const ACCEPT: u32 = PASS + 5;
const NEXT: u32 = PASS + 6;
/// The codes up to this one are stones outside the board, which the rules refuse by name.
const AFTER_PLACE: u32 = 512;
/// The gaps between these codes hold those of [`crate::review::replay`].
pub const FIRST_VARY: u32 = 70_000;
const AFTER_VARY: u32 = FIRST_VARY + POINTS;
const FIRST_SPEND: u32 = 2_000_000;
const ROW: u32 = MAX_SIZE as u32;
pub const POINTS: u32 = ROW * ROW;

pub const fn index(point: Point) -> u32 {
    point.row as u32 * ROW + point.column as u32
}

pub fn point(index: u32) -> Point {
    Point::new((index % ROW) as u8, (index / ROW) as u8)
}

impl Move {
    pub const fn action(self) -> Action {
        Action(match self {
            Self::Undo => 0,
            Self::Resign(Seat::First) => 1,
            Self::Resign(Seat::Second) => 2,
            Self::Draw => 3,
            Self::Miss => 4,
            Self::Place(point) => FIRST_PLACE + index(point),
            Self::Vary(point) => FIRST_VARY + index(point),
            Self::Pass => PASS,
            Self::Decide(Decision::Take(Stone::Black)) => TAKE_BLACK,
            Self::Decide(Decision::Take(Stone::White)) => TAKE_WHITE,
            Self::Decide(Decision::Extend) => EXTEND,
            Self::Claim => CLAIM,
            Self::Accept => ACCEPT,
            Self::Next => NEXT,
            Self::Spend(tenths) => FIRST_SPEND + tenths as u32,
        })
    }

    pub fn of(Action(code): Action) -> Option<Self> {
        Some(match code {
            0 => Self::Undo,
            1 => Self::Resign(Seat::First),
            2 => Self::Resign(Seat::Second),
            3 => Self::Draw,
            4 => Self::Miss,
            PASS => Self::Pass,
            TAKE_BLACK => Self::Decide(Decision::Take(Stone::Black)),
            TAKE_WHITE => Self::Decide(Decision::Take(Stone::White)),
            EXTEND => Self::Decide(Decision::Extend),
            CLAIM => Self::Claim,
            ACCEPT => Self::Accept,
            NEXT => Self::Next,
            FIRST_PLACE..AFTER_PLACE => Self::Place(point(code - FIRST_PLACE)),
            FIRST_SPEND.. => Self::Spend((code - FIRST_SPEND).try_into().ok()?),
            FIRST_VARY..AFTER_VARY => Self::Vary(point(code - FIRST_VARY)),
            _ => return None,
        })
    }
}
