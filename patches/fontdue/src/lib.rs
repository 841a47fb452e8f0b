//! macroquad always links a TrueType rasteriser and parses a font at start-up. All of this product's text is in the
//! DOM, so this crate takes the rasteriser's place, with the few items that macroquad names and glyphs that are empty.

#[derive(Default)]
pub struct FontSettings {}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

pub struct Font;

impl Font {
    pub fn from_bytes(_: &[u8], _: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _: char, _: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _: char, _size: f32) -> (Metrics, Vec<u8>) {
        (Metrics::default(), Vec::new())
    }
}
