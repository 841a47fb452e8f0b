//! A touch on the canvas is the jump's button.

use crate::{JUMP, STOP_JUMP};
use game_api::{Pointer, PointerPhase, Request, Requests};

/// This holds the pointer that holds a jump.
#[derive(Default)]
pub struct Finger(Option<i32>);

impl Finger {
    pub fn follow(&mut self, pointer: Pointer, out: &mut Requests) {
        match pointer.phase {
            PointerPhase::Down => {
                self.0 = Some(pointer.id);
                out.push(Request::Act(JUMP));
            }
            PointerPhase::Up | PointerPhase::Cancel if self.0 == Some(pointer.id) => {
                self.0 = None;
                out.push(Request::Act(STOP_JUMP));
            }
            _ => {}
        }
    }
}
