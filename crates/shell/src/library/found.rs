//! Finds the games among the keys of any version, whether they lie in `localStorage` or come in a file.

use super::in_play::UNFILED;
use super::{ENTRY, Entry, LATEST, RECORD, StoredGame, VERSION, best, id_of, keys_of, store};
use arcade_core::link;
use arcade_core::{Date, Record};
use std::collections::BTreeMap;

pub type Keys = BTreeMap<String, String>;

/// The keys that may hold a game start with these.
pub const KINDS: [&str; 7] = [UNFILED, ENTRY, RECORD, LATEST, "save:", "replay:", "aside:"];

pub struct Found {
    pub game: StoredGame,
    /// This tells whether its address led to it.
    pub is_latest: bool,
    /// This is the rules under which version 1 kept it as the best.
    pub best_of: Option<String>,
    /// These are the keys that held it.
    pub sources: Vec<String>,
}

/// Gives the games, the oldest first. What is damaged or comes from a newer version is not among them.
pub fn games_in(keys: &Keys) -> Vec<Found> {
    let read = |(key, value): (&String, &String)| match key.split_at(key.find(':')? + 1) {
        (UNFILED, id) => {
            let game = StoredGame::parse(id, value)?;
            Some(Found { is_latest: !game.entry.is_online, game, best_of: None, sources: vec![key.clone()] })
        }
        (RECORD, id) => filed(id, value, keys),
        _ => of_version_1(key, value, keys),
    };
    let mut games: Vec<Found> = keys.iter().filter_map(read).collect();
    games.sort_by(|one, other| one.game.entry.age_key().cmp(&other.game.entry.age_key()));
    games
}

/// Since version 2, a game is a record and an entry under one id.
fn filed(id: &str, record: &str, keys: &Keys) -> Option<Found> {
    let sources = keys_of(id);
    let is_from_newer =
        keys.get("version").and_then(|version| version.parse().ok()).is_some_and(|found: u32| found > VERSION);
    let game = match keys.get(&sources[0]) {
        Some(text) => match Entry::parse(id, text) {
            Some(entry) => StoredGame {
                entry,
                record: record.into(),
                fragment: keys.get(&sources[2]).cloned().unwrap_or_default(),
            },
            None => StoredGame::of_version_2(id, text, record)?,
        },
        None if is_from_newer => return None,
        // Storage that was nearly full took the record and not its entry.
        None => {
            let address = Record::decode(record).map(|record| link::to_game(&record.game, &record.settings)).ok()?;
            StoredGame::of_earlier(Entry { id: id.into(), address, ..Entry::default() }, record)
        }
    };
    let latest = [LATEST, &game.entry.address].concat();
    let is_latest = keys.get(&latest).is_some_and(|latest| latest == id);
    let sources = sources.into_iter().chain(is_latest.then_some(latest)).filter(|key| keys.contains_key(key)).collect();
    Some(Found { game, is_latest, best_of: None, sources })
}

/// Version 1 kept one save for each address, and one replay for each best. The id follows from the game's text, so
/// finding it twice makes no second copy.
fn of_version_1(key: &str, record: &str, keys: &Keys) -> Option<Found> {
    // An import set aside the save that it replaced, as `aside:CRC:save:ADDRESS`.
    let aside = store::key_before_aside(key);
    let (kind @ ("save" | "replay"), address) = aside.unwrap_or(key).split_once(':')? else { return None };
    Record::decode(record).ok()?;
    let best_of = (kind == "replay" && aside.is_none()).then(|| address.to_owned());
    let entry = Entry {
        id: id_of(&[address, record]),
        address: current_form(address),
        is_finished: kind == "replay",
        result: best_of.as_ref().and_then(|rules| keys.get(&best::value_key(rules))?.parse().ok()),
        ..Entry::default()
    };
    let is_latest = kind == "save" && aside.is_none();
    Some(Found { game: StoredGame::of_earlier(entry, record), is_latest, best_of, sources: vec![key.into()] })
}

/// Version 1 told a daily game from one whose address gave the same date as a number.
fn current_form(address: &str) -> String {
    let mut parameters = link::parse_query(address);
    for (_, seed) in parameters.iter_mut().filter(|(name, _)| name == "seed") {
        if seed.parse().ok().and_then(Date::of_seed).is_some() {
            seed.insert_str(0, "daily-");
        }
    }
    ["?", &link::query(&parameters)].concat()
}
