//! In a run the world moves, the player answers, and a touch ends it.

use super::collision::{Body, Rectangle};
use super::course::Course;
use super::event::Event;
use super::obstacle::Obstacle;
use super::player::Player;
use super::skin::Skin;
use super::tuning::{CHIME_POINTS, FINE, PIXELS_A_POINT, PLAYER_X, Tuning, pixels};
use arcade_core::text::Message;
use arcade_core::{Action, Digest, Goal, MOVES_WORTH_KEEPING, Outcome, Rules};
use serde_json::{Value, json};
use std::rc::Rc;

pub const JUMP: Action = Action(0);
pub const STOP_JUMP: Action = Action(1);
pub const DUCK: Action = Action(2);
pub const STOP_DUCK: Action = Action(3);

#[derive(Clone)]
pub struct Runner {
    pub tuning: Tuning,
    pub player: Player,
    pub course: Course,
    pub ticks: u32,
    /// The distance is in fine units.
    pub distance: i64,
    /// `before` holds the distance and the player's height a tick ago, for a display that is faster than the ticks.
    pub before: (i64, i32),
    pub crashed: bool,
    /// `target` is the score that ends the run as solved.
    pub target: Option<u32>,
    pub skin: Rc<Skin>,
}

impl Runner {
    pub fn new(tuning: Tuning, seed: u64) -> Self {
        Self::wearing(Skin::stock(), tuning, seed)
    }

    pub fn wearing(skin: Rc<Skin>, tuning: Tuning, seed: u64) -> Self {
        let course = Course::new(&tuning, seed);
        Self {
            tuning,
            player: Player::default(),
            course,
            ticks: 0,
            distance: 0,
            before: (0, 0),
            crashed: false,
            target: None,
            skin,
        }
    }

    pub fn hits(&self, body: Body, other: Body) -> bool {
        match self.tuning.hits_by_boxes {
            true => body.rectangle().overlap(other.rectangle()).is_some(),
            false => self.skin.masks.touch(body, other),
        }
    }

    /// Moves the world and the player by a tick, and deals nothing.
    pub(crate) fn move_on(&mut self, events: &mut Vec<Event>) {
        self.before = (self.distance, self.player.height);
        self.distance += i64::from(self.tuning.speed(self.ticks));
        self.ticks += 1;
        self.player.tick(&self.tuning.jump, events);
        self.collide();
    }

    /// Gives whole pixels run.
    pub fn scrolled(&self) -> i32 {
        pixels(self.distance)
    }

    /// Gives the obstacles that the player had not passed a tick ago, the nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = Obstacle> {
        let tail = pixels(self.before.0) + PLAYER_X;
        self.course.obstacles.iter().copied().filter(move |obstacle| obstacle.end() > tail)
    }

    pub fn body(&self) -> Body {
        self.player.body(self.ticks)
    }

    /// Walks the last tick's motion a pixel at a time, so that nothing tunnels, and stops it at the first touch.
    fn collide(&mut self) {
        let (body, (distance, height)) = (self.body(), self.before);
        let (run, rise) = (self.distance - distance, i64::from(self.player.height - height));
        let nose = self.scrolled() + PLAYER_X + body.rectangle().w;
        let steps = run.max(rise.abs()) / i64::from(FINE) + 1;
        let touch = self.ahead().take(2).filter(|obstacle| obstacle.x < nose).find_map(|obstacle| {
            (1..=steps).map(|step| (distance + run * step / steps, height + (rise * step / steps) as i32)).find(|at| {
                let body = Body { y: body.y + self.player.height / FINE - at.1 / FINE, ..body };
                obstacle.bodies(self.ticks, pixels(at.0)).any(|other| self.hits(body, other))
            })
        });
        if let Some(at) = touch {
            (self.distance, self.player.height) = at;
            self.crashed = true;
        }
    }
}

/// The action does nothing as the game stands.
#[derive(Clone, Debug, Message)]
#[message("runner.refused")]
pub struct Refusal;

impl Rules for Runner {
    type Event = Event;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (player, Tuning { jump, endless, .. }) = (&mut self.player, &self.tuning);
        match action {
            JUMP => {
                player.holds_jump = *endless;
                player.press_jump(jump, events);
            }
            STOP_JUMP if player.holds_jump => player.holds_jump = false,
            DUCK if *endless && !player.holds_duck => {
                player.press_duck(jump);
                events.push(Event::Ducked);
            }
            STOP_DUCK if player.holds_duck => player.holds_duck = false,
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let milestones = self.score() / CHIME_POINTS;
        self.move_on(events);
        if self.crashed {
            return events.push(Event::Crashed);
        }
        self.course.advance(&self.tuning, self.ticks, self.distance);
        if self.score() / CHIME_POINTS > milestones {
            events.push(Event::Milestone((milestones + 1) * CHIME_POINTS));
        }
    }

    fn quiet_ticks(&self) -> Option<u32> {
        Some(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_solved = self.goal() == Some(Goal::Solved);
        if is_solved { Some(Outcome::Achieved) } else { self.crashed.then_some(Outcome::Ended) }
    }

    fn goal(&self) -> Option<Goal> {
        self.target.map(|target| match self.crashed {
            _ if self.score() >= target => Goal::Solved,
            true => Goal::Failed,
            false => Goal::Open,
        })
    }

    fn is_worth_keeping(&self) -> bool {
        self.outcome().is_some() || self.course.dealt - self.ahead().count() as u32 >= MOVES_WORTH_KEEPING
    }

    fn score(&self) -> u32 {
        (self.distance / (PIXELS_A_POINT * i64::from(FINE))) as u32
    }

    fn digest(&self, digest: &mut Digest) {
        let Tuning { endless, slow, min_speed, max_speed, acceleration, min_gap, .. } = self.tuning;
        digest.bytes(&[endless.into(), slow.into(), self.crashed.into()]);
        digest.number(min_speed).number(max_speed).number(acceleration).number(min_gap);
        digest.number(self.ticks).number(self.distance);
        if let Some(target) = self.target {
            digest.number(target);
        }
        if self.tuning.hits_by_boxes {
            digest.bytes(b"boxes");
        }
        self.player.digest(digest);
        self.course.digest(digest);
    }

    fn detail(&self) -> Value {
        let place = |Rectangle { x, y, w, h }| json!({ "x": x, "y": y, "w": w, "h": h });
        let obstacles = self.course.obstacles.iter().map(|obstacle| {
            let mut entry = place(obstacle.rectangle(self.scrolled()));
            entry["kind"] = obstacle.kind.name().into();
            entry
        });
        let tier = ["easy", "normal", "hard"][usize::from(self.tuning.tier_number(self.ticks))];
        json!({
            "speed": speed_shown(self.tuning.speed(self.ticks) as u64),
            "tier": tier,
            "player": place(self.body().rectangle()),
            "obstacles": Value::Array(obstacles.collect()),
        })
    }
}

/// The state gives a speed in pixels a tick, which the rules hold in ten-thousandths.
fn speed_shown(speed: u64) -> Value {
    if speed.is_multiple_of(10_000) {
        (speed / 10_000).into()
    } else {
        format!("{}.{:04}", speed / 10_000, speed % 10_000).parse().unwrap_or_default()
    }
}
