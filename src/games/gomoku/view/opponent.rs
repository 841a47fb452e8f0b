//! The computer's turn and the player's hint.

use super::adviser::{Purpose, Question};
use super::painter::Painter;
use super::{sounds, state};
use crate::games::gomoku::engine::message::{Answer, Evaluation};
use crate::games::gomoku::point::Point;
use crate::games::gomoku::rules::Move;
use crate::games::gomoku::settings::Play;
use crate::stage::{Phase, Request, Requests, Scene};
use crate::text::Text;

/// Even a forced reply waits until the player's own stone has landed.
const COURTESY_MS: f64 = 320.0;

#[derive(Default)]
pub struct Opponent {
    /// The player touched the board of a game that the computer opens, which starts it as Start does.
    pub is_invited: bool,
    pub wants_hint: bool,
    /// What the computer made of its last move.
    pub outlook: Option<Evaluation>,
    hint: Option<Point>,
    reply: Option<Point>,
    changed_at: f64,
}

pub fn is_computers_turn(scene: &Scene) -> bool {
    let state = state(scene);
    state.player == Some(state.position.to_move().other()) && state.position.ending().is_none()
}

impl Opponent {
    /// The position changed.
    pub fn reset(&mut self, scene: &Scene) {
        let has_replied = self.reply.is_some() && self.reply.as_ref() == state(scene).position.moves().last();
        let outlook = self.outlook.filter(|_| has_replied);
        *self = Self { changed_at: scene.now, outlook, ..Self::default() };
    }

    pub fn is_thinking(&self, scene: &Scene) -> bool {
        is_computers_turn(scene) && (scene.phase != Phase::Ready || self.is_invited)
    }

    pub fn question(&self, scene: &Scene) -> Option<Question> {
        let purpose = match state(scene).play {
            _ if self.wants_hint => Purpose::Hint,
            _ if self.reply.is_some() || !self.is_thinking(scene) => return None,
            Play::Puzzle => Purpose::Defence,
            _ => Purpose::Move(scene.settings.number("level") as u8),
        };
        Some(Question { purpose, game: state(scene).position.clone() })
    }

    pub fn hear(&mut self, purpose: Purpose, answer: &Answer, out: &mut Requests) {
        if let (Purpose::Hint, Some(point)) = (purpose, answer.point) {
            (self.hint, self.wants_hint) = (Some(point), false);
            out.extend([Request::Sound(sounds::CHIME), Request::Announce(Text::key("gomoku.try").arg(point))]);
        } else {
            (self.reply, self.outlook) = (answer.point, Some(answer.evaluation));
        }
    }

    pub fn hint(&self) -> Option<Point> {
        self.hint
    }

    /// Milliseconds until the computer puts its stone down, once it has chosen.
    pub fn replies_in(&self, scene: &Scene) -> Option<f64> {
        let is_due = self.reply.is_some() && scene.phase != Phase::Paused;
        is_due.then_some((self.changed_at + COURTESY_MS - scene.now).max(0.0))
    }

    pub fn update(&self, scene: &Scene, out: &mut Requests) {
        if self.replies_in(scene) == Some(0.0) {
            out.extend(self.reply.map(|point| Request::Act(Move::Place(point).action())));
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        if let Some(point) = self.hint {
            painter.suggestion(point, state(painter.scene).position.to_move());
        }
    }
}
