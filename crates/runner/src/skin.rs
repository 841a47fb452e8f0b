//! The runner and the obstacles are a sprite sheet whose alpha is the collision. The stock sheet and a site's own are
//! read in the same way.
//!
//! Each cell has a box the size of the stock sprite, and the course reasons with those boxes alone. So whatever stays
//! within its box can be passed, and that is all that a sheet has to keep to. `docs/skins.md` is the guide.

use super::collision::{Masks, SOLIDS};
use crate::sprites::{self, CELL, COLUMNS, SIDE};
use arcade_core::attachment::{Attachment, Contents};
use arcade_core::text::Message;
use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder, Rgba, RgbaImage};
use picture::Sprite;
use std::cell::OnceCell;
use std::rc::Rc;

/// The stock sheet is also the template for a skin. Its alpha is part of the rules.
pub const STOCK_SHEET: &[u8] = include_bytes!("../../../assets/runner/sheet.png");
const SCENERY: &[u8] = include_bytes!("../../../assets/runner/scenery.png");

/// The cells go row by row.
pub const CELLS: [(&str, Sprite); 16] = [
    ("stand", sprites::DINO_STAND),
    ("blink", sprites::DINO_BLINK),
    ("run 1", sprites::DINO_RUN_1),
    ("run 2", sprites::DINO_RUN_2),
    ("jump", sprites::DINO_JUMP),
    ("crash", sprites::DINO_CRASH),
    ("duck 1", sprites::DINO_DUCK_1),
    ("duck 2", sprites::DINO_DUCK_2),
    ("duck crash", sprites::DINO_DUCK_CRASH),
    ("sprout", sprites::SPROUT),
    ("saguaro", sprites::SAGUARO),
    ("boulder", sprites::BOULDER),
    ("pear", sprites::PEAR),
    ("bones", sprites::BONES),
    ("bird up", sprites::BIRD_UP),
    ("bird down", sprites::BIRD_DOWN),
];
const LARGEST_SCALE: u32 = 8;
/// A pixel of this alpha or more is solid, and drawn so. Any other is not there.
const SOLID: u32 = 128;

pub static SKINS: Attachment = Attachment {
    folder: "skins",
    extension: "png",
    samples: &["cat", "robot"],
    read: |png| {
        let skin = Skin::read(png)?;
        Ok(Contents { digest: skin.masks.digest() as u32, value: Rc::new(skin) })
    },
};

/// Rows and columns count from 1. Other numbers are in pixels of the file, whatever its scale.
#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum SkinError {
    #[message("runner.skin.not_png")]
    NotPng,
    #[message("runner.skin.damaged")]
    Damaged,
    #[message("runner.skin.size")]
    Size { width: u32, height: u32, least: u32, most: u32 },
    #[message("runner.skin.opaque")]
    Opaque,
    #[message("runner.skin.outside")]
    OutsideBox { cell: &'static str, row: u32, column: u32, x: u32, y: u32, w: u32, h: u32 },
    #[message("runner.skin.empty")]
    EmptyCell { cell: &'static str, row: u32, column: u32 },
}

pub struct Skin {
    /// The sheet is at its least scale, and each pixel is opaque or all zeros.
    pub sheet: RgbaImage,
    pub masks: Masks,
    atlas: OnceCell<Rc<RgbaImage>>,
}

thread_local! {
    static STOCK: Rc<Skin> = Rc::new(Skin::read(STOCK_SHEET).unwrap_or_else(|_| panic!("the stock sheet is no valid skin")));
}

impl Skin {
    pub fn stock() -> Rc<Self> {
        STOCK.with(Rc::clone)
    }

    pub fn is_stock(&self) -> bool {
        std::ptr::eq(self, &*Self::stock())
    }

    pub fn read(png: &[u8]) -> Result<Self, SkinError> {
        Self::of_sheet(&decode(png, 0, check_size)?)
    }

    /// The sheet has a size that `read` accepts.
    pub fn of_sheet(sheet: &RgbaImage) -> Result<Self, SkinError> {
        let scale = sheet.width() / SIDE;
        if sheet.pixels().all(|pixel| u32::from(pixel[3]) >= SOLID) {
            return Err(SkinError::Opaque);
        }
        let sheet = RgbaImage::from_fn(SIDE, SIDE, |x, y| sample(sheet, x, y, scale));
        for (index, (cell, sprite)) in (0..).zip(CELLS) {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            let [left, top, w, h] = [sprite.x, sprite.y, sprite.w, sprite.h].map(u32::from);
            let pixels = (0..CELL * CELL).map(|at| (column * CELL + at % CELL, row * CELL + at / CELL));
            let mut solid = pixels.filter(|&(x, y)| sheet.get_pixel(x, y)[3] > 0).peekable();
            let (row, column) = (row + 1, column + 1);
            solid.peek().ok_or(SkinError::EmptyCell { cell, row, column })?;
            if let Some((x, y)) = solid.find(|(x, y)| x.wrapping_sub(left) >= w || y.wrapping_sub(top) >= h) {
                let [x, y, w, h] = [x, y, w, h].map(|length| length * scale);
                return Err(SkinError::OutsideBox { cell, row, column, x, y, w, h });
            }
        }
        Ok(Self { masks: Masks::of(&sheet, &SOLIDS), sheet, atlas: OnceCell::new() })
    }

    /// The atlas is the sheet with the scenery below it. Only painting needs it, so rules never decode the scenery.
    pub fn atlas(&self) -> Rc<RgbaImage> {
        let join = || {
            let Ok(mut atlas) = decode(SCENERY, SIDE, |_| Ok(())) else { panic!("the scenery is no PNG") };
            let (width, height) = atlas.dimensions();
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                atlas[(x, y)] = if x.max(y) < SIDE { self.sheet[(x, y)] } else { sample(&atlas, x, y, 1) };
            }
            Rc::new(atlas)
        };
        self.atlas.get_or_init(join).clone()
    }
}

/// Decodes an image that comes with the game.
pub fn decode_own(png: &[u8]) -> RgbaImage {
    decode(png, 0, |_| Ok(())).unwrap_or_else(|_| panic!("the art is no PNG"))
}

fn check_size((width, height): (u32, u32)) -> Result<(), SkinError> {
    let (least, most) = (SIDE, LARGEST_SCALE * SIDE);
    let is_taken = width == height && width.is_multiple_of(SIDE) && (least..=most).contains(&width);
    is_taken.then_some(()).ok_or(SkinError::Size { width, height, least, most })
}

/// Gives the mean of the square that stands for one pixel, either solid or all zeros.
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

/// Gives the image below `rows_above` clear rows, so that an atlas needs no copy: a wasm never gives memory back.
/// `check` sees the size before any memory is taken for it.
fn decode(png: &[u8], rows_above: u32, check: fn((u32, u32)) -> Result<(), SkinError>) -> Result<RgbaImage, SkinError> {
    let fault = |_| if png.starts_with(b"\x89PNG") { SkinError::Damaged } else { SkinError::NotPng };
    let decoder = PngDecoder::new(png).map_err(fault)?;
    let ((width, height), kind) = (decoder.dimensions(), decoder.color_type());
    check((width, height))?;
    let (size, channels) = (usize::from(kind.bytes_per_pixel()), usize::from(kind.channel_count()));
    let (mut image, above) = (RgbaImage::new(width, rows_above + height), (rows_above * width) as usize);
    if kind == ColorType::Rgba8 {
        return decoder.read_image(&mut (*image)[4 * above..]).map_err(fault).map(|()| image);
    }
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes).map_err(fault)?;
    // `DynamicImage` would link conversions between every pair of colour types, so PNG's four are spelt out.
    for (pixel, stored) in image.pixels_mut().skip(above).zip(bytes.chunks(size)) {
        let channel = |at: usize| match size == channels {
            true => stored[at],
            false => (u16::from_ne_bytes([stored[2 * at], stored[2 * at + 1]]) >> 8) as u8,
        };
        let [red, green, blue] = if channels < 3 { [0; 3] } else { [0, 1, 2] }.map(channel);
        pixel.0 = [red, green, blue, if kind.has_alpha() { channel(channels - 1) } else { 255 }];
    }
    Ok(image)
}
