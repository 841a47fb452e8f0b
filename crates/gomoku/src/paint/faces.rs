//! The faces of the five computer players, who come from Runner's desert. They are rectangles rather than sprites, so
//! that this game downloads no atlas.

use picture::{Area, Colour, Display, Picture};

const SIDE: usize = 12;

/// Each has its colour `a`, its shade `b` and a trim `c`, with ink `k` and white `w`.
#[rustfmt::skip]
const FACES: [([u32; 3], [&str; SIDE]); 5] = [
    ([0x7cc84a, 0x3f8a42, 0xff8fa3], [
        "....kcck....",
        "...kcwcck...",
        "...kkkkkk...",
        "..kaaaaabk..",
        ".kaaaaaaabk.",
        ".kawkaawkbk.",
        ".kakkaakkbk.",
        ".kcaaaaaack.",
        ".kaakaakabk.",
        ".kaaakkaabk.",
        ".kaaaaaaabk.",
        "..kkkkkkkk..",
    ]),
    ([0xe0a878, 0xb9795a, 0x7cc84a], [
        "............",
        "....kkkk....",
        "..kkccccck..",
        ".kaaccaaabk.",
        ".kaaaaaaabk.",
        "kakkkaakkkbk",
        "kaawkaaawkbk",
        "kaaaaaaaaabk",
        "kaaaaaakaabk",
        "kaaakkkaabbk",
        "kbbbbbbbbbbk",
        ".kkkkkkkkkk.",
    ]),
    ([0xa888f0, 0x6c52b8, 0xffb030], [
        "....k.kk....",
        "...kckcck...",
        "..kkaaaakk..",
        ".kaaaaaaabk.",
        "kawwwaawwwbk",
        "kawkwaawkwbk",
        "kawwwkkwwwbk",
        "kaaakcckaabk",
        "kaakcccckabk",
        ".kaakcckabk.",
        "..kbbkkbbk..",
        "...kkkkkk...",
    ]),
    ([0xfff1c9, 0xe0bf84, 0xf2503a], [
        "...kkkkkk...",
        "..kaaaaabk..",
        ".kaaaaakabk.",
        "kaaaaaaakabk",
        "kakkkaakkkbk",
        "kakckaakckbk",
        "kakkkaakkkbk",
        "kaaaakkaaabk",
        ".kbaaaaaabk.",
        "..kakakakk..",
        "..kakakabk..",
        "...kkkkkk...",
    ]),
    ([0xf2503a, 0xb82f34, 0xffd23f], [
        ".kk..kk..kk.",
        ".kckkcckkck.",
        ".kcccccccck.",
        "kkkkkkkkkkkk",
        "kakaaaaaakbk",
        "kawkkaakkwbk",
        "kawwkaakwwbk",
        "kaaaaaaaaabk",
        "kakkkkkkkkbk",
        "kakwkwwkwkbk",
        ".kbkkkkkkbk.",
        "..kkkkkkkk..",
    ]),
];

/// Paints the face as large as whole pixels allow within `room`. `level` is from 1.
pub fn paint(level: usize, room: Area, display: &Display, picture: &mut Picture) {
    let (([skin, shade, trim], rows), dot) = (FACES[level - 1], display.fit(room.h / SIDE as f32));
    let (x, y) = room.centre();
    let [left, top] = [x, y].map(|middle| display.snap(middle - dot * SIDE as f32 / 2.0));
    for (row, letters) in (0_u8..).zip(rows) {
        let mut x = left;
        for run in letters.as_bytes().chunk_by(|one, other| one == other) {
            let area = Area::new(x, top + f32::from(row) * dot, run.len() as f32 * dot, dot);
            x += area.w;
            let colour = match run[0] {
                b'a' => Colour::rgb(skin),
                b'b' => Colour::rgb(shade),
                b'c' => Colour::rgb(trim),
                b'k' => Colour::INK,
                b'w' => Colour::WHITE,
                _ => continue,
            };
            picture.rectangle(area, colour);
        }
    }
}
