//! Gomoku under review: what the shared review asks of a position, and the actions of reviews that were once logged.

use super::action::{self, POINTS};
use super::notation::{Kifu, result};
use super::point::Point;
use super::position::{Ending, IllegalMove, Position};
use arcade_core::Action;
use arcade_core::study::{self, Annotation, Change, Path, Pen, Playable, Study, StudyError};

pub type Review = study::Review<Position>;

impl Playable for Position {
    type Step = Point;
    type Refusal = IllegalMove;

    fn code(point: Point) -> u32 {
        action::index(point)
    }

    /// A reader cannot pass, but a variation from the end of a game repeats the pass that ended it.
    fn step(code: u32) -> Option<Point> {
        if code == Self::code(Point::PASS) { Some(Point::PASS) } else { (code < POINTS).then(|| action::point(code)) }
    }

    fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.play(point)
    }

    fn advance(&mut self, study: &Study<Point>, node: Path) -> Result<(), StudyError> {
        Kifu::advance(study, self, node).map_err(|fault| StudyError::Refused(fault.into()))
    }

    fn result_code(&self) -> Option<String> {
        self.ending().map(Ending::code)
    }

    fn conclude(&mut self, result: &str) {
        result::read(result).into_iter().for_each(|ending| _ = self.end(ending));
    }

    fn has_point(&self, (column, row): (u8, u8)) -> bool {
        self.board().contains(Point::new(column, row))
    }
}

/// Gives the study as it stands, for a file or a link.
pub fn kifu(review: &Review) -> Kifu {
    Kifu { start: review.start().clone(), study: review.study().clone() }
}

const PRUNE: u32 = 5;
const CLEAR_COMMENT: u32 = 6;
const CLEAR_ANNOTATION: u32 = 7;
const FIRST_ANNOTATE: u32 = 8;
const AFTER_ANNOTATE: u32 = 16;
const FIRST_SEEK: u32 = 512;
const FIRST_ENTER: u32 = 2048;
const FIRST_MARK: u32 = action::FIRST_VARY + POINTS;
const FIRST_TYPE: u32 = 100_000;

/// Returns whether `action` places stones, of which a record may ask for only so many.
pub fn places_stones(Action(code): Action, review: &Review) -> bool {
    (FIRST_ENTER..action::FIRST_VARY).contains(&code) || (code == PRUNE && review.cursor.is_on_main_line())
}

/// Earlier releases logged each step and each letter of a comment as an action, and their records still open.
pub fn replay(Action(code): Action, review: &mut Review) -> Result<(), StudyError> {
    let nth = |first: u32| (code - first) as usize;
    let change = match code {
        PRUNE => Some(Change::Prune),
        CLEAR_ANNOTATION => Some(Change::Annotate(None)),
        FIRST_ANNOTATE..AFTER_ANNOTATE => {
            Annotation::ALL.get(nth(FIRST_ANNOTATE)).map(|&glyph| Change::Annotate(Some(glyph)))
        }
        FIRST_SEEK..FIRST_ENTER => {
            (nth(FIRST_SEEK) <= review.length()).then(|| Change::Go(review.study().main_path(nth(FIRST_SEEK))))
        }
        FIRST_ENTER..action::FIRST_VARY => review.branches().get(nth(FIRST_ENTER)).copied().map(Change::Go),
        FIRST_MARK..FIRST_TYPE => Pen::ALL.get(nth(FIRST_MARK) / POINTS as usize).map(|&pen| {
            let Point { column, row } = action::point((code - FIRST_MARK) % POINTS);
            Change::Mark(pen, (column, row))
        }),
        CLEAR_COMMENT => {
            review.edit_notes(|notes| notes.comment.clear());
            return Ok(());
        }
        FIRST_TYPE.. => {
            let letter =
                char::from_u32(code - FIRST_TYPE).filter(|&letter| letter != '\0').ok_or(StudyError::Missing)?;
            review.edit_notes(|notes| notes.comment.push(letter));
            return Ok(());
        }
        _ => None,
    };
    review.apply(change.ok_or(StudyError::Missing)?)
}
