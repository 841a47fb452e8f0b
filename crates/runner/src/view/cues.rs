//! Cues answer the rules' events with motion, sound and words.

use crate::collision::Body;
use crate::paint::Motion;
use crate::sounds::*;
use crate::tuning::{BIRD_LIFTS, FINE, PLAYER_X};
use crate::{Event, Runner};
use arcade_core::text::text;
use arcade_core::{Outcome, Rules};
use game_api::{Request, Requests, Scene};

const CRASH_MS: f64 = 450.0;
const NEAR_MISS_MS: f64 = 650.0;
/// A jump that would have touched if it were this many pixels off is a near miss.
const HAIR: i32 = 5;

/// The assist's cue comes this long before an obstacle's middle reaches the player's: half a jump, and a quarter of
/// a second to react. A jump on hearing it is a good one.
const WARNING_TICKS: i32 = 24 + 15;

#[derive(Default)]
pub struct Cues {
    crashed_at: Option<f64>,
    footfall: Option<i32>,
    /// `warned` says where the last obstacle that was warned of stands.
    warned: i32,
    /// `grazed` says where the obstacle that the runner came within a hair of ends, until it is behind.
    grazed: Option<i32>,
    missed_at: Option<f64>,
    /// `score` is the score when the run was last seen.
    score: Option<u32>,
}

impl Cues {
    pub fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        let run: &Runner = scene.session.state();
        for &event in scene.session.events::<Runner>() {
            match event {
                Event::Jumped | Event::Landed => {
                    self.footfall = Some(run.scrolled());
                    out.push(Request::Sound(if event == Event::Jumped { LEAP } else { LAND }));
                }
                Event::Ducked => out.push(Request::Sound(CROUCH)),
                Event::Milestone(points) => {
                    out.extend(run.tuning.endless.then_some(Request::Sound(CHIME)));
                    out.push(Request::Announce(text!("runner.points").arg(points)));
                }
                Event::Crashed => {
                    (self.crashed_at, self.missed_at) = (Some(scene.now), None);
                    out.extend([Request::Sound(CRASH), Request::Vibrate(140)]);
                }
            }
        }
        out.extend((scene.session.outcome() == Some(Outcome::Achieved)).then_some(Request::Sound(FANFARE)));
        if !run.crashed {
            self.watch_for_near_miss(run, scene.now, out);
            let before = self.score.replace(run.score());
            if scene.best_before.zip(before).is_some_and(|(best, before)| (before..run.score()).contains(&best)) {
                out.extend([Request::Sound(PAST_BEST), Request::Announce(text!("shell.new_best"))]);
            }
        }
        if run.tuning.slow && run.ticks > 0 && !run.crashed {
            self.warn(run, out);
        }
    }

    fn watch_for_near_miss(&mut self, run: &Runner, now: f64, out: &mut Requests) {
        if self.grazed.take_if(|end| *end <= run.scrolled() + PLAYER_X).is_some() {
            self.missed_at = Some(now);
            out.push(Request::Sound(NEAR_MISS));
        }
        let Some(next) = run.ahead().next().filter(|_| run.player.is_airborne()) else { return };
        let body = run.body();
        let near = [(HAIR, 0), (-HAIR, 0), (0, HAIR)].map(|(x, y)| Body { x: body.x + x, y: body.y + y, ..body });
        if next
            .bodies(run.ticks, run.scrolled())
            .any(|other| near.iter().any(|body| run.skin.masks.touch(*body, other)))
        {
            self.grazed = Some(next.end());
        }
    }

    fn warn(&mut self, run: &Runner, out: &mut Requests) {
        let reach = run.scrolled()
            + PLAYER_X
            + run.body().rectangle().w / 2
            + WARNING_TICKS * run.tuning.speed(run.ticks) / FINE;
        let Some(next) = run.ahead().find(|next| next.x > self.warned && (next.x + next.end()) / 2 <= reach) else {
            return;
        };
        self.warned = next.x;
        // The highest bird needs nothing, and a cue would only tempt a jump.
        if next.lift < BIRD_LIFTS[2] {
            out.extend([Request::Sound(if next.is_overhead() { DUCK_SOON } else { JUMP_SOON }), Request::Vibrate(20)]);
        }
    }

    pub fn motion(&self, scene: &Scene) -> Motion {
        let progress = |start: Option<f64>, length: f64| {
            start.map(|at| ((scene.now - at).max(0.0) / length) as f32).filter(|progress| *progress < 1.0)
        };
        let crash = progress(self.crashed_at, CRASH_MS).filter(|_| !scene.display.reduced_motion);
        Motion { crash, footfall: self.footfall, near_miss: progress(self.missed_at, NEAR_MISS_MS) }
    }
}
