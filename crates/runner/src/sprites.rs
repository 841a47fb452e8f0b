//! These constants say where each drawing lies in the images of `assets/runner`. A picture's atlas is the sheet, with
//! the scenery below it.

use picture::Sprite;

pub const COLUMNS: u32 = 4;
/// Cells and the sheet are squares, which have these sides at the least scale.
pub const CELL: u32 = 32;
pub const SIDE: u32 = COLUMNS * CELL;

/// A drawing's box stands at the bottom left of its cell of `sheet.png`, a pixel from each edge.
const fn cell(index: u32, w: u16, h: u16) -> Sprite {
    Sprite { x: (index % COLUMNS * CELL + 1) as u16, y: ((index / COLUMNS + 1) * CELL - 1) as u16 - h, w, h }
}

pub const DINO_STAND: Sprite = cell(0, 24, 24);
pub const DINO_BLINK: Sprite = cell(1, 24, 24);
pub const DINO_RUN_1: Sprite = cell(2, 24, 24);
pub const DINO_RUN_2: Sprite = cell(3, 24, 24);
pub const DINO_JUMP: Sprite = cell(4, 24, 24);
pub const DINO_CRASH: Sprite = cell(5, 24, 24);
pub const DINO_DUCK_1: Sprite = cell(6, 30, 15);
pub const DINO_DUCK_2: Sprite = cell(7, 30, 15);
pub const DINO_DUCK_CRASH: Sprite = cell(8, 30, 15);
pub const SPROUT: Sprite = cell(9, 10, 17);
pub const SAGUARO: Sprite = cell(10, 14, 25);
pub const BOULDER: Sprite = cell(11, 18, 14);
pub const PEAR: Sprite = cell(12, 18, 18);
pub const BONES: Sprite = cell(13, 27, 14);
pub const BIRD_UP: Sprite = cell(14, 22, 16);
pub const BIRD_DOWN: Sprite = cell(15, 22, 16);

/// The arguments are a box in `scenery.png`. Nothing there collides.
const fn scenery(x: u16, y: u16, w: u16, h: u16) -> Sprite {
    Sprite { x, y: SIDE as u16 + y, w, h }
}

pub const SPIRES: Sprite = scenery(1, 1, 200, 76);
pub const MESA: Sprite = scenery(203, 1, 96, 30);
pub const BUTTE: Sprite = scenery(203, 33, 56, 20);
pub const HILLS: Sprite = scenery(1, 79, 200, 50);
pub const GROVE: Sprite = scenery(203, 79, 84, 33);
pub const OAK: Sprite = scenery(203, 114, 44, 39);
pub const PEAKS: Sprite = scenery(1, 157, 200, 72);
pub const FIRS: Sprite = scenery(203, 157, 80, 36);
pub const VOLCANO: Sprite = scenery(1, 235, 200, 76);
pub const PALMS: Sprite = scenery(203, 235, 70, 37);
pub const DUNE: Sprite = scenery(1, 313, 100, 10);
pub const GRIT: Sprite = scenery(103, 313, 100, 10);
pub const CLOUD_LARGE: Sprite = scenery(205, 313, 36, 13);
pub const CLOUD_SMALL: Sprite = scenery(243, 313, 24, 9);
pub const SUN: Sprite = scenery(269, 313, 18, 18);
pub const MOON: Sprite = scenery(1, 325, 14, 14);
pub const STAR: Sprite = scenery(17, 325, 5, 5);
pub const TUFT: Sprite = scenery(24, 325, 7, 5);

pub const fn digit(value: u16) -> Sprite {
    scenery(33 + 8 * value, 325, 6, 7)
}
