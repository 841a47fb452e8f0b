//! The bot goes over a finished game, and shows its worst placements beside better ones.

use super::editor::Drawing;
use super::{Command, events_of, hint};
use crate::advice::{Answer, Placement, Question, Request};
use crate::paint::layout::Layout;
use crate::paint::{self, Painter, well};
use crate::tuning::VISIBLE_ROWS;
use crate::{Blocks, Event};
use arcade_core::text::{Text, key, text};
use arcade_core::{Playback, Rules, Session, Step};
use game_api::{Control, Icon};
use std::collections::VecDeque;

/// Of a longer game only the last are judged, which takes about ten seconds.
const MOST_PIECES: usize = 300;
const MOST_MISTAKES: usize = 5;
/// In hundredths of a row of attack. Less is a matter of taste.
const LEAST_LOSS: u32 = 100;

struct Played {
    /// As the piece appeared, after this many of the record's actions and ticks.
    game: Blocks,
    advances: u32,
    placement: Placement,
}

struct Mistake {
    played: Played,
    better: Placement,
    loss: u32,
}

pub struct Review {
    unjudged: VecDeque<Played>,
    pieces: usize,
    /// The worst so far, in the order of play.
    mistakes: Vec<Mistake>,
    shown: usize,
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
                    unjudged.push_back(Played { game: appeared.0.clone(), advances: appeared.1, placement });
                }
                has_new_piece |= matches!(event, Event::Locked(_) | Event::Undone | Event::PageTurned);
            }
            if has_new_piece {
                appeared = (game.without_history(), advances);
                unjudged.drain(..unjudged.len().saturating_sub(MOST_PIECES));
            }
        }
        Ok(Self { pieces: unjudged.len(), unjudged, mistakes: Vec::new(), shown: 0 })
    }

    pub fn question(&self) -> Option<String> {
        let Played { game, placement, .. } = self.unjudged.front()?;
        Some(Question { situation: game.situation(), request: Request::Judge(*placement) }.to_string())
    }

    pub fn hear(&mut self, Answer { placement, loss }: Answer) {
        let Some((played, better)) = self.unjudged.pop_front().zip(placement) else { return };
        if loss >= LEAST_LOSS {
            self.mistakes.push(Mistake { played, better, loss });
        }
        if self.mistakes.len() > MOST_MISTAKES {
            let least = (0..self.mistakes.len()).min_by_key(|&index| self.mistakes[index].loss);
            least.into_iter().for_each(|index| _ = self.mistakes.remove(index));
        }
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.get(self.shown).filter(|_| self.unjudged.is_empty())
    }

    pub fn step(&self) -> Option<Step> {
        self.mistake().map(|_| Step { first: 1, at: self.shown as u32 + 1, last: self.mistakes.len() as u32 })
    }

    pub fn seek(&mut self, to: u32) {
        self.shown = to as usize - 1;
    }

    pub fn status(&self) -> Text {
        match self.mistake() {
            Some(Mistake { played, .. }) => {
                let place = text!("blocks.review.mistake").arg(self.shown + 1).arg(self.mistakes.len());
                place.arg(played.game.position.tally.pieces + 1)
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

    /// False while there is no mistake to show.
    pub fn paint<'a>(&'a self, painter: &mut Painter<'a>) -> bool {
        let Some(Mistake { played, better, .. }) = self.mistake() else { return false };
        (painter.game, painter.ghost) = (&played.game, false);
        painter.layout = Layout::modern(painter.subject.display, VISIBLE_ROWS);
        paint::paint(painter, Default::default());
        well::mark(painter, played.placement.piece, well::THREAT);
        well::mark(painter, better.piece, painter.glow);
        true
    }
}
