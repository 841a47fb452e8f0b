//! What can be done in a game, and the code of each in a record.

use super::board::Stone;
use super::edit::{Edit, Pen};
use super::opening::Decision;
use super::point::{MAX_SIZE, Point};
use arcade_core::study::Annotation;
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
    Place(Point),
    /// As `Place` in a review, but it never makes the main line longer.
    Vary(Point),
    /// Shows the main line under review after this many moves.
    Seek(u16),
    /// Steps into this one of the branches that follow the position under review.
    Enter(u16),
    /// Removes the move that is shown, with all that follows it.
    Prune,
    Edit(Edit),
    Pass,
    Decide(Decision),
    /// Online, the seat to act reports this many tenths of a second of its thinking.
    Spend(u16),
    /// Online, the other seat ends a game in which the seat to act has long overstayed its time.
    Claim,
}

const FIRST_ANNOTATE: u32 = 8;
const FIRST_PLACE: u32 = 16;
const PASS: u32 = FIRST_PLACE + POINTS;
const TAKE_BLACK: u32 = PASS + 1;
const TAKE_WHITE: u32 = PASS + 2;
const EXTEND: u32 = PASS + 3;
const CLAIM: u32 = PASS + 4;
const ACCEPT: u32 = PASS + 5;
const FIRST_SEEK: u32 = 512;
const FIRST_ENTER: u32 = 2048;
const FIRST_VARY: u32 = 70_000;
const FIRST_MARK: u32 = FIRST_VARY + POINTS;
const FIRST_TYPE: u32 = 100_000;
const FIRST_SPEND: u32 = 2_000_000;
const ROW: u32 = MAX_SIZE as u32;
const POINTS: u32 = ROW * ROW;

const fn index(point: Point) -> u32 {
    point.row as u32 * ROW + point.column as u32
}

fn point(index: u32) -> Point {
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
            Self::Prune => 5,
            Self::Edit(Edit::ClearComment) => 6,
            Self::Edit(Edit::Annotate(None)) => 7,
            Self::Edit(Edit::Annotate(Some(annotation))) => FIRST_ANNOTATE + annotation as u32,
            Self::Place(point) => FIRST_PLACE + index(point),
            Self::Seek(moves) => FIRST_SEEK + moves as u32,
            Self::Enter(branch) => FIRST_ENTER + branch as u32,
            Self::Vary(point) => FIRST_VARY + index(point),
            Self::Edit(Edit::Mark(pen, point)) => FIRST_MARK + pen as u32 * POINTS + index(point),
            Self::Edit(Edit::Type(character)) => FIRST_TYPE + character as u32,
            Self::Pass => PASS,
            Self::Decide(Decision::Take(Stone::Black)) => TAKE_BLACK,
            Self::Decide(Decision::Take(Stone::White)) => TAKE_WHITE,
            Self::Decide(Decision::Extend) => EXTEND,
            Self::Claim => CLAIM,
            Self::Accept => ACCEPT,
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
            5 => Self::Prune,
            6 => Self::Edit(Edit::ClearComment),
            7 => Self::Edit(Edit::Annotate(None)),
            FIRST_ANNOTATE..FIRST_PLACE => {
                Self::Edit(Edit::Annotate(Some(*Annotation::ALL.get((code - FIRST_ANNOTATE) as usize)?)))
            }
            PASS => Self::Pass,
            TAKE_BLACK => Self::Decide(Decision::Take(Stone::Black)),
            TAKE_WHITE => Self::Decide(Decision::Take(Stone::White)),
            EXTEND => Self::Decide(Decision::Extend),
            CLAIM => Self::Claim,
            ACCEPT => Self::Accept,
            FIRST_PLACE..FIRST_SEEK => Self::Place(point(code - FIRST_PLACE)),
            FIRST_SPEND.. => Self::Spend((code - FIRST_SPEND).try_into().ok()?),
            FIRST_SEEK..FIRST_ENTER => Self::Seek((code - FIRST_SEEK) as u16),
            FIRST_ENTER..FIRST_VARY => Self::Enter((code - FIRST_ENTER).try_into().ok()?),
            FIRST_VARY..FIRST_MARK => Self::Vary(point(code - FIRST_VARY)),
            FIRST_MARK..FIRST_TYPE => {
                let pen = *Pen::ALL.get(((code - FIRST_MARK) / POINTS) as usize)?;
                Self::Edit(Edit::Mark(pen, point((code - FIRST_MARK) % POINTS)))
            }
            // A zero byte would make the study's file look binary.
            _ => Self::Edit(Edit::Type(char::from_u32(code - FIRST_TYPE).filter(|&own| own != '\0')?)),
        })
    }
}
