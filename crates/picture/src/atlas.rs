//! The sprite atlas, which `build.rs` packs from the text in `assets/sprites`.

use image::RgbaImage;
use std::sync::OnceLock;

/// A rectangle of the atlas, in pixels. Every sprite has a transparent border of one pixel around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The pixels that are drawn, and that collisions read. A pixel is opaque or all zeros, so its alpha is premultiplied.
pub fn decoded() -> &'static RgbaImage {
    static ATLAS: OnceLock<RgbaImage> = OnceLock::new();
    ATLAS.get_or_init(|| {
        let places: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
        let bytes = places.iter().flat_map(|place| COLOURS[usize::from(*place)]).collect();
        RgbaImage::from_raw(SIZE.0, SIZE.1, bytes).expect("a byte for each pixel")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_has_pixels_and_a_transparent_border() {
        for sprite in ALL {
            let mut opaque = 0;
            for y in sprite.y - 1..=sprite.y + sprite.h {
                for x in sprite.x - 1..=sprite.x + sprite.w {
                    let inside =
                        (sprite.x..sprite.x + sprite.w).contains(&x) && (sprite.y..sprite.y + sprite.h).contains(&y);
                    let pixel @ [.., alpha] = decoded().get_pixel(x.into(), y.into()).0;
                    assert!(pixel == [0; 4] || (inside && alpha == 255), "{sprite:?} at {x}, {y}");
                    opaque += u32::from(alpha > 0);
                }
            }
            assert!(opaque > 0, "{sprite:?}");
        }
    }
}
