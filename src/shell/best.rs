//! The best result under one set of rules, and the replay of that run. The two are stored apart, so that a
//! damaged or unsaved replay never costs the score.

use super::address::game_parameters;
use super::store::Store;
use crate::link;
use crate::sim::{Outcome, Ranking, Scope, Session, Settings};
use crate::text::Text;

pub struct Best {
    ranking: Ranking,
    rules: String,
}

impl Best {
    pub fn of(settings: &Settings) -> Self {
        let rules = link::to_game(settings.spec.name, &game_parameters(settings, &[Scope::Rules]));
        Self { ranking: settings.mode.ranking, rules }
    }

    fn key(&self, kind: &str) -> String {
        format!("{kind}:{}", self.rules)
    }

    fn value(&self, store: &Store) -> Option<u32> {
        store.get(&self.key("best"))?.parse().ok()
    }

    pub fn text(&self, store: &Store) -> Option<Text> {
        self.value(store).map(|value| self.show(value))
    }

    pub fn replay(&self, store: &Store) -> Option<String> {
        store.get(&self.key("replay"))
    }

    /// What `session` counts as, if it counts.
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
        match self.ranking {
            Ranking::ShortestTime => Text::time(value, 2),
            Ranking::FewestMoves => Text::key("shell.moves").arg(value),
            Ranking::HighestScore | Ranking::Unranked => Text::plain(value),
        }
    }

    pub fn beats(&self, value: u32, other: Option<u32>) -> bool {
        match self.ranking {
            Ranking::HighestScore => value > other.unwrap_or(0),
            _ => other.is_none_or(|other| value < other),
        }
    }

    pub fn submit(&self, session: &Session, store: &mut Store) -> bool {
        self.result(session).is_some_and(|value| self.offer(value, Some(&session.record().encode()), store))
    }

    /// Keeps `value` if it beats what is stored now, which another tab may have changed.
    pub fn offer(&self, value: u32, replay: Option<&str>, store: &mut Store) -> bool {
        let stored = self.value(store);
        if !self.beats(value, stored) || (stored.is_none() && !store.set_aside(&self.key("best"))) {
            return false;
        }
        // The old replay goes first: it makes room, and must never pass for the new run's.
        store.remove(&self.key("replay"));
        store.set(&self.key("best"), &value.to_string());
        if let Some(replay) = replay {
            store.set(&self.key("replay"), replay);
        }
        true
    }
}
