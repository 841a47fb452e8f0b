//! This module holds the numbers of Runner. Lengths are field pixels and durations ticks, unless they say otherwise.
//! Records depend on all of them.

use arcade_core::SettingError;
use arcade_core::Settings;
use arcade_core::text::text;

/// A pixel is this many fine units. Speeds are ten-thousandths and move the world 50 pixels a second each, so that a
/// speed is exactly the fine units of one tick.
pub const FINE: i32 = 12_000;
const SPEED_ONE: i32 = 10_000;

pub const FIELD_WIDTH: i32 = 600;
pub const FIELD_HEIGHT: i32 = 200;
/// The ground lies this far below the top of the field.
pub const GROUND: i32 = 176;
pub const PLAYER_X: i32 = 40;
/// A pixel of the sheet is this many field pixels.
pub const ZOOM: i32 = 2;

pub const PIXELS_A_POINT: i64 = 40;
pub const CHIME_POINTS: u32 = 100;
pub const NIGHT_EVERY_POINTS: u32 = 700;
pub const NIGHT_POINTS: u32 = 250;

pub const FIRST_OBSTACLE: u32 = 180;
/// `WINDOW` is the least choice of ticks in which to start a jump or a duck.
pub const WINDOW: i32 = 6;
/// `BUFFER` says how early a press may come and still jump on landing.
pub const BUFFER: u8 = 7;
pub const STRIDE: u32 = 6;
pub const WINGBEAT: u32 = 10;

pub const BIRDS_FROM_SPEED: i32 = 85 * SPEED_ONE / 10;
pub const BIRD_ONE_IN: u32 = 4;
/// Birds fly at these heights above the ground: one to jump, one to duck and one to run under.
pub const BIRD_LIFTS: [i32; 3] = [6, 32, 58];
pub const LARGEST_CLUSTER: u32 = 3;
pub const MOST_REPEATS: u8 = 2;

const SLOW_PERCENT: i32 = 75;

pub struct Tier {
    pub kinds: u32,
    /// A due spawn waits a tick one time in this many.
    pub waits_one_in: u32,
    pub longest_gap: i32,
}

const CLASSIC_TIERS: [Tier; 3] = [
    Tier { kinds: 2, waits_one_in: 2, longest_gap: 3 * FIELD_WIDTH },
    Tier { kinds: 3, waits_one_in: 20, longest_gap: 2 * FIELD_WIDTH },
    Tier { kinds: 5, waits_one_in: 60, longest_gap: FIELD_WIDTH },
];
const ENDLESS_TIERS: [Tier; 3] = [
    Tier { kinds: 4, waits_one_in: 2, longest_gap: 760 },
    Tier { kinds: 5, waits_one_in: 20, longest_gap: 800 },
    Tier { kinds: 5, waits_one_in: 60, longest_gap: 840 },
];

/// Heights are in fine units, and speeds in fine units per tick.
#[derive(Clone, Copy)]
pub struct Jump {
    pub launch: i32,
    pub gravity: i32,
    /// The upward speed is capped at `coast` above `low` once the button is up, and above `high` in any case.
    pub coast: i32,
    pub low: i32,
    pub high: i32,
    /// A fast fall starts at this speed, and gains `DIVE_GRAVITIES` times as quickly.
    pub dive: i32,
}

pub const DIVE_GRAVITIES: i32 = 3;

const ENDLESS_JUMP: Jump = Jump {
    launch: 11 * FINE,
    gravity: 6 * FINE / 10,
    coast: 5 * FINE,
    low: 30 * FINE,
    high: 68 * FINE,
    dive: 3 * FINE,
};
const CLASSIC_JUMP: Jump = Jump { coast: ENDLESS_JUMP.launch, ..ENDLESS_JUMP };
const SLOW_JUMP: Jump = Jump { launch: 8 * FINE, gravity: 3 * FINE / 10, coast: 7 * FINE / 2, ..ENDLESS_JUMP };

/// The mode and the settings decide these numbers.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub endless: bool,
    pub slow: bool,
    pub min_speed: i32,
    pub max_speed: i32,
    pub acceleration: i32,
    pub min_gap: i32,
    pub window: i32,
    pub jump: Jump,
    /// Rectangles that overlap are a hit, whatever their pixels.
    pub hits_by_boxes: bool,
}

impl Tuning {
    pub fn new(settings: &Settings) -> Result<Self, SettingError> {
        let [min_speed, max_speed] = ["min_speed", "max_speed"].map(|name| settings.number(name) * 10);
        if min_speed > max_speed {
            let accepts = text!("runner.accepts.min_speed").arg("max_speed").arg(settings.text("max_speed"));
            return Err(SettingError::new("min_speed", settings.text("min_speed"), accepts));
        }
        let (endless, slow) = (settings.mode.name == "endless", settings.is_on("slow"));
        let jump = match (endless, slow) {
            (_, true) => SLOW_JUMP,
            (true, _) => ENDLESS_JUMP,
            _ => CLASSIC_JUMP,
        };
        let (acceleration, min_gap) = (settings.number("acceleration"), settings.number("min_gap"));
        let hits_by_boxes = settings.text("collision") == "boxes";
        Ok(Self { endless, slow, min_speed, max_speed, acceleration, min_gap, window: WINDOW, jump, hits_by_boxes })
    }

    /// Gives the ramp after `tick` ticks, before the assist slows it.
    pub fn ramp(&self, tick: u32) -> i32 {
        (i64::from(self.min_speed) + i64::from(self.acceleration) * i64::from(tick)).min(self.max_speed.into()) as i32
    }

    /// Gives the fine units that the world moves in the tick after `tick`.
    pub fn speed(&self, tick: u32) -> i32 {
        if self.slow { self.ramp(tick) * SLOW_PERCENT / 100 } else { self.ramp(tick) }
    }

    /// Tier 0 is easy, 1 normal and 2 hard. The top speed is always hard.
    pub fn tier_number(&self, tick: u32) -> u8 {
        let (gained, range) = (self.ramp(tick) - self.min_speed, self.max_speed - self.min_speed);
        u8::from(3 * gained >= range) + u8::from(3 * gained >= 2 * range)
    }

    pub fn tier(&self, tick: u32) -> &'static Tier {
        &(if self.endless { &ENDLESS_TIERS } else { &CLASSIC_TIERS })[usize::from(self.tier_number(tick))]
    }
}

/// Gives whole pixels in a distance of fine units.
pub fn pixels(fine: i64) -> i32 {
    (fine / i64::from(FINE)) as i32
}
