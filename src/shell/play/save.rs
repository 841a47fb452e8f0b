//! The save of an unfinished game: its record, under a key made from its address.

use super::Setup;
use crate::shell::address::Seed;
use crate::shell::store::Store;
use crate::shell::world::World;
use crate::sim::{Pace, Session};
use crate::text::Text;

/// A live game is saved this often, and whenever it pauses.
const SAVE_EVERY_MS: f64 = 2000.0;

pub struct Save {
    /// `None` where nothing may be written.
    key: Option<String>,
    /// The ticks and actions last written. A tab that has not moved never overwrites one that has.
    written: (u32, u32),
    written_at: f64,
}

fn progress(session: &Session) -> (u32, u32) {
    (session.tick(), session.log().actions())
}

impl Save {
    pub fn at(setup: &Setup, date: u32) -> Self {
        let seed = match (setup.seed, &setup.rival) {
            (_, Some(rival)) => Some(format!("challenge-{:016x}", rival.digest)),
            (Seed::Fresh, _) => None,
            (Seed::Daily, _) => Some(format!("daily-{date}")),
            (Seed::Fixed(seed), _) => Some(seed.to_string()),
        };
        let key = (setup.settings.mode.pace != Pace::Remote).then(|| setup.address.save_key(&setup.settings, seed));
        Self { key, written: (0, 0), written_at: f64::NEG_INFINITY }
    }

    /// The saved game, if there is one. A damaged save is set aside, and never stops the start.
    pub fn load(&mut self, setup: &Setup, world: &mut World) -> Option<Session> {
        let key = self.key.as_ref()?;
        match setup.restore(&world.store.get(key)?) {
            Ok(session) => {
                self.written = progress(&session);
                Some(session).filter(|session| !session.is_over())
            }
            Err(reason) => {
                world.notify(Text::key("save.damaged").with(reason));
                if !world.store.set_aside(key) {
                    self.key = None;
                }
                None
            }
        }
    }

    pub fn write(&mut self, session: &Session, world: &mut World) {
        if let Some(key) = self.key.as_ref().filter(|_| progress(session) != self.written) {
            world.store.set(key, &session.record().encode());
            (self.written, self.written_at) = (progress(session), world.now);
        }
    }

    pub fn write_when_due(&mut self, session: &Session, world: &mut World) {
        if session.rules().quiet_ticks().is_none() || world.now - self.written_at >= SAVE_EVERY_MS {
            self.write(session, world);
        }
    }

    pub fn discard(&mut self, store: &mut Store) {
        if let Some(key) = &self.key {
            store.remove(key);
            self.written = (0, 0);
        }
    }
}
