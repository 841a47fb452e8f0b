//! One game being played: its rules and the log that would bring them to the same state again.

use super::record::{MAX_ACTIONS, MAX_TICKS};
use super::{Action, Digest, Log, Outcome, Playback, Record, Rules, Scope, Settings, Spec};
use crate::text::Text;
use jzon::{JsonValue, object};
use std::any::Any;

pub struct Session {
    settings: Settings,
    seed: u64,
    rules: Box<dyn Rules>,
    tick: u32,
    log: Log,
}

impl Session {
    pub fn new(settings: Settings, seed: u64) -> Result<Self, Text> {
        let rules = (settings.spec.start)(&settings, seed)?;
        Ok(Self { settings, seed, rules, tick: 0, log: Log::default() })
    }

    /// Plays `record` through the rules, and checks that it ends where it says it does.
    pub fn replay(spec: &'static Spec, record: Record) -> Result<Self, Text> {
        Playback::new(spec, record)?.verify()
    }

    pub fn act(&mut self, action: Action) -> Result<(), Text> {
        if self.is_full() || (self.rules.outcome().is_some() && !self.rules.acts_after_end(action)) {
            return Err(Text::key("error.game_over"));
        }
        self.rules.act(action)?;
        self.log.push(self.tick, action);
        Ok(())
    }

    /// Advances one tick, unless the game is over.
    pub fn step(&mut self) -> bool {
        let running = !self.is_over();
        if running {
            self.rules.tick();
            self.tick += 1;
        }
        running
    }

    /// A game ends at the limits of a record, so that whatever was played can be opened again.
    fn is_full(&self) -> bool {
        self.tick >= MAX_TICKS || self.log.actions() >= MAX_ACTIONS
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome().or(self.is_full().then_some(Outcome::Ended))
    }

    pub fn has_begun(&self) -> bool {
        self.tick > 0 || self.log.actions() > 0
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The rules as their own type, for the game's view.
    ///
    /// # Panics
    /// If the session is another game's.
    pub fn state<R: Rules>(&self) -> &R {
        (self.rules.as_ref() as &dyn Any).downcast_ref().expect("the rules of this game")
    }

    pub fn rules(&self) -> &dyn Rules {
        self.rules.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        self.rules.digest(&mut digest);
        digest.finish()
    }

    pub fn record(&self) -> Record {
        let mut settings = vec![("mode".into(), self.settings.mode.name.into())];
        settings.extend(self.settings.changed(&[Scope::Rules, Scope::Handling]));
        Record {
            game: self.settings.spec.name.into(),
            rules_version: self.settings.spec.rules_version,
            settings,
            seed: self.seed,
            ticks: self.tick,
            digest: self.digest(),
            log: self.log.clone(),
        }
    }

    /// The public state, as messages and the command line give it.
    pub fn to_json(&self) -> JsonValue {
        object! {
            game: self.settings.spec.name,
            mode: self.settings.mode.name,
            seed: self.seed,
            phase: if self.is_over() { "over" } else { "playing" },
            tick: self.tick,
            score: self.rules.score(),
            digest: format!("{:016x}", self.digest()),
            record: self.record().encode(),
            detail: self.rules.detail(),
        }
    }
}
