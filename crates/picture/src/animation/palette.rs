//! This module chooses the colours of a GIF. Flat fills keep their own, and soft edges share what is left.

use crate::raster::{Pixel, Raster};
use color_quant::NeuQuant;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Fewer colours make longer runs. This many are enough for flat fills with soft edges.
pub const COLOURS: usize = 127;
/// This many of the commonest colours are kept exactly.
const EXACT_COLOURS: usize = 63;
/// About this many pixels of each sample are counted, whatever its size.
const PIXELS_COUNTED: u32 = 40_000;
/// The quantiser learns from this many pixels.
const LESSONS: usize = 20_000;
const REMEMBERED_BITS: u32 = 14;

/// `ColourCounts` counts how often each colour occurs in some frames of an animation.
#[derive(Default)]
pub struct ColourCounts {
    counts: BTreeMap<Pixel, usize>,
    samples: u32,
}

impl ColourCounts {
    pub fn add(&mut self, sample: &Raster) {
        let stride = (sample.width * sample.height).div_ceil(PIXELS_COUNTED).min(sample.height);
        // Each sample gives other rows, so that a thin line is not missed in all of them.
        for y in (self.samples % stride..sample.height).step_by(stride as usize) {
            for run in sample.draw(y..y + 1).chunk_by(PartialEq::eq) {
                *self.counts.entry(run[0]).or_default() += run.len();
            }
        }
        self.samples += 1;
    }
}

pub struct GifPalette {
    colours: Vec<[u8; 4]>,
    /// These pixels were looked up lately. They are kept by their hash, since the search for the nearest colour is
    /// slow.
    remembered: Vec<(Pixel, u8)>,
}

impl GifPalette {
    pub fn new(ColourCounts { counts, .. }: ColourCounts) -> Self {
        let mut counts: Vec<_> = counts.into_iter().map(|(pixel, count)| (pixel.to_le_bytes(), count)).collect();
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let rare = if counts.len() > COLOURS { counts.split_off(EXACT_COLOURS) } else { Vec::new() };
        let mut colours: Vec<[u8; 4]> = counts.into_iter().map(|(colour, _)| colour).collect();
        if !rare.is_empty() {
            // The square root keeps a small mark from being drowned by large areas.
            let weighted = rare.iter().flat_map(|(colour, count)| std::iter::repeat_n(*colour, count.isqrt()));
            let weighted: Vec<[u8; 4]> = weighted.collect();
            let lessons = weighted.repeat(LESSONS.div_ceil(weighted.len()));
            let learnt = NeuQuant::new(1, COLOURS - EXACT_COLOURS, lessons.as_flattened()).color_map_rgba();
            colours.extend(learnt.as_chunks().0);
        }
        // No pixel is all zeros, since each is opaque.
        Self { colours, remembered: vec![(0, 0); 1 << REMEMBERED_BITS] }
    }

    /// Gives the red, green and blue of each colour in turn.
    pub fn rgb(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    pub fn index_of(&mut self, pixel: Pixel) -> u8 {
        let slot = (pixel.wrapping_mul(0x9e37_79b1) >> (Pixel::BITS - REMEMBERED_BITS)) as usize;
        if self.remembered[slot].0 != pixel {
            self.remembered[slot] = (pixel, self.nearest(pixel.to_le_bytes()));
        }
        self.remembered[slot].1
    }

    fn nearest(&self, wanted: [u8; 4]) -> u8 {
        let distance =
            |colour: &[u8; 4]| -> u32 { (0..3).map(|at| u32::from(colour[at].abs_diff(wanted[at])).pow(2)).sum() };
        (0..).zip(&self.colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |(index, _)| index)
    }
}
