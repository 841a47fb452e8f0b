//! An animated GIF is written frame by frame. One palette serves all frames, and each holds only what has changed.

mod palette;

pub use palette::ColourCounts;

use super::raster::{Pixel, Raster};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use palette::{COLOURS, GifPalette};
use std::io::{self, Write};
use std::ops::Range;

/// `UNCHANGED` is the index after the colours, which leaves a pixel as the frame before had it.
const UNCHANGED: u8 = COLOURS as u8;
/// A frame is drawn this many rows at a time.
const BAND_ROWS: u32 = 16;

/// An animation holds two bytes for each pixel of one frame, however many frames there are.
pub struct Animation<W: Write> {
    out: W,
    /// The encoder writes into a buffer, since it panics when it is dropped after a failed write.
    encoder: Encoder<Vec<u8>>,
    palette: GifPalette,
    before: Option<Raster>,
    /// `shown` holds the index of each pixel that the frames so far leave on the screen.
    shown: Vec<u8>,
}

impl<W: Write> Animation<W> {
    /// Every frame must be of this size.
    pub fn new(out: W, width: u16, height: u16, colours: ColourCounts) -> io::Result<Self> {
        let palette = GifPalette::new(colours);
        let mut table = palette.rgb();
        table.resize(3 * (COLOURS + 1), 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            out,
            encoder,
            palette,
            before: None,
            shown: vec![UNCHANGED; usize::from(width) * usize::from(height)],
        })
    }

    pub fn push(&mut self, raster: Raster, centiseconds: u16) -> io::Result<()> {
        let (width, bands) = (raster.width as usize, self.changed_bands(&raster));
        // A frame in which nothing changes still takes its time.
        let rows = bands.first().zip(bands.last()).map_or(0..1, |(first, last)| first.start..last.end);
        let mut indices = vec![UNCHANGED; width * rows.len()];
        for band in bands {
            let (top, top_in_frame) = (band.start as usize, (band.start - rows.start) as usize);
            self.index(&raster.draw(band), top * width, &mut indices[top_in_frame * width..]);
        }
        let frame = Frame {
            top: rows.start as u16,
            width: width as u16,
            height: rows.len() as u16,
            buffer: indices.into(),
            transparent: Some(UNCHANGED),
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        };
        self.before = Some(raster);
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        self.out.write_all(&std::mem::take(self.encoder.get_mut()))
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.out.write_all(&self.encoder.into_inner().map_err(io::Error::other)?)?;
        Ok(self.out)
    }

    fn changed_bands(&self, raster: &Raster) -> Vec<Range<u32>> {
        let bands = (0..raster.height).step_by(BAND_ROWS as usize).map(|top| top..raster.height.min(top + BAND_ROWS));
        bands.filter(|band| self.before.as_ref().is_none_or(|before| !raster.matches(before, band))).collect()
    }

    /// Writes the indices of `pixels`, which begin at `offset` of the screen, where they differ from what is shown.
    fn index(&mut self, pixels: &[Pixel], offset: usize, indices: &mut [u8]) {
        let (shown, mut start) = (&mut self.shown[offset..], 0);
        for run in pixels.chunk_by(PartialEq::eq) {
            let (index, end) = (self.palette.index_of(run[0]), start + run.len());
            // After its first changed pixel a run is written to its end, which packs best.
            if let Some(same) = shown[start..end].iter().position(|before| *before != index) {
                indices[start + same..end].fill(index);
                shown[start + same..end].fill(index);
            }
            start = end;
        }
    }
}
