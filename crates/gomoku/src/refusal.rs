//! Why the rules refuse an action.

use super::point::Point;
use super::position::IllegalMove;
use arcade_core::study::StudyError;
use arcade_core::text::Message;

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum Refusal {
    #[message(transparent)]
    Illegal(IllegalMove),
    #[message(transparent)]
    Study(StudyError),
    #[message("seat.not_now")]
    NotNow,
    #[message("gomoku.fault.no_undo")]
    NothingToUndo,
    #[message("gomoku.fault.too_many")]
    TooManyStones { limit: u32 },
    #[message("gomoku.opening.outside")]
    OutsideSquare { point: Point, side: u8 },
    #[message("gomoku.opening.not_offered")]
    NotOffered(Point),
    #[message("gomoku.opening.offered")]
    OfferedAlready(Point),
    #[message("gomoku.opening.symmetric")]
    Symmetric { point: Point, twin: Point },
    #[message("gomoku.opening.no_pass")]
    PassInOpening,
}
