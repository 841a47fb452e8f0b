//! A timeline is a verified record with checkpoints along it, so that any moment is quickly reached.

use super::{Pace, Playback, Record, Session, Spec};
use crate::RecordError;
use crate::Step;

/// Each checkpoint holds the log up to its moment, so their number bounds the memory.
const CHECKPOINTS: u32 = 48;

pub struct Timeline {
    /// The checkpoints are in order, from the start.
    checkpoints: Vec<Playback>,
    whole: Session,
}

impl Timeline {
    pub fn new(spec: &'static Spec, record: Record) -> Result<Self, RecordError> {
        let mut playback = Playback::new(spec, record)?;
        let is_timed = playback.session().settings().mode.pace == Pace::Live;
        let length = if is_timed { playback.record().ticks } else { playback.record().log.actions() };
        let mut checkpoints = Vec::new();
        for step in (0..length.max(1)).step_by(1 + (length / CHECKPOINTS) as usize) {
            Self::advance(&mut playback, step);
            checkpoints.push(playback.clone());
        }
        Ok(Self { checkpoints, whole: playback.verify()? })
    }

    /// Gives how far `session` has come: in ticks where there is a clock, and in actions elsewhere.
    pub fn steps(session: &Session) -> u32 {
        if session.settings().mode.pace == Pace::Live { session.tick() } else { session.log().actions() }
    }

    pub fn whole(&self) -> &Session {
        &self.whole
    }

    pub fn at(&self, step: u32) -> Playback {
        let later = self.checkpoints.partition_point(|checkpoint| Self::steps(checkpoint.session()) <= step);
        let mut playback = self.checkpoints[later.max(1) - 1].clone();
        Self::advance(&mut playback, step);
        playback
    }

    /// This is like `at`, but starts from `shown` where that is on the way, which makes playing a record through cheap.
    pub fn onwards(&self, shown: &Playback, step: u32) -> Playback {
        let behind = step.checked_sub(Self::steps(shown.session()));
        if behind.is_none_or(|behind| behind > Self::steps(&self.whole) / CHECKPOINTS) {
            return self.at(step);
        }
        let mut playback = shown.clone();
        Self::advance(&mut playback, step);
        playback
    }

    fn advance(playback: &mut Playback, step: u32) {
        while Self::steps(playback.session()) < step && playback.stride() {}
    }
}

impl Session {
    /// Gives the steps that a replay of this game has, at the last of them.
    pub fn step_at_end(&self) -> Step {
        let last = self.rules().moves_shown().unwrap_or_else(|| Timeline::steps(self));
        Step { first: 0, at: last, last }
    }
}
