//! Where the piece in hand should go: by the bot in free practice, and by the solution or a search in a task.

use crate::Blocks;
use crate::advice::{Placement, Question, Request};
use crate::scoring::Spin;
use crate::solver::Unsolved;
use arcade_core::text::{Text, key, text};

const STRONGEST: Request = Request::Play { level: 5, seed: 0 };

pub enum Hint {
    /// This is the question for the bot.
    Asked(String),
    Given(Placement),
    Lacking(Text),
}

impl Hint {
    pub fn new(game: &Blocks) -> Self {
        match &game.setup.task {
            Some(task) => match game.next_for_task(task) {
                Err(Unsolved::GaveUp) => Self::Lacking(text!("blocks.hint.unknown")),
                found => Self::of_answer(found.ok()),
            },
            None => Self::Asked(Question { situation: game.situation(), request: STRONGEST }.to_string()),
        }
    }

    pub fn of_answer(placement: Option<Placement>) -> Self {
        placement.map_or_else(|| Self::Lacking(text!("blocks.hint.impossible")), Self::Given)
    }

    pub fn words(&self, game: &Blocks) -> Text {
        match self {
            Self::Asked(_) => text!("seat.thinking"),
            Self::Given(placement) => directions(*placement, game),
            Self::Lacking(reason) => reason.clone(),
        }
    }
}

/// Tells how to reach `placement`, with its columns for someone who cannot see the mark.
pub fn directions(Placement { piece, spin }: Placement, game: &Blocks) -> Text {
    let (position, bounds) = (&game.position, piece.bounds());
    let way = Text::key(if spin == Spin::None { key!("blocks.hint.place") } else { key!("blocks.hint.spin") });
    let way = way.arg(piece.kind.letter()).arg(bounds.left + 1).arg(bounds.bottom + 1);
    match position.can_hold {
        _ if piece.kind == position.turn.piece.kind => way,
        true => text!("blocks.hint.hold").with(way),
        false => text!("blocks.hint.undo").with(way),
    }
}
