//! This module finds where a piece can lock by shifts, soft drops and quarter turns. All rows of a column are moved at
//! once.

use super::field::{Field, ON_BOARD, WIDTH, height_of};
use super::shapes::{Landing, QUARTER_TURNS, Shape};
use blocks::piece::Kind;
use blocks::scoring::Spin;
use blocks::tuning::VISIBLE_ROWS;

/// The game and the protocol differ in where a piece appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    /// The piece appears just above the visible rows.
    Game,
    /// The piece appears in the top visible row, or one higher if that is blocked.
    Protocol,
}

impl Spawn {
    /// Gives the leftmost column and lowest row of a new piece, or `None` if it has no room.
    pub fn place(self, field: &Field, kind: Kind) -> Option<(usize, u8)> {
        let shape = &Shape::all_of(kind)[0];
        let (x, top) = ((WIDTH - shape.width) / 2, VISIBLE_ROWS as u8);
        let blocked = blocked_rows(field, shape, x);
        (top - u8::from(self == Self::Protocol)..=top).find(|y| blocked >> y & 1 == 0).map(|y| (x, y))
    }
}

/// A set of one piece's places has, for each orientation and leftmost column, a bit for each lowest row.
type Places = [[u64; WIDTH]; 4];
const NOWHERE: Places = [[0; WIDTH]; 4];

fn blocked_rows(field: &Field, shape: &Shape, x: usize) -> u64 {
    shape.cells.iter().fold(0, |rows, &(right, up)| rows | field.0[x + usize::from(right)] >> up)
}

fn lifted(rows: u64, up: i8) -> u64 {
    // No bit wraps round into the board, as the top of every number is unused.
    rows.rotate_left(up as u32)
}

/// Gives the rows of `free` that have no free row under them.
fn resting(free: u64) -> u64 {
    free & !(free << 1)
}

struct Flood {
    shapes: &'static [Shape; 4],
    free: Places,
    reached: Places,
    /// A turn reaches the first set by one of its first four kicks, and the second by its last.
    turned_into: [Places; 2],
}

impl Flood {
    /// Follows shifts and soft drops.
    fn slide(&mut self, turns: usize) {
        let (free, reached) = (&self.free[turns], &mut self.reached[turns]);
        loop {
            let mut grown = 0;
            for x in 0..WIDTH {
                let (left, right) = (reached[x.saturating_sub(1)], reached[(x + 1).min(WIDTH - 1)]);
                let mut added = (left | right | reached[x] >> 1) & free[x] & !reached[x];
                grown |= added;
                while added != 0 {
                    reached[x] |= added;
                    added = added >> 1 & free[x] & !reached[x];
                }
            }
            if grown == 0 {
                return;
            }
        }
    }

    /// Turns both ways from `rows`. Each row takes the first kick that fits.
    fn turn(&mut self, turns: usize, x: usize, rows: u64) {
        for (quarters, kicks) in QUARTER_TURNS.into_iter().zip(&self.shapes[turns].kicks) {
            let (to, mut waiting) = ((turns + usize::from(quarters)) % 4, rows);
            for (kick, &(right, up)) in kicks.iter().enumerate() {
                let x = x.wrapping_add_signed(right.into());
                let Some(free) = self.free[to].get(x) else { continue };
                let kicked = lifted(waiting, up) & free;
                self.reached[to][x] |= kicked;
                self.turned_into[usize::from(kick == kicks.len() - 1)][to][x] |= kicked;
                waiting &= !lifted(kicked, -up);
                if waiting == 0 {
                    break;
                }
            }
        }
    }

    fn spread(&mut self) {
        let mut done = NOWHERE;
        while let Some(turns) = (0..4).find(|&turns| done[turns] != self.reached[turns]) {
            self.slide(turns);
            for (x, done) in done[turns].iter_mut().enumerate() {
                let fresh = self.reached[turns][x] & !*done;
                *done |= fresh;
                if fresh != 0 {
                    self.turn(turns, x, fresh);
                }
            }
        }
    }
}

/// Gives the rows where a T has three of its corners filled, and those where it has both corners in front filled.
fn t_corners(field: &Field, shape: &Shape, turns: usize, x: usize) -> (u64, u64) {
    // The corners go clockwise from the top left.
    let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(right, up): (i8, i8)| {
        let column = field.0.get(x.wrapping_add_signed((right - shape.corner.0).into()));
        // The bits beyond the board stand for the ceiling and, once they wrap round, for the floor.
        lifted(column.map_or(u64::MAX, |column| column | !ON_BOARD), shape.corner.1 - up)
    });
    let [a, b, c, d] = [0, 1, 2, 3].map(|corner| corners[(turns + corner) % 4]);
    (a & b & (c | d) | c & d & (a | b), a & b)
}

/// Adds each set of cells that the piece can lock in to `found`, once for each kind of spin that ends there.
pub fn add_landings(field: &Field, kind: Kind, spawn: Spawn, found: &mut Vec<Landing>) {
    let Some((spawn_x, spawn_y)) = spawn.place(field, kind) else { return };
    let shapes = Shape::all_of(kind);
    let mut flood = Flood { shapes, free: NOWHERE, reached: NOWHERE, turned_into: [NOWHERE; 2] };
    flood.reached[0][spawn_x] = 1 << spawn_y;

    // Over a low stack every straight drop is open, and most often there is nothing else to find.
    let is_low = field.used_rows() >> (spawn_y - 2) == 0;
    let (mut spin_rows, mut unsettled) = (NOWHERE, 0);
    for (turns, shape) in shapes.iter().enumerate().take(if kind == Kind::O { 1 } else { 4 }) {
        let up_to_spawn = (2 << (spawn_y as i8 + shape.corner.1 - shapes[0].corner.1)) - 1;
        for (x, spin_rows) in spin_rows[turns].iter_mut().enumerate().take(WIDTH - shape.width + 1) {
            let blocked = blocked_rows(field, shape, x);
            let free = !blocked & ON_BOARD >> (shape.height - 1);
            flood.free[turns][x] = free;
            if is_low {
                flood.reached[turns][x] = up_to_spawn & u64::MAX << height_of(blocked);
            }
            if kind == Kind::T {
                *spin_rows = t_corners(field, shape, turns, x).0;
            }
            unsettled |= resting(free) & (!flood.reached[turns][x] | *spin_rows);
        }
    }
    if unsettled != 0 {
        flood.spread();
    }

    let Flood { free, reached, turned_into: [by_early_kick, by_last_kick], .. } = &flood;
    let has_twins = matches!(kind, Kind::I | Kind::S | Kind::Z);
    for (turns, shape) in shapes.iter().enumerate() {
        for x in 0..=WIDTH - shape.width {
            let mut add = |mut rows: u64, spin: Spin| {
                while rows != 0 {
                    found.push(Landing { kind, turns: turns as u8, x: x as u8, y: rows.trailing_zeros() as u8, spin });
                    rows &= rows - 1;
                }
            };
            let twins = if has_twins && turns >= 2 { reached[turns - 2][x] } else { 0 };
            let rests = resting(free[turns][x]) & reached[turns][x] & !twins;
            let cornered = rests & spin_rows[turns][x];
            add(rests & !cornered, Spin::None);
            if cornered != 0 {
                let (early, faces_in) = (by_early_kick[turns][x], t_corners(field, shape, turns, x).1);
                let beside = |x: usize| reached[turns].get(x).copied().unwrap_or(0);
                let appeared = u64::from((turns, x) == (0, spawn_x)) << spawn_y;
                let slid = beside(x.wrapping_sub(1)) | beside(x + 1) | reached[turns][x] >> 1 | appeared;
                add(cornered & (early & faces_in | by_last_kick[turns][x]), Spin::Full);
                add(cornered & early & !faces_in, Spin::Mini);
                add(cornered & slid, Spin::None);
            }
        }
    }
}
