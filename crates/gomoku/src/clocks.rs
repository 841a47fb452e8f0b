//! Each seat's time, in ticks.

use arcade_core::{Digest, Seat};

pub const SECOND: u32 = 60;

#[derive(Clone, Copy)]
pub struct Clocks {
    left: [u32; 2],
    increment: u32,
    /// This is what the seat to move had as its last action, or its turn, began.
    at_step: u32,
}

impl Clocks {
    pub fn new(seconds: u32, increment: u32) -> Self {
        Self { left: [seconds * SECOND; 2], increment: increment * SECOND, at_step: seconds * SECOND }
    }

    pub fn left(&self, seat: Seat) -> u32 {
        self.left[seat as usize]
    }

    /// Gives what the seat to move can afford for one step. It stays the same while its clock runs.
    pub fn allowance(&self) -> u32 {
        self.at_step / 25 + (self.increment / 2).min(self.at_step / 3)
    }

    /// Returns false once the time has run out.
    pub fn spend(&mut self, seat: Seat, ticks: u32) -> bool {
        self.left[seat as usize] = self.left(seat).saturating_sub(ticks);
        self.left(seat) > 0
    }

    /// Follows a step of `seat`, after which the game waits for `next`. The increment comes once in a turn.
    pub fn press(&mut self, seat: Seat, next: Seat) {
        self.left[seat as usize] = self.left(seat).saturating_add(if seat == next { 0 } else { self.increment });
        self.at_step = self.left(next);
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.number(self.left[0]).number(self.left[1]);
    }
}
