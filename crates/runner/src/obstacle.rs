//! An obstacle stands or flies in the runner's way.

use super::collision::{Body, Rectangle, size};
use super::tuning::{GROUND, WINGBEAT};
use crate::sprites;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sprout,
    Saguaro,
    Boulder,
    Pear,
    Bones,
    Bird,
}

impl Kind {
    /// The kinds are in the order in which the tiers bring them in.
    pub const GROUNDED: [Self; 5] = [Self::Sprout, Self::Saguaro, Self::Boulder, Self::Pear, Self::Bones];

    pub fn name(self) -> &'static str {
        ["sprout", "saguaro", "boulder", "pear", "bones", "bird"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub kind: Kind,
    /// This many stand side by side.
    pub count: i32,
    /// The obstacle is this far above the ground.
    pub lift: i32,
    /// The left edge is in pixels from the start of the course.
    pub x: i32,
}

impl Obstacle {
    /// Gives the obstacle's sprites on the field at `tick`, once the world has moved `scrolled` pixels.
    pub fn bodies(self, tick: u32, scrolled: i32) -> impl Iterator<Item = Body> {
        let bird = if (tick / WINGBEAT).is_multiple_of(2) { sprites::BIRD_UP } else { sprites::BIRD_DOWN };
        let sprite = [sprites::SPROUT, sprites::SAGUARO, sprites::BOULDER, sprites::PEAR, sprites::BONES, bird]
            [self.kind as usize];
        (0..self.count).map(move |n| Body::standing(sprite, self.x - scrolled + n * size(sprite).0, GROUND - self.lift))
    }

    pub fn rectangle(self, scrolled: i32) -> Rectangle {
        let first = self.bodies(0, scrolled).next().expect("a count of at least one").rectangle();
        Rectangle { w: first.w * self.count, ..first }
    }

    /// Gives the right edge, in pixels from the start of the course.
    pub fn end(self) -> i32 {
        self.x + self.rectangle(0).w
    }

    /// Tells whether a ducking player passes under it.
    pub fn is_overhead(self) -> bool {
        self.lift >= size(sprites::DINO_DUCK_1).1
    }
}
