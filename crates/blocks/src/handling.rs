//! Auto-repeat, in ticks.
//!
//! Most presses are taps, and their releases would nearly double a record. So a press lapses by itself when its
//! delay ends, unless it is kept, and only a kept key repeats.

use arcade_core::{Digest, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Down,
}

impl Key {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            Self::Down => None,
        }
    }

    /// Gives the columns to the right and the rows up.
    pub fn step(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Up,
    Pressed,
    Kept,
}

/// These are the settings `delay`, `repeat` and `soft_drop`.
pub type Timing = [u8; 3];

#[derive(Clone, Copy)]
struct Timer {
    grip: Grip,
    wait: u8,
    delay: u8,
    repeat: u8,
}

#[derive(Clone)]
pub struct Handling {
    timers: [Timer; 3],
    /// This is left or right, whichever was pressed last.
    newer: Key,
}

impl Handling {
    /// With `down_waits`, down has the same delay as the sides, so that a tap moves one row.
    pub fn new(settings: &Settings, down_waits: bool) -> Self {
        Self::with(Self::timing_in(settings), down_waits)
    }

    pub fn timing_in(settings: &Settings) -> Timing {
        ["delay", "repeat", "soft_drop"].map(|name| settings.number(name) as u8)
    }

    pub fn timing(&self) -> Timing {
        let [side, _, down] = self.timers;
        [side.delay, side.repeat, down.repeat]
    }

    /// Gives settings that a player could choose too, whatever the player in the other seat has chosen.
    pub fn of_bot() -> Self {
        Self::with([10, 2, 0], false)
    }

    pub fn with([delay, repeat, soft_drop]: Timing, down_waits: bool) -> Self {
        let side = Timer { grip: Grip::Up, wait: 0, delay, repeat };
        let down = Timer { delay: if down_waits { delay } else { soft_drop.max(1) }, repeat: soft_drop, ..side };
        Self { timers: [side, side, down], newer: Key::Left }
    }

    pub fn grip(&self, key: Key) -> Grip {
        self.timers[key as usize].grip
    }

    /// Returns whether the next tick ends the press unless it is kept.
    pub fn is_lapsing(&self, key: Key) -> bool {
        self.grip(key) == Grip::Pressed && self.timers[key as usize].wait == 1
    }

    /// Holds a key whose delay has passed already.
    pub(super) fn charge(&mut self, key: Key) {
        self.set(key, Grip::Pressed);
        self.timers[key as usize] = Timer { grip: Grip::Kept, wait: 1, ..self.timers[key as usize] };
    }

    pub(super) fn set(&mut self, key: Key, grip: Grip) {
        let timer = &mut self.timers[key as usize];
        timer.grip = grip;
        match grip {
            Grip::Up => timer.wait = 0,
            Grip::Pressed => timer.wait = timer.delay,
            Grip::Kept => {}
        }
        if grip == Grip::Pressed && key != Key::Down {
            self.newer = key;
        }
    }

    /// Returns whether `key` moves the piece when its wait ends.
    pub fn is_repeating(&self, key: Key) -> bool {
        self.grip(key) == Grip::Kept && (key.opposite() != Some(self.newer) || self.grip(self.newer) == Grip::Up)
    }

    /// Advances a tick, and gives the number of cells that each key asks for.
    pub fn tick(&mut self) -> [u8; 3] {
        for timer in &mut self.timers {
            timer.wait = timer.wait.saturating_sub(1);
            if timer.wait == 0 && timer.grip == Grip::Pressed {
                timer.grip = Grip::Up;
            }
        }
        Key::ALL.map(|key| {
            let repeating = self.is_repeating(key);
            let timer = &mut self.timers[key as usize];
            if !repeating || timer.wait > 0 {
                return 0;
            }
            timer.wait = timer.repeat;
            if timer.repeat == 0 { u8::MAX } else { 1 }
        })
    }

    /// Does as that many calls of `tick`, while no press is waiting to lapse and no key can move the piece.
    pub fn pass(&mut self, ticks: u32) {
        for key in Key::ALL {
            let is_repeating = self.is_repeating(key);
            let Timer { wait, repeat, .. } = &mut self.timers[key as usize];
            *wait = match ticks.checked_sub((*wait).max(1).into()) {
                None => *wait - ticks as u8,
                Some(since) if is_repeating && *repeat > 0 => *repeat - (since % u32::from(*repeat)) as u8,
                Some(_) => 0,
            };
        }
    }

    /// Gives the ticks that pass before `key` next lapses or repeats.
    pub fn quiet_ticks(&self, key: Key) -> u32 {
        self.timers[key as usize].wait.saturating_sub(1).into()
    }

    pub fn digest(&self, digest: &mut Digest) {
        for timer in self.timers {
            digest.bytes(&[timer.grip as u8, timer.wait, timer.delay, timer.repeat]);
        }
        digest.bytes(&[self.newer as u8]);
    }
}
