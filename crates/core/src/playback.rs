//! A playback plays a record a step at a time. It is the one way in which a log becomes state.

use super::log::Cursor;
use super::record::{HINTED, TAKEN_OVER};
use super::{Pace, Record, Session, Settings, Spec};
use crate::{RecordError, StartError, study};
use std::rc::Rc;

#[derive(Clone)]
pub struct Playback {
    /// The record is shared with the clones that serve as checkpoints.
    record: Rc<Record>,
    cursor: Cursor,
    session: Session,
}

impl Playback {
    pub fn new(spec: &'static Spec, record: Record) -> Result<Self, RecordError> {
        let settings = Settings::parse(spec, &record.settings);
        let known = |name: &str| {
            ["mode", TAKEN_OVER, HINTED, study::SETTING].contains(&name)
                || spec.settings.iter().any(|setting| setting.name == name)
        };
        // The checksum held, so a version or setting that is unknown here comes from a later release.
        if spec.rules_of(record.rules_version).is_none() || !record.settings.iter().all(|(name, _)| known(name)) {
            return Err(RecordError::Newer);
        }
        let mut session = Session::under(record.rules_version, settings.map_err(StartError::Setting)?, record.seed)?;
        session.taken_over_at = record.taken_over_at();
        if record.is_hinted() {
            session.note_hint();
        }
        if record.is_tapped() {
            session.note_tap();
        }
        record.study().map_or(Some(()), |saved| session.restore_study(saved)).ok_or(RecordError::Altered)?;
        Ok(Self { record: Rc::new(record), cursor: Cursor::default(), session })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Tells whether all of the record has been played, even if its game was left unfinished.
    pub fn is_at_end(&self) -> bool {
        self.session.tick() >= self.record.ticks
    }

    /// Applies the next action if it belongs to the current tick. The result is false if it does not, or was refused.
    pub fn act(&mut self) -> bool {
        let mut cursor = self.cursor;
        let due = self.record.log.read(&mut cursor).filter(|(tick, _)| *tick == self.session.tick());
        let applied = due.is_some_and(|(_, action)| self.session.act(action).is_ok());
        if applied {
            self.cursor = cursor;
        }
        applied
    }

    /// Applies the next action or tick. The result is false at the end.
    pub fn advance(&mut self) -> bool {
        self.act() || (self.session.tick() < self.record.ticks && self.session.step())
    }

    /// This is like `advance`, but where the mode has no clock to follow, it takes a whole pause between two actions at
    /// once.
    pub fn stride(&mut self) -> bool {
        if self.session.settings().mode.pace == Pace::Live {
            return self.advance();
        }
        let next_action = self.record.log.read(&mut { self.cursor }).map_or(self.record.ticks, |(tick, _)| tick);
        self.session.pass_quiet_ticks(next_action) || self.advance()
    }

    /// Plays up to `tick`, and that tick's actions.
    pub fn advance_to(&mut self, tick: u32) {
        while self.session.tick() < tick && self.advance() {}
        while self.act() {}
    }

    /// Plays to the end, and gives the session if it is the one that the record describes.
    pub fn verify(mut self) -> Result<Session, RecordError> {
        while self.stride() {}
        let Self { record, session, .. } = self;
        let whole = session.tick() == record.ticks && session.log().actions() == record.log.actions();
        if whole && session.digest() == record.digest { Ok(session) } else { Err(RecordError::Altered) }
    }
}

impl Session {
    /// Plays `record` through the rules, and checks that it ends where it says it does.
    pub fn replay(spec: &'static Spec, record: Record) -> Result<Self, RecordError> {
        Playback::new(spec, record)?.verify()
    }
}
