//! Play by fingers on the canvas: drag to move, tap to turn, flick down to drop and up to hold.

use super::scheme::Scheme;
use crate::handling::Key;
use crate::paint::layout::Layout;
use crate::{Blocks, Move};
use game_api::{Pointer, PointerPhase, Scene};

/// Lengths are CSS pixels, since fingers are the same size on any board.
const TAP_SLOP: f32 = 10.0;
const TAP_MS: f64 = 350.0;
const STEP: (f32, f32) = (18.0, 40.0);
const FLICK_LENGTH: f32 = 48.0;
/// The speed is in pixels a millisecond, over the whole flick.
const FLICK_SPEED: f32 = 0.55;
/// A finger that rests this long has ended its flick.
const REST_MS: f64 = 100.0;

#[derive(Default)]
pub struct Gestures {
    touches: Vec<Touch>,
}

struct Touch {
    /// This is the number of its piece. A gesture never carries over to the next.
    piece: u32,
    began: Sample,
    last: Sample,
    /// This is where the present vertical stroke started.
    stroke: Sample,
    /// This is the point that the next step is measured from.
    anchor: (f32, f32),
    dragged: bool,
    id: i32,
}

#[derive(Clone, Copy)]
struct Sample {
    x: f32,
    y: f32,
    at: f64,
}

impl Gestures {
    pub fn follow(&mut self, pointer: Pointer, scene: &Scene, layout: &Layout, make: &mut dyn FnMut(Move)) {
        let piece = Blocks::shown(scene).position.tally.pieces;
        let here = Sample { x: pointer.x, y: pointer.y, at: pointer.at };
        self.touches
            .retain(|touch| touch.piece == piece && (touch.id, PointerPhase::Down) != (pointer.id, pointer.phase));
        if pointer.phase == PointerPhase::Down {
            let (anchor, id) = ((here.x, here.y), pointer.id);
            self.touches.push(Touch { piece, began: here, last: here, stroke: here, anchor, dragged: false, id });
        }
        let Some(index) = self.touches.iter().position(|touch| touch.id == pointer.id) else { return };
        let mut touch = self.touches.remove(index);
        // Taps may overlap, but a finger that drags has the piece to itself.
        if self.touches.iter().any(|other| other.dragged) {
            return;
        }
        match pointer.phase {
            PointerPhase::Down => {}
            PointerPhase::Move => touch.drag(here, layout.pitch.clamp(STEP.0, STEP.1), make),
            PointerPhase::Up => return touch.lift(here, scene, layout).into_iter().for_each(make),
            PointerPhase::Cancel => return,
        }
        self.touches.push(touch);
    }
}

/// With no buttons beside them, gestures need a left turn of their own, which some spins cannot do without.
pub fn turns_both_ways(scene: &Scene) -> bool {
    Scheme::chosen(scene) == Some(Scheme::Gestures) && !Blocks::of(scene.session).is_classic()
}

impl Touch {
    fn drag(&mut self, here: Sample, step: f32, make: &mut dyn FnMut(Move)) {
        self.dragged |= (here.x - self.began.x).abs().max((here.y - self.began.y).abs()) > TAP_SLOP;
        let (across, down) = ((here.x - self.last.x).abs(), (here.y - self.last.y).abs());
        let elapsed = here.at - self.last.at;
        if across > down {
            (self.stroke, self.anchor.1) = (here, here.y);
        } else {
            // A thumb drifts sideways as it flicks, and that must not move the piece.
            self.anchor.0 += here.x - self.last.x;
            self.anchor.1 = self.anchor.1.min(here.y);
            if elapsed > REST_MS || down < elapsed as f32 * FLICK_SPEED / 3.0 {
                self.stroke = here;
            }
        }
        self.last = here;

        let columns = ((here.x - self.anchor.0) / step) as i8;
        let rows = ((here.y - self.anchor.1) / step) as i8;
        self.anchor = (self.anchor.0 + f32::from(columns) * step, self.anchor.1 + f32::from(rows) * step);
        for (key, steps) in [(if columns < 0 { Key::Left } else { Key::Right }, columns), (Key::Down, rows)] {
            (0..steps.unsigned_abs()).for_each(|_| make(Move::Press(key)));
        }
    }

    fn lift(&self, here: Sample, scene: &Scene, layout: &Layout) -> Option<Move> {
        let (across, down) = ((here.x - self.stroke.x).abs(), here.y - self.stroke.y);
        let least = FLICK_LENGTH.max(2.0 * across).max((here.at - self.stroke.at) as f32 * FLICK_SPEED);
        if down.abs() >= least && here.at - self.last.at < REST_MS {
            Some(if down > 0.0 { Move::Drop } else { Move::Hold })
        } else if self.dragged || here.at - self.began.at > TAP_MS {
            None
        } else if layout.hold().contains(here.x, here.y) {
            Some(Move::Hold)
        } else if turns_both_ways(scene) && here.x < layout.grid.x + layout.grid.w / 3.0 {
            Some(Move::Anticlockwise)
        } else {
            Some(Move::Clockwise)
        }
    }
}
