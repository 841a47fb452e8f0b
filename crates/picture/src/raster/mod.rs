//! A picture is drawn as pixels any few rows at a time, so that a large one never has to be in memory whole.

mod ink;
mod shapes;
mod span;

pub use span::Pixel;

use super::{Colour, Display, Line, Picture, Shape, Typesetter};
use arcade_core::text::Text;
use image::RgbaImage;
use ink::Ink;
use shapes::PlacedShape;
use std::ops::Range;
use std::rc::Rc;

#[derive(PartialEq)]
enum Layer {
    Shape(PlacedShape),
    Ink(Rc<Ink>),
}

impl Layer {
    /// Gives the part of `rows` that the layer may paint.
    fn rows_within(&self, rows: &Range<u32>) -> Range<u32> {
        let painted = match self {
            Self::Shape(shape) => &shape.rows,
            Self::Ink(ink) => &ink.rows,
        };
        painted.start.max(rows.start)..painted.end.min(rows.end)
    }
}

/// A `Raster` is a picture that is ready to be drawn: its shapes are in device pixels, and its words are set.
pub struct Raster {
    pub width: u32,
    pub height: u32,
    paper: Colour,
    atlas: Option<Rc<RgbaImage>>,
    /// The layers go from back to front.
    layers: Vec<Layer>,
}

impl Raster {
    /// Gives the pixels of these rows, which are all opaque.
    pub fn draw(&self, rows: Range<u32>) -> Vec<Pixel> {
        let (width, atlas) = (self.width as usize, self.atlas.as_deref());
        let mut pixels = vec![span::opaque(self.paper); width * rows.len()];
        for layer in &self.layers {
            for y in layer.rows_within(&rows) {
                let row = &mut pixels[(y - rows.start) as usize * width..][..width];
                match layer {
                    Layer::Shape(shape) => shape.draw(y, row, atlas),
                    Layer::Ink(ink) => ink.draw(y, row),
                }
            }
        }
        pixels
    }

    /// Tells whether `other`, which is of the same display, is sure to have the same pixels in these rows.
    pub fn matches(&self, other: &Self, rows: &Range<u32>) -> bool {
        let reaches = |layer: &&Layer| !layer.rows_within(rows).is_empty();
        self.atlas.as_ref().map(Rc::as_ptr) == other.atlas.as_ref().map(Rc::as_ptr)
            && self.layers.iter().filter(reaches).eq(other.layers.iter().filter(reaches))
    }
}

/// A rasteriser prepares one picture after another for one display.
pub struct Rasteriser<'a> {
    display: Display,
    words: &'a dyn Fn(&Text) -> String,
    typesetter: &'a mut dyn Typesetter,
    /// `inks` holds the labels of the last picture. Setting words is slow, and most of them stay from one picture to
    /// the next.
    inks: Vec<Rc<Ink>>,
}

impl<'a> Rasteriser<'a> {
    /// `words` puts a label's text into the reader's language.
    pub fn new(display: Display, words: &'a dyn Fn(&Text) -> String, typesetter: &'a mut dyn Typesetter) -> Self {
        Self { display, words, typesetter, inks: Vec::new() }
    }

    pub fn prepare(&mut self, picture: &Picture) -> Raster {
        let (display, known) = (self.display, std::mem::take(&mut self.inks));
        let place = |shape: &Shape| PlacedShape::new(shape, &display).map(Layer::Shape);
        let mut layers: Vec<Layer> = picture.shapes.iter().filter_map(place).collect();
        for label in &picture.labels {
            let (line, backing) = Line::of(label, &display.palette, self.words);
            let line = line.scaled(display.ratio);
            let ink = known.iter().find(|ink| ink.shows(&line, label.colour)).cloned();
            let ink = ink.unwrap_or_else(|| Rc::new(Ink::new(line, label.colour, &display, self.typesetter)));
            layers.extend(backing.shapes.iter().filter_map(place));
            layers.push(Layer::Ink(ink.clone()));
            self.inks.push(ink);
        }
        let (width, height) = display.device_size();
        Raster { width, height, paper: display.palette.paper, atlas: picture.atlas.clone(), layers }
    }
}
