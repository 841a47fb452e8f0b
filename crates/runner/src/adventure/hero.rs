//! How the runner moves over shaped ground. It moves a pixel forward at a time, so a jump has one shape at every pace.
//! Heights are in fine units, and velocities in fine units for each pixel forward. Records depend on all these numbers.

use super::hazards::World;
use super::terrain::{Place, TILE, Terrain, Tile, tile_at};
use crate::collision::Body;
use crate::sprites;
use crate::tuning::FINE;
use crate::{DUCK, JUMP, STOP_DUCK, STOP_JUMP};
use arcade_core::Action;

/// The runner is this wide and this tall.
pub const SIDE: i32 = 48;
const CROUCHED: i32 = 30;
/// Against the ground only these columns of the runner count, whatever its skin.
const CORE: [i32; 2] = [10, 37];
/// A wall that is no higher than this above the feet is stepped onto, and one that is this near the head is missed.
const SLACK: i32 = 4;
const STRIDE: i32 = 36;
/// The runner starts this far before the first column.
const RUN_IN: i32 = 14 * TILE;
const ABYSS: i32 = -40;

const LAUNCH: i32 = FINE;
/// A jump slows by this while its button is held, and in any case down to `LEAST_RISE`, which takes 60 pixels.
const RISING_GRAVITY: i32 = 62;
const LEAST_RISE: i32 = LAUNCH - 60 * RISING_GRAVITY;
const GRAVITY: i32 = 336;
const FASTEST_FALL: i32 = 26_000;
const BOUNCE: i32 = 22_800;
const BOUNCE_GRAVITY: i32 = 144;
const DIVE: i32 = 36_000;
const THERMAL_LIFT: i32 = 900;
/// A press counts for this many pixels before a landing or a bubble, and for `COYOTE` after an edge.
const BUFFER: u8 = 44;
const COYOTE: u8 = 20;
/// After a shield has broken, nothing hurts for this many pixels.
const GRACE: u16 = 420;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flight {
    Grounded,
    Jump,
    Fall,
    Bounce,
    Dive,
}

/// A deed is something that the runner has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Jumped,
    Landed,
    Ducked,
    Dived,
    /// A thermal has taken it off the ground.
    Lifted,
    Bounced(Place),
    Popped(Place),
    BrokeIce(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Hazard(Place),
    Wall,
    Abyss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hero {
    /// The tail is this many tenths of a pixel from the first column.
    pub tenths: i32,
    /// This is the height of the feet.
    pub y: i32,
    pub velocity: i32,
    pub flight: Flight,
    pub holds_jump: bool,
    pub holds_duck: bool,
    /// It stays so under a low roof, whatever the button.
    is_crouched: bool,
    buffer: u8,
    coyote: u8,
    pub grace: u16,
    /// The bubble of this column has been used since the last landing.
    popped: Option<i16>,
}

impl Hero {
    pub fn start(terrain: &Terrain) -> Self {
        Self {
            tenths: -10 * RUN_IN,
            y: terrain.column(-1).depth() as i32 * TILE * FINE,
            velocity: 0,
            flight: Flight::Grounded,
            holds_jump: false,
            holds_duck: false,
            is_crouched: false,
            buffer: 0,
            coyote: 0,
            grace: 0,
            popped: None,
        }
    }

    pub fn x(&self) -> i32 {
        self.tenths.div_euclid(10)
    }

    /// Gives the height of the feet in pixels.
    pub fn feet(&self) -> i32 {
        self.y.div_euclid(FINE)
    }

    pub fn is_grounded(&self) -> bool {
        self.flight == Flight::Grounded
    }

    pub fn is_press_waiting(&self) -> bool {
        self.buffer > 0
    }

    pub fn is_ducking(&self) -> bool {
        self.is_crouched && self.is_grounded()
    }

    /// Gives the frame of the animation that shows now, with y downward.
    pub fn body(&self) -> Body {
        let frames = match self.flight {
            Flight::Grounded if self.is_crouched => [sprites::DINO_DUCK_1, sprites::DINO_DUCK_2],
            Flight::Grounded => [sprites::DINO_RUN_1, sprites::DINO_RUN_2],
            _ => [sprites::DINO_JUMP; 2],
        };
        Body::standing(frames[(self.x().div_euclid(STRIDE) & 1) as usize], self.x(), -self.feet())
    }

    fn height(&self) -> i32 {
        if self.is_crouched { CROUCHED } else { SIDE }
    }

    /// Gives a tile of this kind in the runner's core, between these heights above its feet.
    fn meets(&self, terrain: &Terrain, kind: Tile, heights: [i32; 2]) -> Option<Place> {
        terrain
            .find(CORE.map(|x| self.x() + x), heights.map(|height| self.feet() + height), &mut |_, tile| tile == kind)
    }

    /// Returns whether the runner's box reaches the middle of this tile, as it must for a pickup or a bubble.
    pub fn reaches(&self, (column, row): Place) -> bool {
        let (across, up) = (column * TILE + TILE / 2 - self.x(), row * TILE + TILE / 2 - self.feet());
        (-12..SIDE + 16).contains(&across) && (-12..self.height() + 12).contains(&up)
    }

    fn has_headroom(&self, terrain: &Terrain) -> bool {
        self.meets(terrain, Tile::Ground, [CROUCHED, SIDE - SLACK]).is_none()
    }

    fn bubble(&self, terrain: &Terrain) -> Option<Place> {
        let is_ready = &mut |place: Place, tile| {
            tile == Tile::Bubble && self.reaches(place) && self.popped != Some(place.0 as i16)
        };
        terrain.find([self.x(), self.x() + SIDE], [self.feet(), self.feet() + SIDE], is_ready)
    }

    /// Returns whether a press would jump at once.
    pub fn can_jump(&self, terrain: &Terrain) -> bool {
        ((self.is_grounded() || self.coyote > 0) && self.has_headroom(terrain)) || self.bubble(terrain).is_some()
    }

    fn take_off(&mut self, terrain: &Terrain, deeds: &mut Vec<Deed>) {
        let bubble = self.bubble(terrain).filter(|_| !self.is_grounded());
        self.popped = bubble.map(|place| place.0 as i16);
        deeds.push(bubble.map_or(Deed::Jumped, Deed::Popped));
        (self.flight, self.velocity, self.buffer, self.coyote) = (Flight::Jump, LAUNCH, 0, 0);
        (self.holds_duck, self.is_crouched) = (false, false);
    }

    /// Returns false for an action that changes nothing.
    pub fn act(&mut self, action: Action, terrain: &Terrain, deeds: &mut Vec<Deed>) -> bool {
        match action {
            JUMP => {
                (self.holds_jump, self.buffer) = (true, BUFFER);
                if self.can_jump(terrain) {
                    self.take_off(terrain, deeds);
                }
            }
            STOP_JUMP if self.holds_jump => self.holds_jump = false,
            DUCK if !self.holds_duck => {
                (self.holds_duck, self.is_crouched, self.buffer, self.coyote) = (true, true, 0, 0);
                deeds.push(if self.is_grounded() { Deed::Ducked } else { Deed::Dived });
                if !self.is_grounded() {
                    (self.flight, self.velocity) = (Flight::Dive, -DIVE);
                }
            }
            STOP_DUCK if self.holds_duck => self.holds_duck = false,
            _ => return false,
        }
        true
    }

    /// Returns whether something carries feet at the top of this row.
    fn is_carried(&self, terrain: &Terrain, row: i32) -> bool {
        let carries = &mut |_, tile| {
            matches!(tile, Tile::Ground | Tile::Ledge) || (tile == Tile::Ice && self.flight != Flight::Dive)
        };
        terrain.find(CORE.map(|x| self.x() + x), [row * TILE; 2], carries).is_some()
    }

    fn land(&mut self, row: i32, deeds: &mut Vec<Deed>) {
        (self.y, self.velocity, self.flight) = ((row + 1) * TILE * FINE, 0, Flight::Grounded);
        (self.coyote, self.popped) = (0, None);
        deeds.push(Deed::Landed);
    }

    fn fly(&mut self, terrain: &Terrain, deeds: &mut Vec<Deed>) {
        let is_cut_short = self.flight == Flight::Jump && !self.holds_jump && self.velocity <= LEAST_RISE;
        if is_cut_short || (self.velocity <= 0 && self.flight != Flight::Dive) {
            self.flight = Flight::Fall;
        }
        self.velocity = match self.flight {
            Flight::Jump => self.velocity - RISING_GRAVITY,
            Flight::Bounce => self.velocity - BOUNCE_GRAVITY,
            Flight::Dive => self.velocity,
            _ => (self.velocity - GRAVITY).max(-FASTEST_FALL),
        };
        let row = tile_at(self.feet());
        self.y += self.velocity;
        if tile_at(self.feet()) < row && self.is_carried(terrain, row - 1) {
            self.land(row - 1, deeds);
        } else if tile_at(self.feet()) < row {
            deeds.extend(self.meets(terrain, Tile::Ice, [0, 0]).map(Deed::BrokeIce));
        } else if self.velocity > 0 && self.meets(terrain, Tile::Ground, [self.height() - SLACK; 2]).is_some() {
            (self.y, self.velocity) = (self.y - self.velocity, 0);
        }
    }

    fn step(&mut self, world: &World, deeds: &mut Vec<Deed>) -> Result<(), Mishap> {
        let terrain = &*world.terrain;
        (self.buffer, self.coyote, self.grace) =
            (self.buffer.saturating_sub(1), self.coyote.saturating_sub(1), self.grace.saturating_sub(1));
        self.is_crouched = self.holds_duck || (self.is_crouched && !self.has_headroom(terrain));
        if self.is_grounded() && !self.is_carried(terrain, tile_at(self.feet()) - 1) {
            (self.flight, self.coyote) = (Flight::Fall, COYOTE);
        }
        if !self.holds_duck && self.meets(terrain, Tile::Thermal, [SIDE / 2; 2]).is_some() {
            deeds.extend(self.is_grounded().then_some(Deed::Lifted));
            self.flight = if self.flight == Flight::Jump { Flight::Jump } else { Flight::Fall };
            (self.velocity, self.coyote) = ((self.velocity + THERMAL_LIFT).min(LAUNCH), 0);
        }
        if !self.is_grounded() {
            self.fly(terrain, deeds);
        }
        let is_low = self.velocity <= 0 && self.feet().rem_euclid(TILE) < TILE / 2;
        if let Some(mushroom) = self.meets(terrain, Tile::Mushroom, [0, 0]).filter(|_| is_low) {
            (self.y, self.velocity, self.flight) = (mushroom.1 * TILE * FINE, BOUNCE, Flight::Bounce);
            (self.buffer, self.coyote, self.popped) = (0, 0, None);
            deeds.push(Deed::Bounced(mushroom));
        }
        if self.buffer > 0 && self.can_jump(terrain) {
            self.take_off(terrain, deeds);
        }
        if self.meets(terrain, Tile::Ground, [SLACK, self.height() - SLACK]).is_some() {
            return Err(Mishap::Wall);
        }
        if let Some((_, row)) = self.meets(terrain, Tile::Ground, [0, 0]).filter(|_| self.velocity <= 0) {
            self.land(row, deeds);
        }
        match world.touched(self.body(), self.x()).filter(|_| self.grace == 0) {
            Some(place) => Err(Mishap::Hazard(place)),
            None if self.feet() < ABYSS => Err(Mishap::Abyss),
            None => Ok(()),
        }
    }

    /// Moves on by a tick, and stops at the first pixel at which something goes wrong.
    pub fn tick(&mut self, world: &World, deeds: &mut Vec<Deed>) -> Result<(), Mishap> {
        let pace = i32::from(world.terrain.column(tile_at(self.x())).pace);
        let end = self.tenths + if world.is_slow { pace * 3 / 4 } else { pace };
        for x in self.x()..end.div_euclid(10) {
            self.tenths = 10 * (x + 1);
            self.step(world, deeds)?;
        }
        self.tenths = end;
        Ok(())
    }

    /// Throws the runner clear of a wall or an abyss, and lets it through hazards for a while.
    pub fn rescue(&mut self, mishap: Mishap, terrain: &Terrain) {
        self.grace = if self.grace == 0 { GRACE } else { self.grace };
        if !matches!(mishap, Mishap::Hazard(_)) {
            // It comes out as high as the ground nearby, so that the bounce can reach that.
            let depth = (-6..3).map(|ahead| terrain.column(tile_at(self.x()) + ahead).depth() as i32).max();
            self.y = self.y.max(depth.unwrap_or(0) * TILE * FINE);
            while self.meets(terrain, Tile::Ground, [0, SIDE]).is_some() {
                self.y += TILE * FINE;
            }
            (self.velocity, self.flight) = (BOUNCE, Flight::Bounce);
        }
    }

    /// Gives all of the state as numbers, for a digest.
    pub fn numbers(&self) -> [i32; 7] {
        let flags = [self.holds_jump, self.holds_duck, self.is_crouched]
            .iter()
            .fold(self.flight as i32, |bits, flag| 2 * bits + i32::from(*flag));
        let counters = i32::from(self.buffer) << 8 | i32::from(self.coyote);
        [self.tenths, self.y, self.velocity, flags, counters, self.grace.into(), self.popped.map_or(-1, i32::from)]
    }
}
