//! The adventure's atlas is a skin's own, with the adventure's art to the right of the sheet and the hazards below.

use crate::adventure::hazards::World;
use crate::adventure::outfits::{OUTFITS, STOCK};
use crate::skin::{Skin, decode_own};
use crate::sprites::{CELL, SIDE};
use image::RgbaImage;
use picture::{Colour, Sprite};
use std::cell::RefCell;
use std::rc::Rc;

const ART: &[u8] = include_bytes!("../../../../../assets/runner/adventure.png");
const ART_LEFT: u16 = SIDE as u16 + 2;
const HAZARDS_TOP: u16 = 470;
/// The runner's frames are the first cells of the sheet.
const RUNNER_CELLS: u32 = 9;

/// Gives where a sprite of `adventure.png` lies in the atlas.
pub fn art(sprite: Sprite) -> Sprite {
    Sprite { x: sprite.x + ART_LEFT, ..sprite }
}

/// Gives where a sprite of `hazards.png` lies in the atlas.
pub fn hazard(sprite: Sprite) -> Sprite {
    Sprite { y: sprite.y + HAZARDS_TOP, ..sprite }
}

fn join(world: &World, outfit: Option<usize>) -> RgbaImage {
    let own = world.skin.atlas();
    let mut atlas = RgbaImage::new(own.width(), u32::from(HAZARDS_TOP) + world.hazards.image.height());
    for (image, left, top) in [(&*own, 0, 0), (&decode_own(ART), ART_LEFT, 0), (&world.hazards.image, 0, HAZARDS_TOP)] {
        for (x, y, pixel) in image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
            let (x, y) = (x + u32::from(left), y + u32::from(top));
            let is_runner = x < SIDE && y / CELL * (SIDE / CELL) + x / CELL < RUNNER_CELLS;
            let worn = outfit.filter(|_| is_runner).zip(STOCK.iter().position(|rgb| Colour::rgb(*rgb).0 == pixel.0));
            atlas[(x, y)].0 = worn.map_or(pixel.0, |(outfit, index)| Colour::rgb(OUTFITS[outfit].1[index]).0);
        }
    }
    atlas
}

struct Joined {
    skin: Rc<Skin>,
    outfit: Option<usize>,
    atlas: Rc<RgbaImage>,
}

/// An outfit is an index of `OUTFITS`, and only the stock runner wears one.
pub fn of(world: &World, outfit: Option<usize>) -> Rc<RgbaImage> {
    thread_local!(static LAST: RefCell<Option<Joined>> = const { RefCell::new(None) });
    let outfit = outfit.filter(|_| world.skin.is_stock());
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.outfit != outfit || !Rc::ptr_eq(&last.skin, &world.skin));
        last.get_or_insert_with(|| Joined { skin: world.skin.clone(), outfit, atlas: Rc::new(join(world, outfit)) })
            .atlas
            .clone()
    })
}
