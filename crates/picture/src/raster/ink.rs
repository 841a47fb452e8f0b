//! Ink is a label that has been set, kept as its runs of colour.

use super::span::{self, Pixel};
use crate::{Colour, Display, Line, Typesetter};
use std::ops::Range;

pub struct Ink {
    line: Line,
    colour: Colour,
    pub rows: Range<u32>,
    /// `runs` holds the columns and the colour of each run that is not clear, row by row.
    runs: Vec<Vec<(Range<u32>, Colour)>>,
}

impl Ink {
    /// `line` is in device pixels.
    pub fn new(line: Line, colour: Colour, display: &Display, typesetter: &mut dyn Typesetter) -> Self {
        let (columns, rows) = span::covered(line.room(), display);
        let mut runs = Vec::new();
        if !columns.is_empty() && !rows.is_empty() {
            let moved = Line { x: line.x - columns.start as f32, y: line.y - rows.start as f32, ..line.clone() };
            let bytes = typesetter.typeset(&moved, colour, columns.len() as u32, rows.len() as u32);
            runs.extend(bytes.as_chunks().0.chunks_exact(columns.len()).map(|row| runs_of(row, columns.start)));
        }
        Self { line, colour, rows, runs }
    }

    pub fn shows(&self, line: &Line, colour: Colour) -> bool {
        self.line == *line && self.colour == colour
    }

    pub fn draw(&self, y: u32, row: &mut [Pixel]) {
        for (columns, colour) in self.runs.get((y - self.rows.start) as usize).into_iter().flatten() {
            span::paint(&mut row[columns.start as usize..columns.end as usize], *colour);
        }
    }
}

impl PartialEq for Ink {
    fn eq(&self, other: &Self) -> bool {
        self.shows(&other.line, other.colour)
    }
}

fn runs_of(row: &[[u8; 4]], mut x: u32) -> Vec<(Range<u32>, Colour)> {
    let mut runs = Vec::new();
    for run in row.chunk_by(PartialEq::eq) {
        let (end, colour @ [.., alpha]) = (x + run.len() as u32, run[0]);
        runs.extend((alpha > 0).then_some((x..end, Colour(colour))));
        x = end;
    }
    runs
}
