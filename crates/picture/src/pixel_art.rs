//! Small square pictures kept as text, a letter to a pixel. They are painted as rectangles, so they need no atlas.

use super::{Area, Colour, Display, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelArt<'a>(&'a str);

/// These are pixels of one colour, side by side.
pub struct Run {
    pub x: u8,
    pub y: u8,
    pub length: u8,
    pub rgb: u32,
}

/// A capital is the shade of its small letter. Any other character is clear.
#[rustfmt::skip]
const COLOURS: [(u8, u32); 23] = [
    (b'k', 0x26233a), (b'w', 0xffffff), (b'n', 0x1b1833), (b's', 0x8d8aa8), (b'e', 0xcfe9f5),
    (b'g', 0x7cc84a), (b'G', 0x3f8a42), (b't', 0xe0a878), (b'T', 0xb9795a), (b'v', 0xa888f0), (b'V', 0x6c52b8),
    (b'c', 0xfff1c9), (b'C', 0xe0bf84), (b'r', 0xf2503a), (b'R', 0xb82f34), (b'b', 0x4aa8f0), (b'B', 0x2f5fc8),
    (b'd', 0xe9bd77), (b'D', 0xc4954f), (b'p', 0xff8fa3), (b'o', 0xffb030), (b'y', 0xffd23f), (b'a', 0x4fd8e0),
];

impl<'a> PixelArt<'a> {
    /// A sheet has each picture's name on a line, then its rows, then an empty line.
    pub fn find(sheet: &'a str, name: &str) -> Option<Self> {
        sheet.split("\n\n").find_map(|entry| entry.strip_prefix(name)?.strip_prefix('\n')).map(Self)
    }

    pub fn side(self) -> u8 {
        self.0.lines().count() as u8
    }

    pub fn runs(self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, letters) in (0..).zip(self.0.lines()) {
            let mut x = 0;
            for run in letters.as_bytes().chunk_by(|one, other| one == other) {
                let (length, colour) = (run.len() as u8, COLOURS.iter().find(|(letter, _)| *letter == run[0]));
                runs.extend(colour.map(|&(_, rgb)| Run { x, y, length, rgb }));
                x += length;
            }
        }
        runs
    }

    /// Paints it as large as whole pixels allow within `room`.
    pub fn paint(self, room: Area, display: &Display, picture: &mut Picture) {
        let (side, (x, y)) = (f32::from(self.side()), room.centre());
        let dot = display.fit(room.h / side);
        let [left, top] = [x, y].map(|middle| display.snap(middle - dot * side / 2.0));
        for Run { x, y, length, rgb } in self.runs() {
            let [x, y, length] = [x, y, length].map(|pixels| f32::from(pixels) * dot);
            picture.rectangle(Area::new(left + x, top + y, length, dot), Colour::rgb(rgb));
        }
    }
}
