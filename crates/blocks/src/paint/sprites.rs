//! The mascot, and the patterns that tell pieces apart without colour. They are text, so that Blocks links no decoder.

use picture::{Colour, RgbaImage, Sprite};
use std::rc::Rc;

pub const STANDING: Sprite = Sprite { x: 1, y: 1, w: 24, h: 24 };
pub const BLINKING: Sprite = Sprite { x: 26, ..STANDING };
pub const JUMPING: Sprite = Sprite { x: 51, ..STANDING };
pub const CRASHED: Sprite = Sprite { x: 76, ..STANDING };
pub const DUCKING: Sprite = Sprite { x: 101, y: 1, w: 30, h: 15 };

/// Cell values count from 1, and garbage has no pattern.
pub fn pattern(value: u8) -> Option<Sprite> {
    (value <= 7).then(|| Sprite { x: 6 * u16::from(value) - 5, y: 26, w: 5, h: 5 })
}

/// Each letter is a pixel of the colour at its place in `LETTERS`, and a dot is transparent.
const ART: &str = include_str!("../../../../assets/blocks/sprites.txt");
const LETTERS: &[u8] = b"kwgldcCoprR";
const COLOURS: [u32; 11] =
    [0x26233a, 0xffffff, 0x36bfa6, 0x7fe3c3, 0x1f8a84, 0xfff1c9, 0xf0cf94, 0xffb030, 0xff8fa3, 0xf2503a, 0xb82f34];

thread_local! {
    pub static ATLAS: Rc<RgbaImage> = {
        let rows = Vec::from_iter(ART.lines().map(str::as_bytes));
        Rc::new(RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
            let place = LETTERS.iter().position(|letter| *letter == rows[y as usize][x as usize]);
            place.map_or([0; 4], |place| Colour::rgb(COLOURS[place]).0).into()
        }))
    };
}
