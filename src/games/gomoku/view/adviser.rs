//! Asking the engine: for the computer's move, a hint, or an analysis.

use crate::games::gomoku::engine::message::{self, Answer, Budget, Goal};
use crate::games::gomoku::position::Position;
use crate::stage::{Request, Requests, Scene};
use crate::text::Text;

pub const SERVICE: &str = "engine";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// At this level.
    Move(u8),
    /// The longest resistance in a puzzle.
    Defence,
    Hint,
    Review,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    pub game: Position,
}

#[derive(Default)]
pub struct Adviser {
    asked: Option<Question>,
    /// Nothing more is asked until the player tries again.
    pub has_failed: bool,
}

impl Adviser {
    pub fn asked(&self) -> Option<&Question> {
        self.asked.as_ref()
    }

    /// Makes `wanted` the one search that runs, cancelling any other.
    pub fn pursue(&mut self, wanted: Option<Question>, scene: &Scene, out: &mut Requests) {
        if self.has_failed || wanted == self.asked {
            return;
        }
        self.asked = wanted;
        let Some(Question { purpose, game }) = &self.asked else {
            return out.push(Request::HangUp { service: SERVICE });
        };
        let (goal, milliseconds) = match *purpose {
            Purpose::Move(level) => (Goal::Play(level), 900),
            Purpose::Defence | Purpose::Hint => (Goal::Analyse, 700),
            Purpose::Review => (Goal::Analyse, 200),
        };
        let request = message::Request {
            rule: game.rule(),
            board: game.board().clone(),
            to_move: game.to_move(),
            // The count of actions makes the computer think afresh after an undo.
            seed: (scene.session.seed() as u32).wrapping_add(scene.session.log().actions().wrapping_mul(0x9e37_79b9)),
            budget: Budget::milliseconds(milliseconds),
            goal,
        };
        out.push(Request::Call { service: SERVICE, message: request.to_string() });
    }

    /// Pairs a reply with its question. An answer is given on only if its move is legal.
    pub fn hear(&mut self, reply: Result<&str, Text>, out: &mut Requests) -> Option<(Question, Answer)> {
        let question = self.asked.take()?;
        let is_legal = |answer: &Answer| answer.point.is_some_and(|point| question.game.check(point).is_ok());
        match reply.and_then(|text| Answer::parse(text).filter(is_legal).ok_or(Text::key("gomoku.engine_failed"))) {
            Ok(answer) => Some((question, answer)),
            Err(reason) => {
                self.has_failed = true;
                out.extend([Request::HangUp { service: SERVICE }, Request::Notify(reason)]);
                None
            }
        }
    }
}
