//! The course deals the obstacles, and never deals certain death.
//!
//! The tier proposes an obstacle and a gap. It then waits at the edge of the field until a player who took the last
//! one anywhere in its promised window has a whole window for this one too. The reasoning uses rectangles and full
//! jumps, so real play is only easier. Nothing here depends on what the player does: a seed is one course.

use super::collision::size;
use super::obstacle::{Kind, Obstacle};
use super::player::Player;
use super::tuning::*;
use crate::sprites;
use arcade_core::{Digest, Random};

#[derive(Clone)]
pub struct Course {
    /// These obstacles are on the field, from left to right.
    pub obstacles: Vec<Obstacle>,
    seed: u64,
    pub dealt: u32,
    /// `next` is the next obstacle, whose `x` is the nearest that its proposed gap allows.
    next: Obstacle,
    /// The next obstacle waits this many ticks once it is due.
    wait: u32,
    /// The next obstacle's kind has come this many times running.
    repeats: u8,
    /// By this tick the player is on the ground and past everything dealt.
    free_at: i32,
}

/// A move may start from the tick `first` to the tick `last`, and keeps the player busy for `busy` ticks.
pub struct Opening {
    pub first: i32,
    pub last: i32,
    pub busy: i32,
    /// `passed` is the tick by which the obstacle is behind.
    pub passed: i32,
}

impl Course {
    pub fn new(tuning: &Tuning, seed: u64) -> Self {
        let next = Obstacle { kind: Kind::Bird, count: 1, lift: 0, x: 0 };
        let mut course =
            Self { obstacles: Vec::with_capacity(8), seed, dealt: 0, next, wait: 0, repeats: 0, free_at: 0 };
        course.propose(tuning, 0, -FIELD_WIDTH * 3);
        course.wait += FIRST_OBSTACLE;
        course
    }

    /// Gives the proposal at the edge of the field, once its gap and its wait are over.
    pub fn due(&self, distance: i64) -> Option<Obstacle> {
        let x = pixels(distance) + FIELD_WIDTH;
        (self.next.x <= x && self.wait == 0).then_some(Obstacle { x, ..self.next })
    }

    /// Brings the course up to `tick`, by which the world has moved `distance` fine units.
    pub fn advance(&mut self, tuning: &Tuning, tick: u32, distance: i64) {
        let scrolled = pixels(distance);
        if self.obstacles.first().is_some_and(|first| first.end() <= scrolled) {
            self.obstacles.remove(0);
        }
        let Some(obstacle) = self.due(distance) else {
            return self.wait -= u32::from(self.next.x <= scrolled + FIELD_WIDTH);
        };
        let Opening { first, last, busy, passed } = opening(obstacle, tuning, tick, distance);
        if last - first + 1 < tuning.window {
            // No gap can help: at this speed a jump does not carry past it.
            match self.next.count {
                1 => (self.next.kind, self.next.lift) = (Kind::Sprout, 0),
                _ => self.next.count -= 1,
            }
            return;
        }
        let spare = last - first.max(self.free_at) + 1 - tuning.window;
        if spare >= 0 {
            // The promised window is the middle of the opening, where people aim.
            self.free_at = passed.max(last - spare / 2 + busy);
            self.obstacles.push(obstacle);
            self.dealt += 1;
            self.propose(tuning, tick, obstacle.end());
        }
    }

    fn propose(&mut self, tuning: &Tuning, tick: u32, previous_end: i32) {
        let (mut random, tier) = (Random::new(self.seed, self.dealt.into()), tuning.tier(tick));
        let birds = tuning.endless && tuning.ramp(tick) >= BIRDS_FROM_SPEED;
        let kind = loop {
            let flies = birds && random.below(BIRD_ONE_IN) == 0;
            let kind = if flies { Kind::Bird } else { Kind::GROUNDED[random.below(tier.kinds) as usize] };
            if !tuning.endless || kind != self.next.kind || self.repeats < MOST_REPEATS {
                break kind;
            }
        };
        self.repeats = if kind == self.next.kind { self.repeats.saturating_add(1) } else { 1 };
        let (count, lift) = match kind {
            Kind::Bird => (1, BIRD_LIFTS[random.below(3) as usize]),
            Kind::Sprout | Kind::Saguaro if tuning.endless => (1 + random.below(LARGEST_CLUSTER) as i32, 0),
            _ => (1, 0),
        };
        self.next = Obstacle { kind, count, lift, x: previous_end + random.between(tuning.min_gap, tier.longest_gap) };
        while random.below(tier.waits_one_in) == 0 {
            self.wait += 1;
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes(&self.seed.to_le_bytes()).number(self.dealt).number(self.wait);
        digest.number(self.repeats).number(self.free_at);
        for obstacle in self.obstacles.iter().chain([&self.next]) {
            digest.number(obstacle.kind as u8).number(obstacle.count).number(obstacle.lift).number(obstacle.x);
        }
    }
}

/// Works out when a player who is free may start the move that passes `obstacle`, which appears at tick `now`.
pub fn opening(obstacle: Obstacle, tuning: &Tuning, now: u32, mut distance: i64) -> Opening {
    let reach = size(if obstacle.is_overhead() { sprites::DINO_DUCK_1 } else { sprites::DINO_JUMP }).0;
    // The loop finds the last tick with the obstacle wholly ahead, and the first with it wholly behind.
    let (now, end) = (now as i32, obstacle.end());
    let (mut ahead, mut passed) = (now, now);
    while end > pixels(distance) + PLAYER_X {
        if obstacle.x >= pixels(distance) + PLAYER_X + reach {
            ahead = passed;
        }
        distance += i64::from(tuning.speed(passed as u32));
        passed += 1;
    }
    if obstacle.is_overhead() {
        return Opening { first: now, last: ahead, busy: 0, passed };
    }

    // `risen` and `sinking` become the first and last tick of a full jump that are above the obstacle.
    let top = (GROUND - obstacle.rectangle(0).y) * FINE;
    let (mut player, mut busy, mut risen, mut sinking) = (Player::default(), 0, 0, 0);
    player.holds_jump = true;
    player.press_jump(&tuning.jump, &mut Vec::new());
    while player.is_airborne() {
        player.tick(&tuning.jump, &mut Vec::new());
        busy += 1;
        if player.height >= top {
            (risen, sinking) = (if risen == 0 { busy } else { risen }, busy);
        }
    }
    Opening { first: now.max(passed - sinking), last: ahead - risen, busy, passed }
}
