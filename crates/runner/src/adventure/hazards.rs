//! What a hazard looks like in each land, and whether the runner touches one, pixel by pixel.

use super::terrain::{Land, Place, TILE, Terrain, Tile};
use crate::collision::{Body, Masks, size, touch};
use crate::skin::{Skin, decode_own};
use crate::sprites;
use image::RgbaImage;
use picture::Sprite;
use std::rc::Rc;

/// Each land has a row of cells here. The alpha is part of the rules.
const SHEET: &[u8] = include_bytes!("../../../../assets/runner/hazards.png");
/// These are the boxes of a row's cells: small, tall, wide, a flyer's two frames, and hanging.
const BOXES: [(u16, u16); 6] = [(10, 17), (14, 25), (27, 14), (22, 16), (22, 16), (14, 16)];
/// The desert has these in a skin's own sheet.
const IN_SKIN: [Sprite; 5] = [sprites::SPROUT, sprites::SAGUARO, sprites::BONES, sprites::BIRD_UP, sprites::BIRD_DOWN];
/// A flyer beats its wings each time the runner has come this many pixels.
const WINGBEAT: i32 = 60;

fn cell(land: usize, index: usize) -> Sprite {
    let (w, h) = BOXES[index];
    Sprite { x: 32 * index as u16 + 1, y: 32 * land as u16 + 31 - h, w, h }
}

pub struct HazardSheet {
    pub image: RgbaImage,
    pub masks: Masks,
}

thread_local! {
    static DECODED: Rc<HazardSheet> = {
        let image = decode_own(SHEET);
        let cells: Vec<Sprite> = (0..24).map(|index| cell(index / 6, index % 6)).collect();
        Rc::new(HazardSheet { masks: Masks::of(&image, &cells), image })
    };
}

/// A hazard's body has y downward, as all bodies do, so its `y` is its top's height negated.
#[derive(Clone, Copy)]
pub struct Hazard {
    pub body: Body,
    /// The body's sprite lies in a skin's sheet, and not in that of the hazards.
    pub is_in_skin: bool,
}

impl Hazard {
    /// `tile` is a hazard, and the runner has come to `runner_x`.
    pub fn new(land: Land, (column, row): Place, tile: Tile, runner_x: i32) -> Self {
        let index = match tile {
            Tile::Flyer => 3 + (runner_x.div_euclid(WINGBEAT) & 1) as usize,
            Tile::Hanging => 5,
            _ => tile as usize - Tile::Small as usize,
        };
        let own = IN_SKIN.get(index).filter(|_| land == Land::Desert);
        let sprite = own.copied().unwrap_or(cell(land as usize, index));
        let body = Body::standing(sprite, column * TILE + (TILE - size(sprite).0) / 2, -row * TILE);
        Self { body, is_in_skin: own.is_some() }
    }
}

/// The world is all that a runner moves through.
#[derive(Clone)]
pub struct World {
    pub terrain: Rc<Terrain>,
    pub skin: Rc<Skin>,
    pub hazards: Rc<HazardSheet>,
    /// Slow assist makes every pace three quarters.
    pub is_slow: bool,
    stock: Rc<Skin>,
}

impl World {
    pub fn new(terrain: Terrain, skin: Rc<Skin>, is_slow: bool) -> Self {
        Self { terrain: Rc::new(terrain), skin, hazards: DECODED.with(Rc::clone), is_slow, stock: Skin::stock() }
    }

    /// Gives the place of a hazard that this body touches. A skin touches only where the stock art does too, so that every
    /// course can be passed with every skin.
    pub fn touched(&self, body: Body, runner_x: i32) -> Option<Place> {
        let (w, h) = size(body.sprite);
        // A wide hazard reaches beyond its tile, and so does a tall one above it.
        self.terrain.find([body.x - 11, body.x + w + 11], [-body.y - h - 18, -body.y], &mut |place, tile| {
            tile.is_hazard() && {
                let Hazard { body: other, is_in_skin } =
                    Hazard::new(self.terrain.column(place.0).land, place, tile, runner_x);
                let touches = |skin: &Skin| {
                    touch((&skin.masks, body), (if is_in_skin { &skin.masks } else { &self.hazards.masks }, other))
                };
                touches(&self.stock) && touches(&self.skin)
            }
        })
    }
}
