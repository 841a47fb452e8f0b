//! A session is one game being played: its rules and the log that would bring them to the same state again.

use super::record::{HINTED, MAX_ACTIONS, MAX_TICKS, TAKEN_OVER, TAP};
use super::rules::WithEvents;
use super::{Action, AnyRules, Digest, Log, Outcome, Record, Rules, Scope, Seating, Settings};
use crate::study::{self, Change, Lineage, Saved, StudyError};
use crate::{ActionError, StartError};
use serde_json::{Value, json};
use std::any::Any;

#[derive(Clone)]
pub struct Session {
    settings: Settings,
    rules_version: u32,
    seed: u64,
    rules: Box<dyn AnyRules>,
    tick: u32,
    log: Log,
    pub(super) taken_over_at: Option<u32>,
    is_hinted: bool,
    is_tapped: bool,
    has_taken_back: bool,
    /// `has_input` tells whether any action was the player's, and not an opponent's.
    has_input: bool,
    /// A study that is held as a document has its lineage and the id of this sitting here, and nothing in the log.
    document: Option<(Lineage, u32)>,
}

impl Session {
    /// Starts a new game under the latest rules.
    pub fn new(settings: Settings, seed: u64) -> Result<Self, StartError> {
        Self::under(settings.spec.latest_version(), settings, seed)
    }

    pub fn under(rules_version: u32, settings: Settings, seed: u64) -> Result<Self, StartError> {
        let start = settings.spec.rules_of(rules_version).ok_or(StartError::NewerRules)?;
        let rules = start(&settings, seed)?;
        Ok(Self {
            settings,
            rules_version,
            seed,
            rules,
            tick: 0,
            log: Log::default(),
            taken_over_at: None,
            is_hinted: false,
            is_tapped: false,
            has_taken_back: false,
            has_input: false,
            document: None,
        })
    }

    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        if self.is_full() {
            return Err(ActionError::GameOver);
        }
        let is_input = || self.rules.seat_of(action).is_none_or(|seat| self.seating().is_local(seat));
        let (has_input, takes_back) = (self.has_input || is_input(), self.rules.takes_back(action));
        self.rules.act(action)?;
        (self.has_input, self.has_taken_back) = (has_input, self.has_taken_back || takes_back);
        if self.document.is_none() {
            self.log.push(self.tick, action);
        }
        Ok(())
    }

    /// Holds a study as a document from now on, in place of whatever was logged. No other page may use this `sitting`.
    pub fn sit_down(&mut self, sitting: u32) {
        let Some(review) = self.rules.review() else { return };
        let logged = || (Lineage::of_log(std::mem::take(&mut self.log).bytes(), review.revision()), 0);
        self.document.get_or_insert_with(logged).1 = sitting;
    }

    /// Changes a study or moves its cursor, outside the log.
    pub fn revise(&mut self, change: Change, sitting: u32) -> Result<(), StudyError> {
        self.sit_down(sitting);
        self.rules.revise(change)
    }

    pub(super) fn restore_study(&mut self, saved: &str) -> Option<()> {
        let Saved { lineage, route, edits } = Saved::decode(saved)?;
        self.document = Some((lineage, 0));
        self.rules.revise(Change::Restore(edits)).and_then(|()| self.rules.revise(Change::Return(route))).ok()
    }

    /// Whether the rules would accept `action` now.
    pub fn allows(&self, action: Action) -> bool {
        !self.is_full() && self.rules.duplicate().act(action).is_ok()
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

    /// Advances through the quiet ticks before tick `end` at once. The result is false if there are none.
    pub(super) fn pass_quiet_ticks(&mut self, end: u32) -> bool {
        let ticks = end.saturating_sub(self.tick).min(self.rules.quiet_ticks().unwrap_or(u32::MAX));
        let passes = ticks > 0 && !self.is_over();
        if passes {
            self.rules.pass_quiet_ticks(ticks);
            self.tick += ticks;
        }
        passes
    }

    /// A game ends at the limits of a record, so that whatever was played can be opened again.
    fn is_full(&self) -> bool {
        self.tick >= MAX_TICKS || self.log.actions() >= MAX_ACTIONS
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome().or(self.is_full().then_some(Outcome::Ended))
    }

    /// Gives this moment of a replay, as the start of the player's own game. Its record says so for good.
    pub fn take_over(&self) -> Self {
        Self { taken_over_at: Some(self.tick), ..self.clone() }
    }

    pub fn is_taken_over(&self) -> bool {
        self.taken_over_at.is_some()
    }

    /// Marks the game, and its record, as one in which the player had a hint.
    pub fn note_hint(&mut self) {
        self.is_hinted = true;
    }

    /// Marks the game, and its record, as one in which the player pointed and the game pressed the buttons.
    pub fn note_tap(&mut self) {
        self.is_tapped = true;
    }

    pub fn is_tapped(&self) -> bool {
        self.is_tapped
    }

    /// Tells whether the player has had a hint, or has taken a move back.
    pub fn is_helped(&self) -> bool {
        self.is_hinted || self.has_taken_back
    }

    /// Tells whether the player played it, alone and from the start. Only such a game is a best, a result or a day of a
    /// streak.
    pub fn is_own_work(&self) -> bool {
        let has_had_help = self.is_helped() || self.is_taken_over() || self.settings.has_position();
        self.has_input && !has_had_help && !self.rules.is_given_up_early()
    }

    pub fn has_begun(&self) -> bool {
        self.tick > 0 || self.log.actions() > 0 || self.document.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Gives the rules as their own type, for the game's view.
    ///
    /// # Panics
    /// If the session is another game's.
    pub fn state<R: Rules>(&self) -> &R {
        &self.typed().rules
    }

    /// Gives what the last action or tick brought about.
    ///
    /// # Panics
    /// If the session is another game's.
    pub fn events<R: Rules>(&self) -> &[R::Event] {
        &self.typed::<R>().events
    }

    /// Lets `change` alter the events, and what the rules hold only for show. It must leave the digest as it is.
    ///
    /// # Panics
    /// If the session is another game's.
    pub fn present<R: Rules, T>(&mut self, change: impl FnOnce(&mut R, &mut Vec<R::Event>) -> T) -> T {
        let typed: &mut WithEvents<R> =
            (self.rules.as_mut() as &mut dyn Any).downcast_mut().expect("the rules of this game");
        change(&mut typed.rules, &mut typed.events)
    }

    fn typed<R: Rules>(&self) -> &WithEvents<R> {
        (self.rules.as_ref() as &dyn Any).downcast_ref().expect("the rules of this game")
    }

    /// Gives who holds the seats, as the mode and the settings have it.
    pub fn seating(&self) -> Seating {
        Seating::new(self.rules.own_seat(), self.settings.mode.opponent)
    }

    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    pub fn rules(&self) -> &dyn AnyRules {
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
        settings.extend(self.taken_over_at.map(|tick| (TAKEN_OVER.into(), tick.to_string())));
        settings.extend(self.is_hinted.then(|| (HINTED.into(), "1".into())));
        settings.extend(self.is_tapped.then(|| (TAP.0.into(), TAP.1.into())));
        if let Some(((lineage, sitting), review)) = self.document.as_ref().zip(self.rules.review()) {
            let lineage = lineage.reaching(*sitting, review.revision());
            let saved = Saved { lineage, route: review.route(), edits: review.edits() };
            settings.push((study::SETTING.into(), saved.encode()));
        }
        Record {
            game: self.settings.spec.name.into(),
            rules_version: self.rules_version,
            settings,
            seed: self.seed,
            ticks: self.tick,
            digest: self.digest(),
            log: self.log.clone(),
        }
    }

    /// Gives the game's part of the public state.
    pub fn detail(&self) -> Value {
        let mut detail = self.rules.detail();
        if let Some(goal) = self.rules.goal() {
            detail["goal"] = ["open", "solved", "failed"][goal as usize].into();
        }
        detail
    }

    /// Gives the public state, as messages and the command line give it.
    pub fn to_json(&self) -> Value {
        json!({
            "game": self.settings.spec.name,
            "mode": self.settings.mode.name,
            "seed": self.seed,
            "phase": if self.is_over() { "over" } else { "playing" },
            "tick": self.tick,
            "score": self.rules.score(),
            "digest": format!("{:016x}", self.digest()),
            "record": self.record().encode(),
            "detail": self.detail(),
        })
    }
}
