//! The network sees a position as a short list of facts, each of which selects a row of weights.
//!
//! Columns are counted from the nearer wall, so that a shape and its mirror image share their weights.

use super::field::{Field, WIDTH};
use super::position::{Outlook, Position};
use blocks::piece::Kind;
use bytemuck::cast;
use std::array::from_fn;
use wide::{i32x4, u32x4};

const HALF: usize = WIDTH / 2;

/// A family is one kind of fact, told by a few small numbers. A number beyond its range counts as the last of that
/// range.
struct Family<const N: usize> {
    start: usize,
    ranges: [usize; N],
}

impl<const N: usize> Family<N> {
    const fn then<const M: usize>(&self, ranges: [usize; M]) -> Family<M> {
        let (mut size, mut index) = (1, 0);
        while index < N {
            (size, index) = (size * self.ranges[index], index + 1);
        }
        Family { start: self.start + size, ranges }
    }
}

/// A height fact has a column and its height.
const HEIGHT: Family<2> = Family { start: 0, ranges: [HALF, 22] };
/// An edge fact has the step from the column at the wall to its neighbour.
const EDGE: Family<1> = HEIGHT.then([13]);
/// A contour fact has any other column, and the steps to its outer and its inner neighbour.
const CONTOUR: Family<3> = EDGE.then([HALF - 1, 7, 7]);
/// A well fact has the lowest column, and the rows that an I dropped there would find full.
const WELL: Family<2> = CONTOUR.then([HALF, 7]);
const WELL_DEPTH: Family<1> = WELL.then([9]);
/// An overhang is a gap under a roof that is open at the side. This fact has its column, whether it opens inwards, and
/// whether widely.
const OVERHANG_PLACE: Family<3> = WELL_DEPTH.then([HALF, 2, 2]);
/// This fact has whether an overhang opens widely, its height, and the thickness of its roof.
const OVERHANG: Family<3> = OVERHANG_PLACE.then([2, 3, 3]);
/// For a column's highest closed hole, this fact has the holes that lie higher, its column, and whether its row has
/// another gap.
const HOLE_PLACE: Family<3> = OVERHANG.then([3, HALF, 2]);
/// For the same hole, this fact has the holes that lie higher, its height, and the cells over it that digging those out
/// would leave.
const HOLE: Family<3> = HOLE_PLACE.then([4, 4, 6]);
/// A slot is room for a T that points down. This fact has its column, its roof (none, outer or inner), and the depth
/// under it.
const SLOT_PLACE: Family<3> = HOLE.then([HALF - 1, 3, 2]);
/// This fact has whether a slot has a roof, and the other gaps in its lower and its upper row.
const SLOT: Family<3> = SLOT_PLACE.then([2, 4, 5]);
/// A nook is room for an upright T with its nose under a ledge. This fact has the ledge's column, and whether the nose
/// points inwards.
const NOOK_PLACE: Family<2> = SLOT.then([HALF, 2]);
/// This fact has whether a nook has the roof that a kick needs, the rows that the T would clear, and the other gaps in
/// its rows.
const NOOK: Family<3> = NOOK_PLACE.then([2, 4, 4]);
const HOLED_ROWS: Family<1> = NOOK.then([16]);
const HOLE_COUNT: Family<1> = HOLED_ROWS.then([10]);
/// A ragged row has a closed hole and another gap.
const RAGGED_ROWS: Family<1> = HOLE_COUNT.then([8]);
/// Transitions are changes between filled and empty along the rows, beyond the two that each row must have.
const TRANSITIONS: Family<1> = RAGGED_ROWS.then([16]);
const CELLS: Family<1> = TRANSITIONS.then([40]);
const SPARE: Family<1> = CELLS.then([7]);
const STREAK: Family<1> = SPARE.then([8]);
const PRIMED: Family<1> = STREAK.then([2]);
/// These facts name the next two pieces, each a kind or unknown.
const COMING: Family<2> = PRIMED.then([2, 8]);
/// For T and I, a fact has the place in the queue, or else the wait that the bag leads one to expect.
const WAIT: Family<2> = COMING.then([2, 16]);

/// Each feature has one row of weights.
pub const FEATURES: usize = WAIT.then([]).start;
/// No board has this many facts.
const MOST_FACTS: usize = 128;

/// Each fact is twice its row, plus 1 if it is seen from the right wall.
pub struct Facts {
    list: [u16; MOST_FACTS],
    count: usize,
}

/// This is a column as seen from the nearer wall.
#[derive(Clone, Copy)]
struct Seen {
    column: i32,
    from_right: bool,
}

impl Seen {
    fn of(x: usize) -> Self {
        Self { column: x.min(WIDTH - 1 - x) as i32, from_right: x >= HALF }
    }
}

/// Higher cells are left out, since such a game is as good as lost.
const ROWS: u32 = 28;

/// A stack holds bitboards with a wall on each side, so that column `x` is at `x + 1`.
struct Stack {
    filled: [u32; WIDTH + 2],
    heights: [i32; WIDTH + 2],
    /// These cells have nothing over them.
    sky: [u32; WIDTH + 2],
    /// These rows have more than one gap.
    gappy_rows: u32,
}

fn height_of(column: u32) -> i32 {
    (2 * column + 1).ilog2() as i32
}

/// Counts in vectors, as x86-64 is not sure to have an instruction for it.
#[inline(always)]
fn count_bits(columns: &[u32; WIDTH + 2]) -> i32 {
    let pair_up = |sums: u32x4, bits: u32, mask: u32| (sums & u32x4::splat(mask)) + (sums >> bits & u32x4::splat(mask));
    let vectors: [u32x4; 3] = cast(*columns);
    let nibbles = vectors.map(|bits| pair_up(pair_up(bits, 1, 0x5555_5555), 2, 0x3333_3333));
    let bytes = pair_up(nibbles[0] + nibbles[1] + nibbles[2], 4, 0x0f0f_0f0f);
    let halves = cast::<_, i32x4>(pair_up(bytes, 8, 0x00ff_00ff)).reduce_add();
    (halves & 0xffff) + (halves >> 16)
}

fn bit(rows: u32, y: i32) -> bool {
    rows >> y & 1 == 1
}

impl Stack {
    #[inline(always)]
    fn of(field: &Field) -> Self {
        let mut filled = [(1 << ROWS) - 1; WIDTH + 2];
        let (mut open_rows, mut gappy_rows) = (0, 0);
        for (cells, column) in filled[1..].iter_mut().zip(field.0) {
            *cells &= column as u32;
            gappy_rows |= open_rows & !*cells;
            open_rows |= !*cells;
        }
        let heights = filled.map(height_of);
        Self { filled, heights, sky: heights.map(|height| u32::MAX << height), gappy_rows }
    }

    fn gaps_in_row(&self, y: i32) -> i32 {
        self.filled.iter().map(|column| !column >> y & 1).sum::<u32>() as i32
    }
}

impl Default for Facts {
    fn default() -> Self {
        Self { list: [0; MOST_FACTS], count: 0 }
    }
}

impl Facts {
    pub fn list(&self) -> &[u16] {
        &self.list[..self.count]
    }

    #[inline(always)]
    fn add_seen<const N: usize>(&mut self, from_right: bool, family: &Family<N>, numbers: [i32; N]) {
        let digits = numbers.into_iter().zip(family.ranges);
        let index = digits.fold(0, |index, (number, range)| index * range + number.clamp(0, range as i32 - 1) as usize);
        self.list[self.count % MOST_FACTS] = (2 * (family.start + index) + usize::from(from_right)) as u16;
        self.count += 1;
    }

    /// Adds a fact that is the same from either wall.
    #[inline(always)]
    fn add<const N: usize>(&mut self, family: &Family<N>, numbers: [i32; N]) {
        self.add_seen(false, family, numbers);
    }

    pub fn add_outlook(&mut self, outlook: &Outlook) {
        const PLACES: usize = 5;
        let queue = outlook.queue();
        for ahead in 0..2 {
            self.add(&COMING, [ahead as i32, queue.get(ahead).map_or(Kind::ALL.len() as i32, |&kind| kind as i32)]);
        }
        for (index, wanted) in (0..).zip([Kind::T, Kind::I]) {
            let left = outlook.bag().count();
            let unseen = if outlook.bag().any(|kind| kind == wanted) { left / 2 } else { left + 3 };
            let wait = match queue.iter().position(|&kind| kind == wanted) {
                Some(place) if place < PLACES => place,
                place => PLACES + place.unwrap_or(queue.len() + unseen),
            };
            self.add(&WAIT, [index, wait as i32]);
        }
    }

    pub fn add_position(&mut self, position: &Position) {
        // Where there is no hold, the least useful piece stands in.
        self.add(&SPARE, [position.spare.unwrap_or(Kind::O) as i32]);
        self.add(&STREAK, [position.streak.into()]);
        self.add(&PRIMED, [position.primed.into()]);
        let stack = Stack::of(&position.field);
        self.add_surface(&stack);
        let holed_rows = self.add_holes(&stack);
        self.add_slots(&stack, holed_rows);
    }

    #[inline(always)]
    fn add_surface(&mut self, Stack { filled, heights, gappy_rows, .. }: &Stack) {
        // A step goes from each column to the one on its right. Limiting them all at once takes no branches.
        let steps: [i32; WIDTH - 1] = from_fn(|x| (heights[x + 2] - heights[x + 1]).clamp(-3, 3));
        for from_right in [false, true] {
            let height = |column: usize| heights[if from_right { WIDTH - column } else { column + 1 }];
            let step = |column: usize| if from_right { -steps[WIDTH - 2 - column] } else { steps[column] };
            self.add_seen(from_right, &HEIGHT, [0, height(0)]);
            self.add_seen(from_right, &EDGE, [height(1) - height(0) + 6]);
            for column in 1..HALF {
                self.add_seen(from_right, &HEIGHT, [column as i32, height(column)]);
                self.add_seen(from_right, &CONTOUR, [column as i32 - 1, 3 - step(column - 1), 3 + step(column)]);
            }
        }
        let lowest = (0..WIDTH).fold(usize::MAX, |lowest, x| lowest.min((heights[x + 1] as usize) << 4 | x));
        let (x, floor) = ((lowest & 15).min(WIDTH - 1), (lowest >> 4) as i32);
        let well = Seen::of(x);
        self.add_seen(well.from_right, &WELL, [well.column, (gappy_rows >> floor).trailing_zeros() as i32]);
        self.add(&WELL_DEPTH, [heights[x].min(heights[x + 2]) - floor]);

        let top = height_of(filled[1..=WIDTH].iter().fold(0, |rows, column| rows | column));
        let changes = from_fn(|x| (filled[x] ^ filled[(x + 1).min(WIDTH + 1)]) & ((1 << top) - 1));
        let (transitions, cells) = (count_bits(&changes), count_bits(filled) - 2 * ROWS as i32);
        self.add(&TRANSITIONS, [transitions / 2 - top]);
        // The count is finer while a perfect clear is in reach.
        self.add(&CELLS, [(cells / 2).min(15 + cells / 8)]);
    }

    /// Gives the rows that have a closed hole.
    #[inline(always)]
    fn add_holes(&mut self, stack: &Stack) -> u32 {
        let Stack { filled, sky, gappy_rows, .. } = stack;
        let covered: [u32; WIDTH] = from_fn(|x| !filled[x + 1] & !sky[x + 1]);
        let closed: [u32; WIDTH] = from_fn(|x| covered[x] & !sky[x] & !sky[x + 2]);
        let holed_rows = closed.iter().fold(0, |rows, holes| rows | holes);
        let tops = closed.iter().fold(0, |rows, holes| rows | holes & !(holes >> 1));
        self.add(&HOLED_ROWS, [holed_rows.count_ones() as i32]);
        self.add(&HOLE_COUNT, [tops.count_ones() as i32]);
        self.add(&RAGGED_ROWS, [(holed_rows & gappy_rows).count_ones() as i32]);
        for x in (0..WIDTH).filter(|&x| covered[x] != 0) {
            if closed[x] != 0 {
                let (seen, y) = (Seen::of(x), closed[x].ilog2() as i32);
                let higher = (tops >> y >> 1).count_ones() as i32;
                let height = (closed[x] << (31 - y)).leading_ones() as i32;
                let cover = ((filled[x + 1] & !holed_rows) >> y).count_ones() as i32;
                self.add_seen(seen.from_right, &HOLE_PLACE, [higher, seen.column, bit(*gappy_rows, y).into()]);
                self.add(&HOLE, [higher, height - 1, cover]);
            }
            if covered[x] != closed[x] {
                self.add_overhang(stack, x, covered[x] & !closed[x]);
            }
            if bit(covered[x] << 2, stack.heights[x + 1]) {
                self.add_nooks(stack, x);
            }
        }
        holed_rows
    }

    fn add_overhang(&mut self, Stack { heights, .. }: &Stack, x: usize, gaps: u32) {
        let (seen, y, opens_right) = (Seen::of(x), gaps.ilog2() as i32, heights[x + 2] < heights[x]);
        let beyond = if opens_right { x + 3 } else { x.saturating_sub(1) };
        let is_wide = heights.get(beyond).is_some_and(|&height| height <= y).into();
        let height = (gaps << (31 - y)).leading_ones() as i32;
        self.add_seen(
            seen.from_right,
            &OVERHANG_PLACE,
            [seen.column, (opens_right != seen.from_right).into(), is_wide],
        );
        self.add(&OVERHANG, [is_wide, height - 1, heights[x + 1] - y - 2]);
    }

    /// The top cell of column `x` is a ledge with a gap under it.
    fn add_nooks(&mut self, stack: &Stack, x: usize) {
        let (filled, seen, y) = (&stack.filled, Seen::of(x), stack.heights[x + 1] - 2);
        for (points_right, spine, back) in [(true, x, x.wrapping_sub(1)), (false, x + 2, x + 3)] {
            let Some(back) = filled.get(back).filter(|_| y > 0) else { continue };
            if filled[spine] >> (y - 1) & 0b1111 == 0 && back >> (y - 1) & 0b101 == 0b101 {
                let gaps = [stack.gaps_in_row(y - 1) - 1, stack.gaps_in_row(y) - 2, stack.gaps_in_row(y + 1) - 1];
                let lines = gaps.iter().filter(|&&gaps| gaps == 0).count() as i32;
                self.add_seen(seen.from_right, &NOOK_PLACE, [seen.column, (points_right != seen.from_right).into()]);
                self.add(&NOOK, [bit(filled[spine], y + 3).into(), lines, (gaps.iter().sum::<i32>() - 1) / 2]);
                return;
            }
        }
    }

    #[inline(always)]
    fn add_slots(&mut self, stack: &Stack, holed_rows: u32) {
        let Stack { filled, heights, sky, .. } = stack;
        for x in 1..WIDTH - 1 {
            let (left, right) = (filled[x], filled[x + 2]);
            let slots = (sky[x + 1] & left & right) << 1 & !left & !right & (sky[x] | sky[x + 2]);
            if slots != 0 {
                let (seen, y) = (Seen::of(x), slots.trailing_zeros() as i32);
                let (outer, inner) = if seen.from_right { (right, left) } else { (left, right) };
                let roof = i32::from(bit(outer, y + 1)) + 2 * i32::from(bit(inner, y + 1));
                // A row with a closed hole cannot be filled at all.
                let gaps =
                    |y: i32, covered: i32| if bit(holed_rows, y) { i32::MAX } else { stack.gaps_in_row(y) - covered };
                self.add_seen(seen.from_right, &SLOT_PLACE, [seen.column - 1, roof, y - 1 - heights[x + 1]]);
                self.add(&SLOT, [roof, gaps(y - 1, 1), gaps(y, 3)]);
            }
        }
    }
}
