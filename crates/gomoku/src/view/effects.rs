//! The motion, sound and words that show how the position last changed.

use super::{opening, sounds, state};
use crate::board::Stone;
use crate::paint::Motion;
use crate::point::Point;
use crate::rules::Event;
use arcade_core::text::text;
use game_api::{Request, Requests, Scene};

#[derive(Default)]
pub struct Effects {
    /// This is when the position last changed, if it has since the view was made.
    changed_at: Option<f64>,
    landing: Option<Point>,
    lifted: Vec<(Point, Stone)>,
    /// These are found once for each position, since Renju's check is too slow for every frame.
    forbidden: Option<Vec<Point>>,
}

impl Effects {
    pub fn follow(&mut self, events: &[Event], scene: &Scene, out: &mut Requests) {
        let (game, players) = (&state(scene).position, scene.seating.own().map(|seat| state(scene).colour(seat)));
        *self = Self { changed_at: Some(scene.now), forbidden: Some(game.forbidden()), ..Self::default() };
        for event in events {
            match *event {
                Event::Placed(point, stone) => {
                    self.landing = Some(point);
                    out.push(Request::Sound([sounds::BLACK, sounds::WHITE][stone as usize]));
                    out.push(Request::Announce(text!("gomoku.played").with(stone.text()).arg(point)));
                    out.extend(players.is_none_or(|players| players == stone).then_some(Request::Vibrate(8)));
                }
                Event::Offered(point) => {
                    out.extend([
                        Request::Sound(sounds::PREVIEW),
                        Request::Announce(text!("gomoku.step.offered").arg(point)),
                    ]);
                }
                Event::Decided(seat, decision) => {
                    out.extend([
                        Request::Sound(sounds::CHIME),
                        Request::Notify(opening::decided(seat, decision, scene)),
                    ]);
                }
                Event::Passed(stone) => out.push(Request::Notify(text!("gomoku.review.pass").with(stone.text()))),
                Event::Lifted(point, stone) => self.lifted.push((point, stone)),
                Event::Ended(winner) => {
                    let has_lost = winner.is_none_or(|winner| players == Some(winner.other()));
                    out.push(Request::Sound(if has_lost { sounds::LOSS } else { sounds::WIN }));
                }
                _ => {}
            }
        }
        if self.landing.is_none() && !self.lifted.is_empty() {
            out.push(Request::Sound(sounds::LIFT));
            out.push(Request::Announce(text!("gomoku.went_back").arg(game.moves().len())));
        }
        out.extend(opening::instruction(scene).map(Request::Announce));
    }

    /// Readies a view that has met its session with no event.
    pub fn prepare(&mut self, scene: &Scene) {
        self.forbidden.get_or_insert_with(|| state(scene).position.forbidden());
    }

    fn elapsed(&self, scene: &Scene) -> f32 {
        self.changed_at.filter(|_| !scene.display.reduced_motion).map_or(f32::MAX, |at| (scene.now - at) as f32)
    }

    pub fn is_moving(&self, scene: &Scene) -> bool {
        let has_won = self.landing.is_some() && !state(scene).position.winning_line().is_empty();
        self.elapsed(scene) < Motion::length_ms(has_won)
    }

    pub fn motion(&self, scene: &Scene) -> Motion {
        let forbidden = self.forbidden.clone().unwrap_or_else(|| state(scene).position.forbidden());
        Motion { elapsed: self.elapsed(scene), landing: self.landing, lifted: self.lifted.clone(), forbidden }
    }
}
