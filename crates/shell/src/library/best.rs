//! The best result under one set of rules, and the id of that game. The two are stored apart, so that a game that was
//! deleted or could not be saved never costs the score.

use super::{Store, settings_at};
use crate::arcade::Arcade;
use arcade_core::link;
use arcade_core::record::TAP;
use arcade_core::text::{Text, text};
use arcade_core::{Outcome, Ranking, Scope, Session, Settings};
use game_api::Storage;

pub(super) const VALUE: &str = "best:";
pub(super) const GAME: &str = "best-game:";

pub(super) fn value_key(rules: &str) -> String {
    [VALUE, rules].concat()
}

pub(super) fn game_key(rules: &str) -> String {
    [GAME, rules].concat()
}

pub struct Best {
    ranking: Ranking,
    /// The rules are written as a link.
    pub rules: String,
}

impl Best {
    pub fn of(session: &Session) -> Self {
        Self::new(session.rules_version(), session.settings(), session.is_tapped())
    }

    /// Gives the one that a player with these settings is playing for.
    pub fn under(rules_version: u32, settings: &Settings) -> Self {
        Self::new(rules_version, settings, settings.has_tap())
    }

    /// Results under different versions of the rules cannot be compared, nor can pointing with pressing, so each has a
    /// best of its own.
    pub(crate) fn new(rules_version: u32, settings: &Settings, is_tapped: bool) -> Self {
        let mut parameters = settings.parameters(&[Scope::Rules]);
        parameters.extend((rules_version > 1).then(|| ("rules".into(), rules_version.to_string())));
        parameters.extend(is_tapped.then(|| (TAP.0.into(), TAP.1.into())));
        Self { ranking: settings.mode.ranking, rules: link::to_game(settings.spec.name, &parameters) }
    }

    /// Gives the one that is stored under `rules`, if they name a mode of this arcade.
    pub(super) fn at(arcade: Arcade, rules: &str) -> Option<Self> {
        Some(Self { ranking: settings_at(arcade, rules)?.mode.ranking, rules: rules.into() })
    }

    pub fn value(&self, store: &Store) -> Option<u32> {
        store.get(&value_key(&self.rules))?.parse().ok()
    }

    pub fn text(&self, store: &Store) -> Option<Text> {
        self.value(store).map(|value| self.show(value))
    }

    pub fn game(&self, store: &Store) -> Option<String> {
        store.get(&game_key(&self.rules))
    }

    /// Gives the record of the best game, if that is a time and the game is still kept.
    pub fn record(&self, store: &Store) -> Option<String> {
        store.record(&self.game(store).filter(|_| self.ranking == Ranking::ShortestTime)?).map(String::from)
    }

    /// Gives what `session` counts as, if it counts.
    pub fn result(&self, session: &Session) -> Option<u32> {
        let achieved = session.outcome() == Some(Outcome::Achieved);
        match self.ranking {
            Ranking::Unranked => None,
            Ranking::HighestScore => Some(session.rules().score()),
            Ranking::FewestMoves => achieved.then(|| session.rules().score()),
            Ranking::ShortestTime => achieved.then(|| session.tick()),
        }
    }

    pub fn show(&self, value: u32) -> Text {
        Self::show_as(self.ranking, value)
    }

    pub fn show_as(ranking: Ranking, value: u32) -> Text {
        match ranking {
            Ranking::ShortestTime => Text::time(value, 2),
            Ranking::FewestMoves => text!("shell.moves").arg(value),
            Ranking::HighestScore | Ranking::Unranked => Text::plain(value),
        }
    }

    pub fn beats(&self, value: u32, other: Option<u32>) -> bool {
        match self.ranking {
            Ranking::HighestScore => value > other.unwrap_or(0),
            _ => other.is_none_or(|other| value < other),
        }
    }

    /// Returns true if the session is a new best.
    pub fn submit(&self, session: &Session, id: Option<&str>, store: &mut Store) -> bool {
        self.result(session).is_some_and(|value| session.is_own_work() && self.offer(value, id, store))
    }

    /// Does as `offer`. A large export is several files, which all hold the best, while only one holds its game.
    pub(super) fn offer_from_file(&self, value: u32, id: Option<&str>, store: &mut Store) -> bool {
        if let Some(id) = id.filter(|_| self.value(store) == Some(value) && self.game(store).is_none()) {
            store.set(&game_key(&self.rules), id);
        }
        self.offer(value, id, store)
    }

    /// Keeps `value` if it beats what is stored now, which another tab may have changed.
    fn offer(&self, value: u32, id: Option<&str>, store: &mut Store) -> bool {
        let (stored, key) = (self.value(store), value_key(&self.rules));
        if !self.beats(value, stored) || (stored.is_none() && !store.set_aside(&key)) {
            return false;
        }
        // The old game must never pass for the new run.
        store.remove(&game_key(&self.rules));
        store.set(&key, &value.to_string());
        if let Some(id) = id {
            store.set(&game_key(&self.rules), id);
        }
        true
    }
}

impl Store {
    /// Gives the rules, as links, under which there is a best.
    pub fn best_rules(&self) -> Vec<String> {
        self.local.keys(VALUE).iter().filter_map(|key| key.strip_prefix(VALUE)).map(String::from).collect()
    }

    pub(super) fn is_best(&self, id: &str) -> bool {
        self.best_ids().iter().any(|best| best == id)
    }

    /// Gives the ids of the games that hold a best.
    pub fn best_ids(&self) -> Vec<String> {
        self.local.keys(GAME).iter().filter_map(|key| self.local.get(key)).collect()
    }
}
