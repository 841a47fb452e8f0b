//! Stepping through a game with the engine's opinion of it.

mod deep;
mod graph;
mod marks;
mod mistakes;
mod words;

use super::Command;
use crate::advice::{Answer, Goal};
use crate::analysis::{Analysis, Look};
use crate::computer;
use crate::point::Point;
use crate::position::Position;
use crate::reason::Reason;
use crate::review::Review;
use arcade_core::study::Change;
use arcade_core::text::Text;
use deep::Deep;
use game_api::{Pointer, PointerPhase, Request, Requests, Scene};
use picture::Area;

/// This is the engine's time for each position, and for a second look at the turning point.
const QUICK_MS: u32 = 200;
const LONG_MS: u32 = 1500;

#[derive(Default)]
pub struct ReviewView {
    analysis: Analysis,
    /// This is the main line that `analysis` is of.
    analysed: Vec<Point>,
    /// This is the answer for a position off the main line.
    aside: Option<(Position, Answer)>,
    /// This is the question under way about the game, and its position. It is not cancelled, since its answer is wanted
    /// anyway.
    asked: Option<(String, Position, Look)>,
    /// There is a deep look while the best lines are shown.
    deep: Option<Deep>,
    /// The last answer was to the deep look, so the game's review has the next turn.
    has_deepened: bool,
    /// This is the pointer that is dragging along the graph.
    dragging: Option<i32>,
    /// This is the reason that a screen reader heard last.
    spoken: Option<Reason>,
    /// The game's mistakes have been offered to the practice queue.
    has_queued: bool,
}

impl ReviewView {
    fn answer(&self, review: &Review) -> Option<&Answer> {
        match review.main_step() {
            Some(moves) => self.analysis.answer(moves),
            None => self.aside.as_ref().filter(|(game, _)| game == review.position()).map(|(_, answer)| answer),
        }
    }

    fn deep(&self) -> Option<&Deep> {
        self.deep.as_ref()
    }

    /// Gives what the status explains: the better move before a mistake, and otherwise the last move.
    pub fn reason_shown(&self, review: &Review) -> Option<&Reason> {
        let answer = self.answer(review).filter(|_| self.deep().is_none())?;
        let better = self.next_mistake(review).map(|mistake| mistake.better);
        answer.reason(better.or(review.position().moves().last().copied())?)
    }

    /// Gives the status once for each reason that comes to show, since a screen reader does not follow that line.
    pub fn news(&mut self, review: &Review) -> Option<Text> {
        let shown = self.reason_shown(review).cloned();
        let is_new = shown.is_some() && shown != self.spoken;
        self.spoken = shown;
        is_new.then(|| self.status(review, true))
    }

    /// Forgets what was known of the moves that the main line has lost.
    pub fn follow_main_line(&mut self, review: &Review) {
        let moves = review.game().moves();
        self.analysis.keep_to(moves.iter().zip(&self.analysed).take_while(|(new, old)| new == old).count());
        self.analysed = moves.into();
    }

    /// Gives the deep look in words.
    pub fn report(&self, review: &Review) -> Option<Text> {
        self.deep().map(|deep| if deep.position == *review.position() { deep.report() } else { Text::plain("") })
    }

    /// Asks about the position on the board first. Then its deep look and the rest of the game take turns.
    pub fn question(&mut self, review: &Review, scene: &Scene) -> Option<String> {
        if !scene.settings.is_on("engine") {
            // What it said before it was turned off goes too.
            *self = Self::default();
            return None;
        }
        if self.deep().is_some_and(|deep| deep.position != *review.position()) {
            self.deep = Some(Deep::ranking(review.position()));
        }
        if self.asked.is_none() {
            let next = self.analysis.next(review.game());
            let (game, look) = match (self.answer(review), self.deep().and_then(|deep| deep.question(scene.session))) {
                (None, _) if !review.position().is_decided() => (review.position().resumed(), Look::Quick),
                (_, Some(question)) if !self.has_deepened || next.is_none() => return Some(question),
                _ => next.map(|(moves, look)| (review.game().after(moves), look))?,
            };
            let milliseconds = if look == Look::Long { LONG_MS } else { QUICK_MS };
            let mut request = computer::request(&game, Goal::Advise, milliseconds, scene.session);
            request.among.extend(game.moves().last().filter(|&&point| point != Point::PASS));
            self.asked = Some((request.to_string(), game, look));
        }
        self.asked.as_ref().map(|(question, ..)| question.clone())
    }

    /// Returns false if the answer makes no sense.
    pub fn hear(&mut self, answer: &str, review: &Review) -> bool {
        self.has_deepened = self.asked.is_none();
        let Some((_, game, look)) = self.asked.take() else {
            return self.deep.as_mut().is_some_and(|deep| deep.hear(answer));
        };
        let Some(answer) = computer::checked_answer(answer, &game) else { return false };
        if review.game().moves().starts_with(game.moves()) {
            self.follow_main_line(review);
            self.analysis.insert(game.moves().len(), answer, look);
        } else {
            self.aside = Some((game, answer));
        }
        true
    }

    /// Starts or stops a deep look at `position`, if `command` asks for that.
    pub fn look_deeper(&mut self, command: Command, position: &Position) {
        self.deep = match (command, self.deep().map(Deep::is_proof)) {
            (Command::Line, Some(_)) => None,
            (Command::Line, None) | (Command::Win, Some(true)) => Some(Deep::ranking(position)),
            (Command::Win, _) => Some(Deep::proving(position, &[Goal::Fours, Goal::Threats])),
            (Command::Fours, _) => Some(Deep::proving(position, &[Goal::Fours])),
            (Command::Threats, _) => Some(Deep::proving(position, &[Goal::Threats])),
            _ => return,
        };
        self.has_deepened = false;
    }

    /// Seeks along the graph. False if the pointer is elsewhere.
    pub fn pointer(&mut self, pointer: Pointer, panel: Area, review: &Review, out: &mut Requests) -> bool {
        let plot = graph::plot(panel);
        if pointer.phase == PointerPhase::Down {
            self.dragging = plot.inset(-8.0).contains(pointer.x, pointer.y).then_some(pointer.id);
        }
        if self.dragging != Some(pointer.id) {
            return false;
        }
        if pointer.phase != PointerPhase::Cancel {
            let along = ((pointer.x - plot.x) / plot.w).clamp(0.0, 1.0);
            let to = review.study().main_path((along * review.length() as f32 + 0.5) as usize);
            out.extend((to != review.cursor).then_some(Request::Revise(Change::Go(to))));
        }
        self.dragging.take_if(|_| matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancel));
        true
    }
}
