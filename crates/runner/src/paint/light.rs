//! This module holds the colours of a run, by land, theme and hour.

use super::landscape::{Passage, Scheme};
use crate::tuning::{NIGHT_EVERY_POINTS, NIGHT_POINTS, PIXELS_A_POINT};
use picture::Colour;

/// Night falls, and lifts, over this many points.
const TWILIGHT_POINTS: f32 = 24.0;

/// `DUSK` is the dark theme's day.
const DUSK: Scheme = [0x1c1450, 0xd9705c, 0x54306a, 0x6e3560, 0x8a4a5c, 0x5a304e, 0x1e1238];
const NIGHT: Scheme = [0x06041f, 0x38398a, 0x15144c, 0x24246a, 0x38367e, 0x2c276a, 0x110d36];
/// `DUSK_SHARE` says how much of a land's own colour each hour takes away.
const DUSK_SHARE: f32 = 0.78;
const NIGHT_SHARE: f32 = 0.88;

#[derive(Clone, Copy)]
pub struct Light {
    /// This share goes from 0 by day to 1 at night.
    pub night: f32,
    pub zenith: Colour,
    pub horizon: Colour,
    pub far: Colour,
    pub near: Colour,
    pub dune: Colour,
    pub ground: Colour,
    pub shade: Colour,
    pub sun: Colour,
    pub cloud: Colour,
    /// A rim is drawn around the actors once the light fails. On any colour at all, either this or their ink shows at
    /// 3:1.
    pub rim: Option<Colour>,
}

/// Gives how far night has fallen on an endless run, from 0 to 1.
pub fn night_at(scrolled: f64) -> f32 {
    let (points, cycle) = (scrolled / PIXELS_A_POINT as f64, f64::from(NIGHT_EVERY_POINTS));
    let nights = (points / cycle).floor();
    let since_dusk = (points - nights * cycle) as f32;
    let depth = since_dusk.min(NIGHT_POINTS as f32 - since_dusk) / TWILIGHT_POINTS;
    if nights > 0.0 { depth.clamp(0.0, 1.0) } else { 0.0 }
}

impl Light {
    pub fn new(Passage { land, neighbour, depth }: Passage, night: f32, dark_theme: bool) -> Self {
        // Day passes through dusk on its way to night.
        let hour = if dark_theme { 1.0 + night } else { 2.0 * night };
        let by_hour = |day: Colour, dusk: Colour, night: Colour| {
            if hour < 1.0 { day.mix(dusk, hour) } else { dusk.mix(night, hour - 1.0) }
        };
        let [zenith, horizon, far, near, dune, ground, shade] = std::array::from_fn(|index| {
            let [here, other, dusk, night] =
                [land.colours, neighbour.colours, DUSK, NIGHT].map(|scheme| Colour::rgb(scheme[index]));
            let day = here.mix(other, 0.5 * (1.0 - depth));
            by_hour(day, day.mix(dusk, DUSK_SHARE), day.mix(night, NIGHT_SHARE))
        });
        let sun = by_hour(Colour::rgb(0xfff3b0), Colour::rgb(0xffd08a), Colour::rgb(0xfff6d6));
        let cloud = by_hour(Colour::WHITE, Colour::rgb(0xb07ba3), Colour::rgb(0x4a4b88));
        let rim = (hour > 0.0).then(|| Colour::rgb(0xfff6e0).faded((5.0 * hour).min(1.0)));
        Self { night, zenith, horizon, far, near, dune, ground, shade, sun, cloud, rim }
    }
}
