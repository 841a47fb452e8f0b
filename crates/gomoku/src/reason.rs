//! What a move does, in the words of players. The engine's Worker decides that, and the page says and draws it.

use super::point::Point;
use super::rows::Row;
use arcade_core::text::{Text, text};

/// A deed is one thing that a move does. The attacks come first, from the strongest down, and then the defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Five,
    OpenFour,
    DoubleFour,
    /// It makes a four that Renju forbids Black to block.
    Foul,
    FourThree,
    WinsByFours,
    Four,
    DoubleThree,
    Three,
    /// Its side would now win by fours if the other passed.
    ThreatensFours,
    /// One more stone would make a four, but no open four.
    ClosedThree,
    /// One more stone would make an open three.
    Two,
    BlocksFour,
    BlocksOneFour,
    LeavesFour,
    BlocksThree,
    BlocksOneThree,
    LeavesThree,
    StopsFours,
    /// The other side would have made a four and a three on this very point.
    TakesFourThree,
    TakesDoubleThree,
    BlocksTwo,
}

impl Deed {
    pub const ALL: [Self; 22] = [
        Self::Five,
        Self::OpenFour,
        Self::DoubleFour,
        Self::Foul,
        Self::FourThree,
        Self::WinsByFours,
        Self::Four,
        Self::DoubleThree,
        Self::Three,
        Self::ThreatensFours,
        Self::ClosedThree,
        Self::Two,
        Self::BlocksFour,
        Self::BlocksOneFour,
        Self::LeavesFour,
        Self::BlocksThree,
        Self::BlocksOneThree,
        Self::LeavesThree,
        Self::StopsFours,
        Self::TakesFourThree,
        Self::TakesDoubleThree,
        Self::BlocksTwo,
    ];

    pub fn name(self) -> &'static str {
        [
            "five",
            "open_four",
            "double_four",
            "foul",
            "four_three",
            "wins_by_fours",
            "four",
            "double_three",
            "three",
            "threatens_fours",
            "closed_three",
            "two",
            "blocks_four",
            "blocks_one_four",
            "leaves_four",
            "blocks_three",
            "blocks_one_three",
            "leaves_three",
            "stops_fours",
            "takes_four_three",
            "takes_double_three",
            "blocks_two",
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub point: Point,
    /// There is a defence, an attack, or the two in that order.
    pub deeds: Vec<Deed>,
    /// These are the rows that the deeds speak of: the mover's, and the other side's.
    pub rows: [Vec<Row>; 2],
}

impl Reason {
    /// Gives words such as "blocks the four and makes an open three".
    pub fn text(&self) -> Text {
        let words = self.deeds.iter().map(|deed| text!("gomoku.reason.{}", deed.name()));
        words.reduce(|first, second| text!("gomoku.reason.and").with(first).with(second)).unwrap_or(Text::plain(""))
    }
}

/// Names a move with what it does, where that is known: "h7, which blocks the four".
pub fn named(point: Point, reason: Option<&Reason>) -> Text {
    reason.map_or(point.into(), |reason| text!("gomoku.reason.which").with(point).with(reason.text()))
}
