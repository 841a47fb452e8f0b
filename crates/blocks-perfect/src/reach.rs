//! Whether shifts, soft drops and turns bring a piece to a place. All places of one orientation move at once.

use crate::field::{self, COLUMN, Cells, HEIGHT, WIDTH};
use crate::shape::Shape;
use blocks::piece::Kind;

/// A set of places has a bit for each, column by column. The rows above the field leave room for any kick.
type Places = u128;
const STRIDE: u32 = 2 * HEIGHT;
const FLOOR: Places = ((1 << (STRIDE * WIDTH)) - 1) / ((1 << STRIDE) - 1);
/// A piece can be anywhere above the field.
const SKY: Places = below(STRIDE) & !below(HEIGHT);
/// A turn from any higher takes its first kick, and stays in the sky.
const NEAR: Places = below(HEIGHT + 2);

const fn below(row: u32) -> Places {
    FLOOR * ((1 << row) - 1)
}

/// What would go through the floor is lost.
fn moved(places: Places, right: i8, up: i8) -> Places {
    let places = if up < 0 { places & !below(up.unsigned_abs().into()) } else { places };
    let shift = i32::from(right) * STRIDE as i32 + i32::from(up);
    if shift < 0 { places >> -shift } else { places << shift }
}

fn free_places(filled: Places, shape: &Shape) -> Places {
    let blocked =
        field::places(shape.cells).fold(0, |blocked, (x, y)| blocked | filled >> (x as u32 * STRIDE + y as u32));
    (!blocked | SKY) & ((1 << ((WIDTH + 1 - shape.width) * STRIDE)) - 1)
}

/// Follows shifts and soft drops.
fn slid(mut reached: Places, free: Places) -> Places {
    loop {
        let grown = reached | (reached << STRIDE | reached >> STRIDE | (reached & !FLOOR) >> 1) & free;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

/// Returns whether a piece can get to where it has the cells of `shape`, moved to column `x` and row `y`.
pub fn is_reachable(filled: Cells, shape: &Shape, (x, y): (u32, u32), has_half_turns: bool) -> bool {
    if (shape.cells * field::cell(x, y)) & field::shaded(filled) == 0 {
        return true;
    }
    let filled = (0..WIDTH).map(|x| Places::from(filled >> (x * HEIGHT) & COLUMN) << (x * STRIDE)).sum();
    let (shapes, goal) = (Shape::all_of(shape.piece.kind), 1 << (x * STRIDE + y));
    let free = shapes.each_ref().map(|shape| free_places(filled, shape));
    let (mut reached, mut done) = (free.map(|free| free & SKY), [0; 4]);
    while let Some(turns) = (0..4).find(|&turns| reached[turns] != done[turns]) {
        reached[turns] = slid(reached[turns], free[turns]);
        if shapes[turns].cells == shape.cells && reached[turns] & goal != 0 {
            return true;
        }
        if shape.piece.kind == Kind::O {
            return false;
        }
        let fresh = reached[turns] & !std::mem::replace(&mut done[turns], reached[turns]) & NEAR;
        for quarters in (1..=3).filter(|&quarters| quarters != 2 || has_half_turns) {
            let (to, mut waiting) = ((turns + quarters) % 4, fresh);
            for &(right, up) in &shapes[turns].kicks[quarters - 1] {
                let kicked = moved(waiting, right, up) & free[to];
                reached[to] |= kicked;
                waiting &= !moved(kicked, -right, -up);
            }
        }
    }
    false
}
