//! The bot goes over a finished game, and shows its worst placements beside better ones.

use super::editor::Drawing;
use super::{Command, events_of, hint};
use crate::advice::{Answer, LEAST_LOSS, Placement, Question, Request};
use crate::fumen::{self, Fumen, Page};
use crate::paint::layout::Layout;
use crate::paint::{self, Painter, well};
use crate::piece::Kind;
use crate::reading::HEADROOM;
use crate::setup::NO_HOLD;
use crate::spec::study_parameters;
use crate::versus::Match;
use crate::{Blocks, Event};
use arcade_core::study::{Study, Viewer};
use arcade_core::text::{Text, key, text};
use arcade_core::{Playback, Rules, Session, Step};
use game_api::{Control, GameCommand, Icon, Mistakes, Parameters, Requests, Scene};
use std::collections::VecDeque;

/// Of a longer game only the last are judged, which takes about ten seconds.
const MOST_PIECES: usize = 300;
const MOST_MISTAKES: usize = 5;

#[derive(Clone)]
struct Played {
    /// This is the game as the piece appeared, after `advances` of the record's actions and ticks.
    game: Blocks,
    advances: u32,
    round: Option<u32>,
    placement: Placement,
}

#[derive(Clone)]
struct Mistake {
    played: Played,
    better: Placement,
    loss: u32,
}

pub struct Review {
    unjudged: VecDeque<Played>,
    pieces: usize,
    /// The worst mistakes so far are the steps of a study, in the order of play.
    mistakes: Viewer<Mistake>,
    /// This many of them have been offered to the practice queue.
    queued: usize,
}

/// Gives the position as an exercise, which any of the `sound` moves solves. There is none if they differ from the
/// mistake only by a spin.
fn exercise(Played { game, placement, .. }: &Played, sound: &[Answer]) -> Option<Parameters> {
    let (situation, mut study) = (game.situation(), Fumen::default());
    for piece in sound.iter().filter_map(|answer| answer.placement).map(|sound| sound.piece) {
        if !piece.covers(placement.piece) {
            study.add(Page::of(situation.board.clone(), Some(piece)), String::new()).ok()?;
        }
    }
    let is_spin_alone = sound.first()?.placement?.piece.covers(placement.piece);
    let mut parameters = study_parameters(&fumen::write(Some(&study).filter(|_| !is_spin_alone)?).ok()?);
    let hold = if game.setup.has_hold { Kind::letters(situation.hold.as_slice()) } else { NO_HOLD.into() };
    parameters.extend([
        ("queue".into(), Kind::letters(&situation.queue)),
        ("hold".into(), hold),
        ("goal".into(), "choose".into()),
    ]);
    Some(parameters)
}

impl Review {
    pub fn new(session: &Session) -> Result<Self, Text> {
        let mut playback = Playback::new(session.settings().spec, session.record())?;
        let (mut unjudged, mut advances) = (VecDeque::new(), 0);
        let seat = session.rules().own_seat();
        let mut appeared = (Blocks::at(seat, playback.session()).without_history(), 0);
        while playback.advance() {
            advances += 1;
            let game = Blocks::at(seat, playback.session());
            let mut has_new_piece = game.ticks < appeared.0.ticks || appeared.0.outcome().is_some();
            for event in events_of(seat, playback.session()) {
                if let Event::Locked(lock) = event {
                    let placement = Placement { piece: lock.piece, spin: lock.clear.spin };
                    let round = Match::of(playback.session()).map(|game| game.round);
                    unjudged.push_back(Played { game: appeared.0.clone(), advances: appeared.1, round, placement });
                }
                has_new_piece |= matches!(event, Event::Locked(_) | Event::Undone | Event::PageTurned);
            }
            if has_new_piece {
                appeared = (game.without_history(), advances);
                unjudged.drain(..unjudged.len().saturating_sub(MOST_PIECES));
            }
        }
        Ok(Self { pieces: unjudged.len(), unjudged, mistakes: Viewer::new(Study::default(), 0), queued: 0 })
    }

    /// Gives the next mistake for the practice queue, once every piece is judged.
    fn unqueued(&self) -> Option<&Played> {
        Some(&self.mistakes.study().main_line().nth(self.queued)?.played)
    }

    pub fn question(&self) -> Option<String> {
        let (game, request) = match self.unjudged.front() {
            Some(Played { game, placement, .. }) => (game, Request::Judge(*placement)),
            None => (&self.unqueued()?.game, Request::SoundMoves),
        };
        Some(Question { situation: game.situation(), request }.to_string())
    }

    pub fn hear(&mut self, answers: &[Answer], scene: &Scene, out: &mut Requests) {
        if !self.unjudged.is_empty() {
            return answers.first().into_iter().for_each(|answer| self.judge(*answer));
        }
        let is_own = scene.seating.is_local(scene.session.rules().own_seat());
        if let Some(parameters) = self.unqueued().filter(|_| is_own).and_then(|played| exercise(played, answers)) {
            let mut queue = Mistakes::of(scene);
            queue.add(&parameters);
            out.push(queue.store());
        }
        self.queued += 1;
    }

    fn judge(&mut self, Answer { placement, loss }: Answer) {
        let Some((played, better)) = self.unjudged.pop_front().zip(placement) else { return };
        let study = self.mistakes.study_mut();
        if loss >= LEAST_LOSS {
            // A study has room for far more than `MOST_MISTAKES`.
            let _ = study.add(study.main_path(usize::MAX), Mistake { played, better, loss });
        }
        let all = study.trail(study.main_path(usize::MAX));
        if let Some(&(least, _)) =
            all.iter().filter(|_| all.len() > MOST_MISTAKES).min_by_key(|(_, mistake)| mistake.loss)
        {
            study.remove(least);
        }
        self.mistakes.cursor = study.main_path(1);
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.shown().filter(|_| self.unjudged.is_empty())
    }

    pub fn step(&self) -> Option<Step> {
        self.mistake().map(|_| self.mistakes.step(1))
    }

    pub fn seek(&mut self, to: u32) {
        self.mistakes.cursor = self.mistakes.along(to as usize);
    }

    pub fn status(&self) -> Text {
        match self.mistake() {
            Some(Mistake { played, .. }) => {
                let Step { at, last, .. } = self.mistakes.step(1);
                let losses = (1..).zip(self.mistakes.study().main_line());
                let is_worst = last > 1 && losses.max_by_key(|(_, one)| one.loss).is_some_and(|(worst, _)| worst == at);
                let piece = played.game.position.tally.pieces + 1;
                let place = match played.round {
                    Some(round) => text!("blocks.review.round").arg(round).arg(piece),
                    None => text!("blocks.review.piece").arg(piece),
                };
                let key = if is_worst { key!("blocks.review.worst") } else { key!("blocks.review.mistake") };
                Text::key(key).arg(at).arg(last).with(place)
            }
            None if self.unjudged.is_empty() => text!("blocks.review.clean"),
            None => text!("blocks.review.progress").arg(100 - 100 * self.unjudged.len() / self.pieces),
        }
    }

    pub fn comment(&self) -> Text {
        self.mistake().map_or(Text::plain(""), |Mistake { played, better, .. }| {
            text!("blocks.review.better").with(hint::directions(*better, &played.game))
        })
    }

    pub fn tools(&self, session: &Session) -> Vec<Control> {
        let take_over = self.mistake().map(|Mistake { played, .. }| {
            // A friend's moves cannot be played against again, so only the position is taken.
            let command = match session.settings().mode.is_remote() {
                true => game_api::Command::Open { link: Drawing::of_position(&played.game).link() },
                false => game_api::Command::TakeOverAfter { advances: played.advances },
            };
            Control::tool(command, key!("replay.take_over"), Icon::Hand).primary()
        });
        take_over.into_iter().chain([Command::EndReview.tool(key!("shell.close"), Icon::Close)]).collect()
    }

    /// Tells how many rows show every mistake, so that the well keeps one size throughout.
    fn rows_in_use(&self) -> i8 {
        let height = |Mistake { played, better, .. }: &Mistake| {
            let cells = [played.placement.piece, better.piece].into_iter().flat_map(|piece| piece.cells());
            cells.map(|(_, row)| row + 1).fold(played.game.position.board.height(), i8::max)
        };
        self.mistakes.study().main_line().map(height).fold(0, i8::max) + HEADROOM
    }

    /// Returns false while there is no mistake to show.
    pub fn paint<'a>(&'a self, painter: &mut Painter<'a>) -> bool {
        let Some(Mistake { played, better, .. }) = self.mistake() else { return false };
        (painter.game, painter.ghost) = (&played.game, false);
        painter.layout = Layout::modern(painter.subject.display, self.rows_in_use());
        paint::paint(painter, Default::default());
        well::mark(painter, played.placement.piece, well::THREAT);
        well::mark(painter, better.piece, painter.glow);
        true
    }
}
