//! These constants say where each drawing lies in `assets/runner/adventure.png`. Nothing there collides.

use picture::Sprite;

/// Arrays of four go by land: desert, woods, snow and coast.
pub const GROUND_TOPS: [Sprite; 4] = [
    Sprite { x: 1, y: 1, w: 16, h: 16 },
    Sprite { x: 19, y: 1, w: 16, h: 16 },
    Sprite { x: 37, y: 1, w: 16, h: 16 },
    Sprite { x: 55, y: 1, w: 16, h: 16 },
];
pub const GROUND_FILLS: [Sprite; 4] = [
    Sprite { x: 73, y: 1, w: 16, h: 16 },
    Sprite { x: 91, y: 1, w: 16, h: 16 },
    Sprite { x: 109, y: 1, w: 16, h: 16 },
    Sprite { x: 127, y: 1, w: 16, h: 16 },
];
pub const LEDGES: [Sprite; 4] = [
    Sprite { x: 1, y: 19, w: 16, h: 6 },
    Sprite { x: 19, y: 19, w: 16, h: 6 },
    Sprite { x: 37, y: 19, w: 16, h: 6 },
    Sprite { x: 55, y: 19, w: 16, h: 6 },
];
pub const THIN_ICE: Sprite = Sprite { x: 73, y: 19, w: 16, h: 6 };
/// The mushroom is at rest, and then squashed.
pub const MUSHROOM: [Sprite; 2] = [Sprite { x: 1, y: 30, w: 16, h: 10 }, Sprite { x: 19, y: 30, w: 16, h: 10 }];
pub const THERMAL: [Sprite; 2] = [Sprite { x: 37, y: 30, w: 16, h: 16 }, Sprite { x: 55, y: 30, w: 16, h: 16 }];
pub const BUBBLE: Sprite = Sprite { x: 73, y: 30, w: 16, h: 16 };
pub const BUBBLE_POPPED: Sprite = Sprite { x: 91, y: 30, w: 16, h: 16 };
/// A coin turns from its face to its edge.
pub const COIN: [Sprite; 3] =
    [Sprite { x: 91, y: 19, w: 9, h: 9 }, Sprite { x: 102, y: 19, w: 9, h: 9 }, Sprite { x: 113, y: 19, w: 9, h: 9 }];
pub const STAR: Sprite = Sprite { x: 109, y: 30, w: 15, h: 15 };
pub const STAR_EMPTY: Sprite = Sprite { x: 126, y: 30, w: 15, h: 15 };
pub const SHIELD: Sprite = Sprite { x: 132, y: 48, w: 13, h: 13 };
/// This sign is white, to be tinted as the digits are.
pub const TIMES: Sprite = Sprite { x: 124, y: 19, w: 6, h: 7 };
pub const FLAG: Sprite = Sprite { x: 117, y: 63, w: 20, h: 40 };
/// The whole face lies in the last 20 columns, which are all that a phone shows.
pub const PURSUER: [Sprite; 2] = [Sprite { x: 1, y: 48, w: 56, h: 56 }, Sprite { x: 59, y: 48, w: 56, h: 56 }];
