//! Why a file or a text is no game, and why a game cannot be written in a format.

use crate::position::{IllegalMove, IllegalSetup};
use arcade_core::study::StudyError;
use arcade_core::text::{Message, Text};

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum NotationError {
    #[message("gomoku.fault.too_large")]
    TooLarge { bytes: usize },
    #[message("gomoku.fault.binary")]
    Binary,
    #[message("gomoku.fault.markup")]
    Markup,
    #[message("gomoku.fault.empty")]
    NoMoves,
    #[message("gomoku.fault.size")]
    BoardSize { written: Text, least: u8, most: u8 },
    /// Moves are numbered from 1.
    #[message("gomoku.fault.move")]
    Move { number: usize, written: Text, reason: MoveFault },
    #[message("gomoku.fault.setup_point")]
    SetupPoint { written: Text },
    #[message("gomoku.fault.late_setup")]
    LateSetup { after_move: usize },
    /// A list of points contradicts the lists of each side's stones.
    #[message("gomoku.fault.lists")]
    Lists { points: Text },
    #[message("gomoku.fault.no_sgf")]
    NoSgf,
    #[message("gomoku.fault.cut")]
    SgfCut,
    #[message("gomoku.fault.bracket")]
    StrayBracket { line: usize, words: Text },
    #[message("gomoku.fault.properties")]
    TooManyValues { limit: usize },
    #[message("gomoku.fault.sav_cut")]
    SavCut { announced: u32, held: usize },
    #[message("gomoku.fault.needs_sgf")]
    NeedsSgf,
    #[message("gomoku.fault.psq_pass")]
    PassInPsq,
    #[message("gomoku.fault.study_too_large")]
    TooLargeForLink,
    #[message(transparent)]
    Setup(IllegalSetup),
    #[message(transparent)]
    Illegal(IllegalMove),
    #[message(transparent)]
    Study(StudyError),
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum MoveFault {
    #[message("gomoku.fault.no_name")]
    NoPoint,
    #[message("gomoku.fault.no_point")]
    OffBoard { size: u8 },
    #[message("gomoku.fault.turn")]
    OutOfTurn { to_move: Text },
    #[message(transparent)]
    Illegal(IllegalMove),
}
