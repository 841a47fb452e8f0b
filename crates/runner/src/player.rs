//! The player is the dinosaur, with its jump, its duck and its pose.

use super::Event;
use super::collision::Body;
use super::tuning::{BUFFER, DIVE_GRAVITIES, FINE, GROUND, Jump, PLAYER_X, STRIDE};
use crate::sprites;
use arcade_core::Digest;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    /// The height is above the ground, in fine units.
    pub height: i32,
    /// The velocity is upward, in fine units per tick.
    velocity: i32,
    pub holds_jump: bool,
    pub holds_duck: bool,
    diving: bool,
    /// A press that was made in the air counts for this many more ticks.
    buffered: u8,
    pub jumps: u32,
}

impl Player {
    pub fn is_airborne(&self) -> bool {
        self.height > 0 || self.velocity > 0
    }

    pub fn is_ducking(&self) -> bool {
        self.holds_duck && !self.is_airborne()
    }

    pub fn press_jump(&mut self, jump: &Jump, events: &mut Vec<Event>) {
        if self.is_airborne() { self.buffered = BUFFER } else { self.take_off(jump, events) }
    }

    pub fn press_duck(&mut self, jump: &Jump) {
        (self.holds_duck, self.buffered) = (true, 0);
        if self.is_airborne() {
            (self.diving, self.velocity) = (true, self.velocity.min(-jump.dive));
        }
    }

    fn take_off(&mut self, jump: &Jump, events: &mut Vec<Event>) {
        events.push(Event::Jumped);
        (self.velocity, self.buffered, self.jumps) = (jump.launch, 0, self.jumps + 1);
    }

    pub fn tick(&mut self, jump: &Jump, events: &mut Vec<Event>) {
        let was_airborne = self.is_airborne();
        self.height += self.velocity;
        if self.height <= 0 {
            (self.height, self.velocity, self.diving) = (0, 0, false);
            if self.buffered > 0 {
                self.take_off(jump, events);
            } else if was_airborne {
                events.push(Event::Landed);
            }
            return;
        }
        self.buffered = self.buffered.saturating_sub(1);
        self.velocity -= jump.gravity * if self.diving && self.holds_duck { DIVE_GRAVITIES } else { 1 };
        if self.height >= if self.holds_jump { jump.high } else { jump.low } {
            self.velocity = self.velocity.min(jump.coast);
        }
    }

    /// Gives the frame of the animation that shows at `tick`, in its place.
    pub fn body(&self, tick: u32) -> Body {
        let frames = match self.is_ducking() {
            true => [sprites::DINO_DUCK_1, sprites::DINO_DUCK_2],
            false if self.is_airborne() => [sprites::DINO_JUMP; 2],
            false => [sprites::DINO_RUN_1, sprites::DINO_RUN_2],
        };
        Body::standing(frames[(tick / STRIDE % 2) as usize], PLAYER_X, GROUND - self.height / FINE)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.number(self.height).number(self.velocity).number(self.jumps);
        digest.bytes(&[self.holds_jump.into(), self.holds_duck.into(), self.diving.into(), self.buffered]);
    }
}
