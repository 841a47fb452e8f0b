//! Attacks, and the garbage that waits to enter a board.

use super::board::Board;
use super::scoring::{Clear, Spin};
use super::tuning::*;
use arcade_core::{Digest, Random};
use std::collections::VecDeque;

/// Gives the rows that `clear` sends, before any of them cancel garbage.
pub fn attack(clear: Clear) -> u32 {
    let table: &[u32] = match clear.spin {
        Spin::None => &LINE_ATTACK,
        Spin::Mini => &MINI_ATTACK,
        Spin::Full => &SPIN_ATTACK,
    };
    let of = |table: &[u32], index: usize| table[index.min(table.len() - 1)];
    match clear.lines {
        0 => 0,
        _ if clear.perfect => PERFECT_ATTACK,
        lines => {
            of(table, lines.into())
                + BACK_TO_BACK_ATTACK * u32::from(clear.back_to_back)
                + of(&COMBO_ATTACK, clear.combo as usize)
        }
    }
}

/// This is what is left of one attack.
#[derive(Clone, Copy, Debug)]
struct Wave {
    rows: u32,
    hole: i8,
    ready_at: u32,
}

/// This is the garbage that waits for one board, oldest first. Times are ticks.
#[derive(Clone, Debug, Default)]
pub struct Garbage {
    waves: VecDeque<Wave>,
    /// The holes follow from these two.
    seed: u64,
    received: u32,
}

impl Garbage {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn receive(&mut self, rows: u32, now: u32) {
        if rows > 0 {
            let hole = Random::new(self.seed, self.received.into()).below(COLUMNS as u32) as i8;
            self.waves.push_back(Wave { rows, hole, ready_at: now + GARBAGE_DELAY });
            self.received += 1;
        }
    }

    pub fn rows(&self) -> u32 {
        self.waves.iter().map(|wave| wave.rows).sum()
    }

    pub fn ready_rows(&self, now: u32) -> u32 {
        self.waves.iter().filter(|wave| wave.ready_at <= now).map(|wave| wave.rows).sum()
    }

    /// Gives the ticks until more of it is ready, if any is not.
    pub fn ripens_in(&self, now: u32) -> Option<u32> {
        self.waves.iter().find(|wave| wave.ready_at > now).map(|wave| wave.ready_at - now)
    }

    /// Spends an attack on what waits, and gives the rest of it.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.rows());
        (0..cancelled).for_each(|_| _ = self.take_row());
        attack - cancelled
    }

    /// Raises `board` by what may enter now, and counts the rows.
    pub fn enter(&mut self, board: &mut Board, now: u32) -> u32 {
        let rows = self.ready_rows(now).min(GARBAGE_CAP);
        (0..rows).filter_map(|_| self.take_row()).for_each(|hole| board.raise(hole));
        rows
    }

    /// Gives the hole of the oldest row.
    fn take_row(&mut self) -> Option<i8> {
        let wave = self.waves.front_mut()?;
        wave.rows -= 1;
        let hole = wave.hole;
        if wave.rows == 0 {
            self.waves.pop_front();
        }
        Some(hole)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.number(self.received);
        for wave in &self.waves {
            digest.number(wave.rows).number(wave.hole).number(wave.ready_at);
        }
    }
}
