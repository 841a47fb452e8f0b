//! A plan says which steps of a figure a GIF shows and for how long, and then writes it.

use super::{CaptionedLayout, Figure};
use arcade_core::text::Text;
use picture::{Animation, ColourCounts, Rasteriser, Typesetter};
use std::io::{self, Write};

/// A GIF has twenty frames a second. It counts in hundredths, so it cannot keep to sixtieths any more closely.
const TICKS_A_FRAME: u32 = 3;
const FRAME_CENTISECONDS: u16 = 5;
const STEP_CENTISECONDS: u16 = 90;
/// The end stands for a while before the animation starts again.
const END_CENTISECONDS: u16 = 200;
/// A longer stretch skips steps, and so runs faster.
const MOST_FRAMES: u32 = 900;
/// The palette is made from the colours of this many frames.
const SAMPLES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GifFrame {
    pub step: u32,
    pub centiseconds: u16,
}

#[derive(Debug)]
pub struct GifPlan {
    pub frames: Vec<GifFrame>,
}

/// A `GifHost` says what a GIF needs of the program that makes it.
pub struct GifHost<'a> {
    /// This function puts the labels into the reader's language.
    pub words: &'a dyn Fn(&Text) -> String,
    pub typesetter: &'a mut dyn Typesetter,
    /// This writer takes each frame as soon as it is drawn.
    pub out: &'a mut dyn Write,
    /// This function hears before each frame what percentage is done.
    pub progress: &'a dyn Fn(u32),
}

impl GifPlan {
    /// Without bounds the GIF runs through all the steps.
    pub fn new(figure: &Figure, from: Option<i64>, to: Option<i64>) -> Self {
        let step = figure.diagram.step();
        let (from, to) = (step.nearest(from.unwrap_or(0)), step.nearest(to.unwrap_or(i64::MAX)));
        let (least_stride, centiseconds) =
            if figure.diagram.is_timed() { (TICKS_A_FRAME, FRAME_CENTISECONDS) } else { (1, STEP_CENTISECONDS) };
        let stride = to.saturating_sub(from).div_ceil(MOST_FRAMES).max(least_stride);
        let mut frames: Vec<GifFrame> =
            (from..to).step_by(stride as usize).map(|step| GifFrame { step, centiseconds }).collect();
        frames.push(GifFrame { step: to, centiseconds: END_CENTISECONDS });
        Self { frames }
    }

    pub fn write(&self, figure: &mut Figure, layout: &CaptionedLayout, host: GifHost) -> io::Result<()> {
        let (width, height) = layout.display.device_size();
        let (Ok(width), Ok(height)) = (width.try_into(), height.try_into()) else {
            return Err(io::Error::other("the picture is too large"));
        };
        let mut rasteriser = Rasteriser::new(layout.display, host.words, host.typesetter);
        let mut frame = |planned: &GifFrame| {
            figure.seek(planned.step.into());
            rasteriser.prepare(&layout.paint(figure))
        };
        let mut colours = ColourCounts::default();
        // The last frame is always a sample, since it stands longest.
        for planned in self.frames.iter().rev().step_by(self.frames.len().div_ceil(SAMPLES)).rev() {
            colours.add(&frame(planned));
        }
        let mut animation = Animation::new(host.out, width, height, colours)?;
        for (done, planned) in self.frames.iter().enumerate() {
            (host.progress)((100 * done / self.frames.len()) as u32);
            animation.push(frame(planned), planned.centiseconds)?;
        }
        animation.finish()?.flush()
    }
}
