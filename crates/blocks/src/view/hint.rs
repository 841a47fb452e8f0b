//! Where the piece in hand should go: by the bot in free practice, and by the solution or a search in a task.

use crate::Blocks;
use crate::advice::{Answer, Placement, Question, Request};
use crate::perfect::Finding;
use crate::scoring::Spin;
use crate::solver::Unsolved;
use arcade_core::text::{Text, key, text};

const STRONGEST: Request = Request::Play { level: 5, seed: 0 };

pub enum Hint {
    /// This is the question for the Worker.
    Asked(String),
    Given(Placement),
    Lacking(Text),
}

impl Hint {
    pub fn new(game: &Blocks) -> Self {
        match &game.setup.task {
            Some(task) => Self::of(game.next_for_task(task, None)),
            None => Self::Asked(Question { situation: game.situation(), request: STRONGEST }.to_string()),
        }
    }

    /// Gives `None` if the answer makes no sense.
    pub fn heard(answer: &str, game: &Blocks) -> Option<Self> {
        Some(Self::of(match &game.setup.task {
            Some(task) => game.next_for_task(task, Some(Finding::parse(answer)?)),
            None => Answer::parse(answer)?.placement.ok_or(Unsolved::Impossible),
        }))
    }

    fn of(found: Result<Placement, Unsolved>) -> Self {
        match found {
            Ok(placement) => Self::Given(placement),
            Err(Unsolved::Open(question)) => Self::Asked(question),
            Err(Unsolved::Impossible) => Self::Lacking(text!("blocks.hint.impossible")),
            Err(Unsolved::GaveUp) => Self::Lacking(text!("blocks.hint.unknown")),
        }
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
