//! A site's own runner and obstacles: a sprite sheet whose alpha is the collision.
//!
//! Each cell has a box the size of the stock sprite, and the course reasons with those boxes alone. So whatever stays
//! within its box can be passed, and that is all that a sheet has to keep to. `docs/skins.md` is the guide.

use super::collision::Masks;
use arcade_core::attachment::{Attachment, Contents};
use arcade_core::text::{Key, Text, key, text};
use image::{Rgba, RgbaImage};
use picture::atlas::{self, Sprite};
use std::rc::Rc;

/// The cells, row by row.
pub const CELLS: [(&str, Sprite); 16] = [
    ("stand", atlas::DINO_STAND),
    ("blink", atlas::DINO_BLINK),
    ("run 1", atlas::DINO_RUN_1),
    ("run 2", atlas::DINO_RUN_2),
    ("jump", atlas::DINO_JUMP),
    ("crash", atlas::DINO_CRASH),
    ("duck 1", atlas::DINO_DUCK_1),
    ("duck 2", atlas::DINO_DUCK_2),
    ("duck crash", atlas::DINO_DUCK_CRASH),
    ("sprout", atlas::SPROUT),
    ("saguaro", atlas::SAGUARO),
    ("boulder", atlas::BOULDER),
    ("pear", atlas::PEAR),
    ("bones", atlas::BONES),
    ("bird up", atlas::BIRD_UP),
    ("bird down", atlas::BIRD_DOWN),
];
const COLUMNS: u32 = 4;
/// In pixels of a sheet at its least scale.
pub const CELL: u32 = 32;
pub const SIDE: u32 = COLUMNS * CELL;
const LARGEST_SCALE: u32 = 8;
/// A pixel of this alpha or more is solid, and drawn so. Any other is not there.
const SOLID: u32 = 128;

pub static SKINS: Attachment = Attachment {
    folder: "skins",
    extension: "png",
    samples: &["cat", "robot"],
    read: |png| Skin::of(&decode(png)?).map(Skin::into_contents),
};

pub struct Skin {
    /// The stock atlas, with the sheet's cells in place of their sprites.
    pub atlas: Rc<RgbaImage>,
    pub masks: Masks,
}

/// The top left of a cell's box on the sheet. A box stands at the bottom left of its cell, a pixel from each edge.
pub fn corner(cell: usize) -> (u32, u32) {
    let (column, row) = (cell as u32 % COLUMNS, cell as u32 / COLUMNS);
    (column * CELL + 1, (row + 1) * CELL - 1 - u32::from(CELLS[cell].1.h))
}

/// The stock sprites as a sheet.
pub fn template() -> RgbaImage {
    let mut sheet = RgbaImage::new(SIDE, SIDE);
    for (cell, (_, Sprite { x, y, w, h })) in CELLS.into_iter().enumerate() {
        let sprite = image::imageops::crop_imm(atlas::decoded(), x.into(), y.into(), w.into(), h.into());
        image::imageops::replace(&mut sheet, &*sprite, corner(cell).0.into(), corner(cell).1.into());
    }
    sheet
}

impl Skin {
    pub fn of(sheet: &RgbaImage) -> Result<Self, Text> {
        let (scale, mut atlas) = (scale_of(sheet.dimensions())?, atlas::decoded().clone());
        if sheet.pixels().all(|pixel| u32::from(pixel[3]) >= SOLID) {
            return Err(text!("runner.skin.opaque"));
        }
        for (cell, (name, sprite)) in CELLS.into_iter().enumerate() {
            let (column, row, (left, top)) = (cell as u32 % COLUMNS, cell as u32 / COLUMNS, corner(cell));
            let fault = |key: Key| Text::key(key).arg(name).arg(row + 1).arg(column + 1);
            let (w, h, mut is_empty) = (u32::from(sprite.w), u32::from(sprite.h), true);
            for (x, y) in (0..CELL * CELL).map(|at| (column * CELL + at % CELL, row * CELL + at / CELL)) {
                let (pixel, across, down) = (sample(sheet, x, y, scale), x.wrapping_sub(left), y.wrapping_sub(top));
                if across < w && down < h {
                    atlas.put_pixel(u32::from(sprite.x) + across, u32::from(sprite.y) + down, pixel);
                    is_empty &= pixel[3] == 0;
                } else if pixel[3] > 0 {
                    return Err(fault(key!("runner.skin.outside"))
                        .arg(x * scale)
                        .arg(y * scale)
                        .arg(w * scale)
                        .arg(h * scale));
                }
            }
            if is_empty {
                return Err(fault(key!("runner.skin.empty")));
            }
        }
        Ok(Self { masks: Masks::of(&atlas), atlas: Rc::new(atlas) })
    }

    pub fn into_contents(self) -> Contents {
        Contents { digest: self.masks.digest() as u32, value: Rc::new(self) }
    }
}

fn scale_of((width, height): (u32, u32)) -> Result<u32, Text> {
    let scale = (1..=LARGEST_SCALE).find(|scale| (width, height) == (scale * SIDE, scale * SIDE));
    scale.ok_or_else(|| text!("runner.skin.size").arg(width).arg(height).arg(SIDE).arg(LARGEST_SCALE * SIDE))
}

/// The mean of the square that stands for one pixel, either solid or all zeros.
fn sample(sheet: &RgbaImage, x: u32, y: u32, scale: u32) -> Rgba<u8> {
    let mut sums = [0; 4];
    for at in 0..scale * scale {
        let [red, green, blue, alpha] =
            sheet.get_pixel(x * scale + at % scale, y * scale + at / scale).0.map(u32::from);
        sums.iter_mut().zip([red, green, blue, 255]).for_each(|(sum, value)| *sum += value * alpha);
    }
    let weight = sums[3] / 255;
    Rgba(sums.map(|sum| if weight >= SOLID * scale * scale { (sum / weight) as u8 } else { 0 }))
}

/// `image` converts between colour types with code for every pair of them, so the four that PNG has are spelt out.
fn decode(png: &[u8]) -> Result<RgbaImage, Text> {
    use image::ImageDecoder;
    let damaged = |_| {
        Text::key(if png.starts_with(b"\x89PNG") { key!("runner.skin.damaged") } else { key!("runner.skin.not_png") })
    };
    let decoder = image::codecs::png::PngDecoder::new(png).map_err(damaged)?;
    let (side, kind) = (scale_of(decoder.dimensions())? * SIDE, decoder.color_type());
    let (size, channels) = (usize::from(kind.bytes_per_pixel()), usize::from(kind.channel_count()));
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes).map_err(damaged)?;
    let mut sheet = RgbaImage::new(side, side);
    for (pixel, own) in sheet.pixels_mut().zip(bytes.chunks(size)) {
        let channel = |at: usize| match size == channels {
            true => own[at],
            false => (u16::from_ne_bytes([own[2 * at], own[2 * at + 1]]) >> 8) as u8,
        };
        let [red, green, blue] = if channels < 3 { [0; 3] } else { [0, 1, 2] }.map(channel);
        pixel.0 = [red, green, blue, if kind.has_alpha() { channel(channels - 1) } else { 255 }];
    }
    Ok(sheet)
}
