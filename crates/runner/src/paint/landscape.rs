//! A run passes through these lands, one after another and round again.

use crate::sprites;
use crate::tuning::PIXELS_A_POINT;
use picture::Sprite;

const POINTS_EACH: f32 = 250.0;
/// One land fades out over this many points, and the next fades in over as many again.
const FADE_POINTS: f32 = 9.0;

/// A scheme colours the zenith, the horizon, the far layer, the near one, dunes, the ground, and its shade.
pub type Scheme = [u32; 7];

pub struct Landscape {
    pub far: Sprite,
    pub near: [Sprite; 2],
    /// These are the colours by day. All that stands behind an obstacle is light enough for ink to show on it at 3:1.
    pub colours: Scheme,
}

static LANDSCAPES: [Landscape; 4] = [
    Landscape {
        far: sprites::SPIRES,
        near: [sprites::MESA, sprites::BUTTE],
        colours: [0x6ec3ea, 0xfdf0d2, 0xe3c6cd, 0xf3bd9a, 0xf2d09a, 0xf0c377, 0xd9904f],
    },
    Landscape {
        far: sprites::HILLS,
        near: [sprites::GROVE, sprites::OAK],
        colours: [0x7fd0d8, 0xf4f6d4, 0xb9dcc4, 0xf2b572, 0xdad98a, 0xc4cf6a, 0x7fa04a],
    },
    Landscape {
        far: sprites::PEAKS,
        near: [sprites::FIRS, sprites::FIRS],
        colours: [0x8fb8f0, 0xe6ecff, 0xfdfdff, 0x9cc3d0, 0xdbe6f8, 0xf4f8ff, 0x9fb2dc],
    },
    Landscape {
        far: sprites::VOLCANO,
        near: [sprites::PALMS, sprites::PALMS],
        colours: [0xf79a8a, 0xffe9b8, 0xdcaab4, 0x7fc4b0, 0x7fd4dc, 0xffe2a8, 0xe0a060],
    },
];

/// A `Passage` says where a run is among the lands.
#[derive(Clone, Copy)]
pub struct Passage {
    pub land: &'static Landscape,
    /// `neighbour` is the land across the nearer border.
    pub neighbour: &'static Landscape,
    /// The depth goes from 0 on a border to 1 away from one.
    pub depth: f32,
}

impl Passage {
    pub fn at(scrolled: f64) -> Self {
        let lands = scrolled / PIXELS_A_POINT as f64 / f64::from(POINTS_EACH);
        let (index, points) = (lands as usize, (lands - lands.floor()) as f32 * POINTS_EACH);
        let is_leaving = index == 0 || points > POINTS_EACH / 2.0;
        let (neighbour, distance) = if is_leaving { (index + 1, POINTS_EACH - points) } else { (index - 1, points) };
        Self::between(index, neighbour, (distance / FADE_POINTS).clamp(0.0, 1.0))
    }

    /// The lands are given by their numbers, which go round.
    pub fn between(land: usize, neighbour: usize, depth: f32) -> Self {
        let [land, neighbour] = [land, neighbour].map(|index| &LANDSCAPES[index % LANDSCAPES.len()]);
        Self { land, neighbour, depth }
    }
}
