//! The clock turns a display's timestamps into 60 ticks a second. It reads no time itself.

/// A stopwatch gives milliseconds from any fixed moment.
pub type Stopwatch = fn() -> f64;

pub const TICK_MS: f64 = 1000.0 / 60.0;

/// A late frame may catch up on this many ticks. A longer stall is dropped, so that it never fast-forwards play.
const CATCH_UP_TICKS: u32 = 6;

/// Timestamps are rounded, so a frame may come a hair before its tick is due.
const EARLY_MS: f64 = 1.0;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    last_tick_at: f64,
}

impl Clock {
    pub fn starting(now: f64) -> Self {
        Self { last_tick_at: now }
    }

    /// Takes the ticks that are due. `slept` is how many the page chose to sleep through, which are no stall.
    pub fn take_due(&mut self, now: f64, slept: u32) -> u32 {
        let due = ((now + EARLY_MS - self.last_tick_at) / TICK_MS) as u32;
        self.last_tick_at += f64::from(due) * TICK_MS;
        due.min(slept.saturating_add(CATCH_UP_TICKS))
    }

    /// Gives how far `now` is from the last tick to the next, from 0 to 1.
    pub fn fraction(&self, now: f64) -> f32 {
        ((now - self.last_tick_at) / TICK_MS).clamp(0.0, 1.0) as f32
    }

    /// Gives when `ticks` more ticks will have fallen due.
    pub fn time_after(&self, ticks: u32) -> f64 {
        self.last_tick_at + f64::from(ticks) * TICK_MS
    }
}
