//! Collision is tested pixel by pixel, by the alpha of a decoded sheet.

use super::tuning::ZOOM;
use crate::sprites;
use arcade_core::Digest;
use image::RgbaImage;
use picture::Sprite;

/// `SOLIDS` holds the sprites that can collide. Their alpha is part of the rules.
pub const SOLIDS: [Sprite; 12] = [
    sprites::DINO_RUN_1,
    sprites::DINO_RUN_2,
    sprites::DINO_JUMP,
    sprites::DINO_DUCK_1,
    sprites::DINO_DUCK_2,
    sprites::SPROUT,
    sprites::SAGUARO,
    sprites::BOULDER,
    sprites::PEAR,
    sprites::BONES,
    sprites::BIRD_UP,
    sprites::BIRD_DOWN,
];

/// A rectangle is in field pixels, from the field's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rectangle {
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let w = (self.x + self.w).min(other.x + other.w) - x;
        let h = (self.y + self.h).min(other.y + other.h) - y;
        (w > 0 && h > 0).then_some(Self { x, y, w, h })
    }
}

/// A `Body` is one of `SOLIDS`, placed on the field by its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub sprite: Sprite,
    pub x: i32,
    pub y: i32,
}

impl Body {
    pub fn standing(sprite: Sprite, x: i32, bottom: i32) -> Self {
        Self { sprite, x, y: bottom - size(sprite).1 }
    }

    pub fn rectangle(self) -> Rectangle {
        let (w, h) = size(self.sprite);
        Rectangle { x: self.x, y: self.y, w, h }
    }
}

/// Gives width and height on the field.
pub fn size(sprite: Sprite) -> (i32, i32) {
    (i32::from(sprite.w) * ZOOM, i32::from(sprite.h) * ZOOM)
}

/// `Masks` says which pixels of some sprites are opaque. Each row of a sprite has a bit for each field pixel, the leftmost
/// lowest.
pub struct Masks(Vec<(Sprite, Vec<u64>)>);

/// A body comes with the masks that have its sprite.
pub type Masked<'a> = (&'a Masks, Body);

/// Gives the bits that two bodies have in each row of their rectangles' overlap.
pub fn crops<'a>(one: Masked<'a>, other: Masked<'a>) -> impl Iterator<Item = [u64; 2]> {
    one.1.rectangle().overlap(other.1.rectangle()).into_iter().flat_map(move |Rectangle { x, y, w, h }| {
        let masks = [one, other].map(|(masks, body)| (body, masks.rows(body.sprite)));
        let row = move |y: i32| {
            masks.map(|(body, mask)| mask[((y - body.y) / ZOOM) as usize] >> (x - body.x) & !(u64::MAX << w))
        };
        (y..y + h).map(row)
    })
}

pub fn touch(one: Masked, other: Masked) -> bool {
    crops(one, other).any(|[one, other]| one & other != 0)
}

impl Masks {
    pub fn of(sheet: &RgbaImage, sprites: &[Sprite]) -> Self {
        let read = |sprite: &Sprite| {
            let opaque = |x: i32, y: u16| sheet.get_pixel(u32::from(sprite.x) + (x / ZOOM) as u32, y.into())[3] > 0;
            let row = |y| (0..size(*sprite).0).fold(0, |bits, x| bits | u64::from(opaque(x, y)) << x);
            (*sprite, (sprite.y..sprite.y + sprite.h).map(row).collect())
        };
        Self(sprites.iter().map(read).collect())
    }

    fn rows(&self, sprite: Sprite) -> &[u64] {
        &self.0.iter().find(|(solid, _)| *solid == sprite).expect("a solid sprite").1
    }

    pub fn crops(&self, one: Body, other: Body) -> impl Iterator<Item = [u64; 2]> {
        crops((self, one), (self, other))
    }

    pub fn touch(&self, one: Body, other: Body) -> bool {
        touch((self, one), (self, other))
    }

    /// A record with a skin holds the low half of this digest.
    pub fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        for (sprite, rows) in &self.0 {
            digest.number(sprite.w).number(sprite.h);
            rows.iter().for_each(|row| _ = digest.bytes(&row.to_le_bytes()));
        }
        digest.finish()
    }
}
