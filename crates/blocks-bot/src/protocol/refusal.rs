//! A refusal is the `reason` of an `error` message. Those with a string name the field at fault.

use blocks::piece::Kind;
use blocks::tuning::{ALL_ROWS, COLUMNS};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no game has been started")]
    NoGame,
    #[error("the queue is empty")]
    EmptyQueue,
    #[error("{} is neither the next piece nor the one that a hold gives", .0.letter())]
    NotAtHand(Kind),
    #[error("the piece does not fit there")]
    Blocked,
    #[error("a piece in `{0}` must be one of I, O, T, S, Z, J and L")]
    Piece(&'static str),
    #[error("`{0}` must be a list of pieces")]
    Pieces(&'static str),
    #[error("`orientation` must be north, east, south or west")]
    Orientation,
    #[error("`{name}` must be a whole number from 0 to {last}")]
    Coordinate { name: &'static str, last: i8 },
    #[error("`spin` must be none, mini or full")]
    Spin,
    #[error("`board` must be {ALL_ROWS} lists of {COLUMNS} cells")]
    Board,
    #[error("a cell of `board` must be null or a letter")]
    Cell,
    #[error("`combo` must be a whole number, 0 or more")]
    Combo,
    #[error("`back_to_back` must be true or false")]
    BackToBack,
    #[error("`dig` must be a whole number, 0 or more")]
    Dig,
}
