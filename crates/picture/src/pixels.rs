//! A whole picture becomes an image here, with no GL and no browser.

use super::{Display, Fonts, Picture, Rasteriser};
use arcade_core::text::Text;
use image::RgbaImage;

/// `MAX_SIDE` is the most pixels that an image has each way.
pub const MAX_SIDE: u32 = 8192;

/// The image has the display's size in device pixels. The result is `None` if that is no pixel, or over [`MAX_SIDE`]
/// either way.
pub fn pixels(picture: &Picture, display: &Display, words: &dyn Fn(&Text) -> String) -> Option<RgbaImage> {
    let (width, height) = display.device_size();
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return None;
    }
    let raster = Rasteriser::new(*display, words, &mut Fonts::default()).prepare(picture);
    let mut image = RgbaImage::new(width, height);
    for (y, bytes) in (0..).zip(image.chunks_exact_mut(4 * width as usize)) {
        let row = raster.draw(y..y + 1);
        bytes.as_chunks_mut().0.iter_mut().zip(row).for_each(|(bytes, pixel)| *bytes = pixel.to_le_bytes());
    }
    Some(image)
}
