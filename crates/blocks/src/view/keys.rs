//! Tells the rules about the repeating keys, leaving out the releases that would change nothing.

use crate::handling::{Grip, Key};
use crate::{Blocks, Move};
use game_api::{Phase, Request, Requests, Scene};

#[derive(Default)]
pub struct Keys {
    down: [bool; 3],
}

impl Keys {
    pub fn set(&mut self, key: Key, down: bool, out: &mut Requests) {
        self.down[key as usize] = down;
        if down {
            out.push(Request::Act(Move::Press(key).action()));
        } else if key.opposite().is_some_and(|other| self.down[other as usize]) {
            // The other direction resumes now, not when this press would lapse.
            out.push(Request::Act(Move::Release(key).action()));
        }
    }

    pub fn charge(&mut self, key: Key, out: &mut Requests) {
        self.down[key as usize] = true;
        out.push(Request::Act(Move::Charge(key).action()));
    }

    /// Keeps a press that is still down and releases a kept key that is not, as after a reload.
    pub fn report(&self, scene: &Scene, out: &mut Requests) {
        if scene.phase != Phase::Playing || scene.replaying {
            return;
        }
        let handling = &Blocks::shown(scene).handling;
        for (key, down) in Key::ALL.into_iter().zip(self.down) {
            if down && handling.is_lapsing(key) {
                out.push(Request::Act(Move::Keep(key).action()));
            } else if !down && handling.grip(key) == Grip::Kept {
                out.push(Request::Act(Move::Release(key).action()));
            }
        }
    }
}
