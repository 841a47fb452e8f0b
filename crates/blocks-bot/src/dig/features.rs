//! The facts about a position that tell how hard its garbage is to dig. The stack is what lies on top of the garbage.

use crate::field::{Field, WIDTH, height_of};
use crate::garbage::Garbage;
use blocks::piece::Kind;

/// The holes of this many rows of garbage are looked at, from the top.
const HOLES: usize = 4;
/// This many rows of the stack are looked at, each as a byte of one number.
const ROWS: usize = 8;
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// A table has a feature for each combination of its parts' values.
#[derive(Clone, Copy)]
struct Table<const PARTS: usize> {
    first: usize,
    sizes: [usize; PARTS],
}

impl<const PARTS: usize> Table<PARTS> {
    const fn then<const NEXT: usize>(self, sizes: [usize; NEXT]) -> Table<NEXT> {
        let (mut length, mut part) = (1, 0);
        while part < PARTS {
            (length, part) = (length * self.sizes[part], part + 1);
        }
        Table { first: self.first + length, sizes }
    }

    /// A value beyond either end counts as the nearest.
    #[inline(always)]
    fn at(self, values: [i32; PARTS]) -> usize {
        let within = |index, (value, size): (i32, usize)| index * size + value.clamp(0, size as i32 - 1) as usize;
        self.first + values.into_iter().zip(self.sizes).fold(0, within)
    }
}

const SPARE: Table<1> = Table { first: 0, sizes: [8] };
const ROWS_LEFT: Table<1> = SPARE.then([10]);
const HEIGHT: Table<1> = ROWS_LEFT.then([12]);
/// These are the steps between three columns, at the left wall, away from both, or at the right.
const SLOPE: Table<3> = HEIGHT.then([3, 7, 7]);
/// For each hole, these are its column, the stack's cells in that column, and the gaps to fill before it is open.
const COLUMN: Table<2> = SLOPE.then([HOLES, WIDTH]);
const COVER: Table<2> = COLUMN.then([HOLES, 17]);
const WORK: Table<2> = COVER.then([HOLES, 32]);
/// These are the way from a hole to the next, and the heights on each side of a hole that is open or covered.
const STRIDE: Table<2> = WORK.then([HOLES - 1, 9]);
const BANKS: Table<4> = STRIDE.then([HOLES - 1, 2, 6, 6]);
/// These are the heights of the four columns around the top hole, while it is open.
const FUNNEL: Table<4> = BANKS.then([4; 4]);
/// For each row of the stack, these start with the first hole that it is in the way of. Then come its level and gaps, or
/// its runs of gaps and how many gaps are covered.
const GAPS: Table<3> = FUNNEL.then([HOLES + 1, 3, WIDTH]);
const RUNS: Table<3> = GAPS.then([HOLES + 1, 5, 3]);
pub const FEATURES: usize = RUNS.then([]).first;

/// Makes a byte of each of the lowest bits.
fn spread(rows: u32) -> u64 {
    (((u64::from(rows as u8) * EACH_BYTE) & 0x8040_2010_0804_0201) + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE
}

/// Adds the rows that cover a gap in any of `rows`, and those that cover theirs.
fn with_covers(stack: &[u32; WIDTH], mut rows: u32) -> u32 {
    loop {
        let grown = stack.iter().fold(rows, |grown, column| grown | column & rows_above(rows & !column));
        if grown == rows {
            return rows;
        }
        rows = grown;
    }
}

/// Gives the lowest of `rows` and all above it.
fn rows_above(rows: u32) -> u32 {
    rows | rows.wrapping_neg()
}

/// Calls `add` with each feature of the position.
#[inline(always)]
pub fn visit(field: &Field, spare: Option<Kind>, Garbage { left, shown }: Garbage, mut add: impl FnMut(usize)) {
    let hole_in = |columns: &[u64; WIDTH], row: u8| columns.iter().position(|column| column >> row & 1 == 0);
    let (mut columns, mut spare) = (field.0, spare);
    // A position is as hard as its mirror image, so the top hole is always put on the left.
    if hole_in(&columns, shown.saturating_sub(1)) >= Some(WIDTH / 2) {
        columns.reverse();
        spare = spare.map(|kind| [Kind::O, Kind::S, Kind::Z, Kind::T, Kind::L, Kind::J, Kind::I][kind as usize]);
    }
    let stack = columns.map(|column| (column >> shown) as u32);
    let heights = stack.map(|column| height_of(column.into()) as i32);
    let height = heights.into_iter().fold(0, i32::max);
    add(SPARE.at([spare.map_or(0, |kind| kind as i32 + 1)]));
    add(ROWS_LEFT.at([left.into()]));
    add(HEIGHT.at([height]));
    for (x, three) in heights.windows(3).enumerate() {
        let side = i32::from(x > 0) + i32::from(x == WIDTH - 3);
        add(SLOPE.at([side, three[0] - three[1] + 3, three[2] - three[1] + 3]));
    }

    let (mut gaps, mut runs, mut covered, mut beside) = (0, 0, 0, u32::MAX);
    for (&column, &height) in stack.iter().zip(&heights) {
        gaps += spread(!column);
        runs += spread(!column & std::mem::replace(&mut beside, column));
        covered += spread(!column & ((1u64 << height) - 1) as u32);
    }
    // A wall counts as a high column.
    let height_at = |x: i32| heights.get(x as usize).copied().unwrap_or(i32::from(i8::MAX));
    let (mut in_the_way, mut urgency, mut before) = (0, HOLES as u64 * EACH_BYTE, None);
    for depth in 0..HOLES as i32 {
        if let Some(x) = shown.checked_sub(depth as u8 + 1).and_then(|row| hole_in(&columns, row)) {
            let (cover, own, x) = (stack[x], heights[x], x as i32);
            if cover & !in_the_way != 0 {
                in_the_way = with_covers(&stack, in_the_way | cover);
            }
            add(COLUMN.at([depth, x]));
            add(COVER.at([depth, cover.min(16) as i32]));
            add(WORK.at([depth, ((gaps & (spread(in_the_way) * 0xff)).wrapping_mul(EACH_BYTE) >> 56) as i32]));
            if let Some(before) = before.replace(x) {
                add(STRIDE.at([depth - 1, x - before + 4]));
            }
            if depth < HOLES as i32 - 1 {
                add(BANKS.at([depth, own, height_at(x - 1) - own + 2, height_at(x + 1) - own + 2]));
            }
            if depth == 0 && cover == 0 {
                add(FUNNEL.at([-2, -1, 1, 2].map(|right| height_at(x + right))));
            }
        }
        urgency -= spread(in_the_way);
    }
    for row in 0..height.min(ROWS as i32) {
        let [urgency, gaps, runs, covered] =
            [urgency, gaps, runs, covered].map(|bytes| (bytes >> (8 * row) & 0xff) as i32);
        add(GAPS.at([urgency, row, gaps]));
        add(RUNS.at([urgency, runs - 1, covered]));
    }
}
