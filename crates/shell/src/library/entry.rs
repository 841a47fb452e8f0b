//! A stored game, and what the library knows of it without replaying it.

use super::VERSION;
use arcade_core::link;
use arcade_core::{DAY_MS, Date, Record, Settings};
use std::ops::RangeInclusive;

/// These versions write an entry alike.
const PRESENT_FORM: RangeInclusive<u32> = 3..=VERSION;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredGame {
    pub entry: Entry,
    pub record: String,
    /// This is what else it needs to go on: the records of a race, a study's file, or the link of an online game.
    pub fragment: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
    /// This is where it was played, in the canonical form of `Address::canonical`.
    pub address: String,
    /// These are milliseconds since 1970, or 0 where that is not known.
    pub saved_at: u64,
    pub is_finished: bool,
    /// This is what it comes to in its mode's ranking, if it has a result.
    pub result: Option<u32>,
    /// This tells whether the player finished it by their own play, so that it enters Progress and the streak.
    pub counts: bool,
    /// This is the date as YYYYMMDD, if it was begun on the day whose daily game it is.
    pub day: Option<u32>,
    pub is_taken_over: bool,
    pub is_helped: bool,
    pub is_tapped: bool,
    /// An online game is found by its own link, and has one id in every page and browser. Its log is the authority, so a
    /// later record may be shorter, or have another seed.
    pub is_online: bool,
    /// This is the id of the stored game that this one was played on from, and takes the place of.
    pub follows: Option<String>,
}

impl Entry {
    /// Gives `None` if it is damaged, or is in the form of another version.
    pub(super) fn parse(id: &str, text: &str) -> Option<Self> {
        Self::of_pairs(id, &link::parse_query(text), PRESENT_FORM)
    }

    fn of_pairs(id: &str, pairs: &[(String, String)], versions: RangeInclusive<u32>) -> Option<Self> {
        let get = |name: &str| Settings::given(pairs, name);
        let number = |name: &str| get(name)?.parse::<u32>().ok();
        let is_set = |name: &str| get(name) == Some("1");
        number("version").filter(|version| versions.contains(version))?;
        Some(Self {
            id: id.into(),
            address: get("address")?.into(),
            saved_at: get("saved")?.parse().ok()?,
            is_finished: is_set("finished"),
            result: number("result"),
            counts: is_set("counts"),
            day: number("day"),
            is_taken_over: is_set("taken_over"),
            is_helped: is_set("helped"),
            is_tapped: is_set("tapped"),
            is_online: is_set("online"),
            follows: get("follows").map(String::from),
        })
    }

    pub(super) fn to_text(&self) -> String {
        let flag = |is_set: bool| is_set.then(|| "1".into());
        let fields = [
            ("version", Some(VERSION.to_string())),
            ("address", Some(self.address.clone())),
            ("saved", Some(self.saved_at.to_string())),
            ("finished", flag(self.is_finished)),
            ("result", self.result.map(|result| result.to_string())),
            ("counts", flag(self.counts)),
            ("day", self.day.map(|day| day.to_string())),
            ("taken_over", flag(self.is_taken_over)),
            ("helped", flag(self.is_helped)),
            ("tapped", flag(self.is_tapped)),
            ("online", flag(self.is_online)),
            ("follows", self.follows.clone()),
        ];
        link::query(&Vec::from_iter(fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?)))))
    }

    /// Orders games from the oldest. The id decides between games of one moment, so that a list keeps its order.
    pub fn age_key(&self) -> (u64, &str) {
        (self.saved_at, &self.id)
    }

    /// Gives the day that it adds to the streak: a daily game counts if it ends on its day or runs past that midnight.
    pub fn day_earned(&self) -> Option<u32> {
        self.day.filter(|day| self.counts && (self.saved_at == 0 || self.was_saved(*day, 0) || self.was_saved(*day, 1)))
    }

    fn was_saved(&self, day: u32, days_later: u64) -> bool {
        Date::at(self.saved_at.saturating_sub(days_later * DAY_MS)).number() == day
    }
}

impl StoredGame {
    /// Gives all of it as one value, which storage takes whole or not at all.
    pub(super) fn to_text(&self) -> String {
        let parts = [("fragment".into(), self.fragment.clone()), ("record".into(), self.record.clone())];
        [self.entry.to_text(), link::query(&parts)].join("&")
    }

    pub(super) fn parse(id: &str, text: &str) -> Option<Self> {
        let pairs = link::parse_query(text);
        let [record, fragment] = ["record", "fragment"].map(|name| Settings::given(&pairs, name).map(String::from));
        Some(Self {
            entry: Entry::of_pairs(id, &pairs, PRESENT_FORM)?,
            record: record?,
            fragment: fragment.unwrap_or_default(),
        })
    }

    /// Version 2's entry held the fragment.
    pub(super) fn of_version_2(id: &str, entry: &str, record: &str) -> Option<Self> {
        let pairs = link::parse_query(entry);
        let fragment = Settings::given(&pairs, "fragment").unwrap_or_default().into();
        let entry = Entry::of_pairs(id, &pairs, 2..=2)?;
        let is_online = entry.address.split('&').any(|parameter| parameter == "mode=online");
        Some(Self { fragment, ..Self::of_earlier(Entry { is_online, ..entry }, record) })
    }

    /// Versions 1 and 2 counted every finished game, and took its day from its address. What they gave stays.
    pub(super) fn of_earlier(entry: Entry, record: &str) -> Self {
        let day = entry.address.split_once("seed=daily-").and_then(|(_, rest)| rest.get(..8)?.parse().ok());
        let entry = Entry {
            counts: entry.is_finished,
            day: day.filter(|day| entry.is_finished || entry.was_saved(*day, 0)),
            is_taken_over: Record::decode(record).is_ok_and(|record| record.taken_over_at().is_some()),
            ..entry
        };
        Self { entry, record: record.into(), fragment: String::new() }
    }
}
