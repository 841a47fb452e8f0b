//! What the `goal` setting asks of the player.

use super::board::Board;
use super::drill::Drill;
use super::fumen::Fumen;
use super::piece::Piece;
use super::scoring::{Clear, Spin};
use arcade_core::Digest;
use arcade_core::SettingError;
use arcade_core::text::{Text, key, text};

const MOST_LINES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// This many lines are to be cleared in all.
    Lines(u32),
    /// This is one T-spin that clears just this many lines. A mini counts.
    Spin(u8),
    Perfect,
    /// The cells of this board are to be filled, and no others, in any colours.
    Match(Box<Board>),
    /// The first piece is to go to any one of these places.
    Choose(Vec<Piece>),
    /// No `goal` names this. The drill itself tells when it is met, and when it no longer can be.
    Drill(Drill),
}

impl Task {
    /// Gives `None` for an empty `goal`.
    pub fn parse(goal: &str, study: Option<&Fumen>) -> Result<Option<Self>, SettingError> {
        let refusal = |accepts| SettingError::new("goal", goal, Text::key(accepts));
        Ok(Some(match goal.split_once(':').map(|(name, count)| (name, count.parse())) {
            Some(("lines", Ok(count @ 1..=MOST_LINES))) => Self::Lines(count),
            Some(("tspin", Ok(count @ 1..=3))) => Self::Spin(count as u8),
            _ if goal.is_empty() => return Ok(None),
            _ if goal == "perfect" => Self::Perfect,
            _ if goal == "match" => {
                let study =
                    study.filter(|study| has_moves(study)).ok_or_else(|| refusal(key!("blocks.accepts.match")))?;
                Self::Match(Box::new(study.page(study.count() - 1).settled()))
            }
            _ if goal == "choose" => {
                let places: Vec<Piece> =
                    study.iter().flat_map(|study| study.pages_from(0)).filter_map(|page| page.piece).collect();
                if places.is_empty() {
                    return Err(refusal(key!("blocks.accepts.choose")));
                }
                Self::Choose(places)
            }
            _ => return Err(refusal(key!("blocks.accepts.goal"))),
        }))
    }

    /// Returns whether the task is met by `piece`, which made `clear`, brought the count to `lines` and left `board`.
    pub fn is_met(&self, piece: Piece, clear: Clear, lines: u32, board: &Board) -> bool {
        match self {
            Self::Lines(count) => lines >= *count,
            Self::Spin(count) => clear.spin != Spin::None && clear.lines == *count,
            Self::Perfect => clear.perfect,
            Self::Match(target) => board.has_shape_of(target),
            Self::Choose(places) => places.iter().any(|place| place.covers(piece)),
            Self::Drill(_) => false,
        }
    }

    pub fn words(&self) -> Text {
        match self {
            Self::Lines(1) => text!("blocks.task.line"),
            Self::Lines(count) => text!("blocks.task.lines").arg(count),
            Self::Spin(count) => text!("blocks.task.spin.{}", &count.to_string()),
            Self::Perfect => text!("blocks.task.perfect"),
            Self::Match(_) => text!("blocks.task.match"),
            Self::Choose(_) => text!("blocks.task.choose"),
            Self::Drill(_) => text!("blocks.mode.drill"),
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        match self {
            Self::Lines(count) => digest.bytes(b"lines").number(*count),
            Self::Spin(count) => digest.bytes(b"tspin").number(*count),
            Self::Perfect => digest.bytes(b"perfect"),
            Self::Match(target) => digest.bytes(b"match").bytes(target.cells()),
            Self::Choose(_) => digest.bytes(b"choose"),
            Self::Drill(_) => digest.bytes(b"drill"),
        };
    }
}

/// Returns whether a study shows more than the position that it starts from.
pub fn has_moves(study: &Fumen) -> bool {
    study.count() > 1 || study.page(0).piece.is_some()
}
