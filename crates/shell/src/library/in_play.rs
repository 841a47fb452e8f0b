//! What `localStorage` holds of the games in play. It is written at once, while a write to the archive that is begun as
//! the page closes may never finish.

use super::places::{LONG, PLACES};
use super::{ENTRY, Entry, LATEST, RECORD, Store, StoredGame, id_of};
use std::collections::BinaryHeap;

/// A game's latest moves stand under this and its id, until the archive has committed them.
pub(super) const UNFILED: &str = "unfiled:";
/// A game that is too short for the library stands under this and a digest of its address, so that a reload finds it.
const JUST_BEGUN: &str = "begun:";
/// This key holds the latest unfinished games as `TIME.ID`, the newest first. The menu finds them without reading every
/// entry.
const UNFINISHED: &str = "unfinished";

/// This is stored once the player has been told that the browser will forget their games.
pub const WARNED: &str = "warned";

/// Older games that have only just begun give way beyond these.
const MOST_BEGUN: usize = 12;
const MOST_BEGUN_CHARACTERS: usize = 500_000;
const MOST_UNFINISHED: usize = 12;

/// Returns whether `key` serves only this browser's play, and so stays out of an export.
pub(super) fn is_passing(key: &str) -> bool {
    [UNFILED, JUST_BEGUN, LONG].iter().any(|kind| key.starts_with(kind)) || [UNFINISHED, WARNED, PLACES].contains(&key)
}

fn begun_key(address: &str) -> String {
    [JUST_BEGUN, &id_of(&[address])].concat()
}

impl Store {
    /// Gives the key and the value that were written. Finding no room is no failure, since the archive has its own.
    pub(super) fn write_ahead(&mut self, game: &StoredGame) -> (String, String) {
        let (key, value) = ([UNFILED, &game.entry.id].concat(), game.to_text());
        self.local.set(&key, &value);
        (key, value)
    }

    /// Removes what would bring a deleted game back at the next start.
    pub(super) fn drop_unfiled(&mut self, id: &str) {
        [UNFILED, ENTRY, RECORD].iter().for_each(|kind| self.local.remove(&[kind, id].concat()));
    }

    pub(super) fn just_begun(&self, address: &str) -> Option<StoredGame> {
        StoredGame::parse("", &self.local.get(&begun_key(address))?)
    }

    /// Keeps a game for its address alone, and not for the library.
    pub fn keep_just_begun(&mut self, game: &StoredGame) {
        let (key, value) = (begun_key(&game.entry.address), game.to_text());
        // A large file would take the room of all the others, and its game is added after a few more moves.
        if value.len() > MOST_BEGUN_CHARACTERS {
            return;
        }
        if self.local.get(&key).is_none() {
            self.drop_oldest_begun(value.len());
        }
        self.local.set(&key, &value);
    }

    fn drop_oldest_begun(&mut self, mut characters: usize) {
        let age_and_size = |key: String| {
            let value = self.local.get(&key)?;
            Some((Entry::parse("", &value)?.saved_at, value.len(), key))
        };
        let others: BinaryHeap<_> = self.local.keys(JUST_BEGUN).into_iter().filter_map(age_and_size).collect();
        for (newer, (_, size, key)) in (1..).zip(others.into_sorted_vec().iter().rev()) {
            characters += size;
            if newer >= MOST_BEGUN || characters > MOST_BEGUN_CHARACTERS {
                self.local.remove(key);
            }
        }
    }

    pub(super) fn drop_just_begun(&mut self, address: &str) {
        self.local.remove(&begun_key(address));
    }

    fn unfinished(&self) -> Vec<(u64, String)> {
        let parse = |word: &str| word.split_once('.').and_then(|(time, id)| Some((time.parse().ok()?, id.into())));
        self.local.get(UNFINISHED).unwrap_or_default().split(' ').filter_map(parse).collect()
    }

    fn set_unfinished(&mut self, games: Vec<(u64, String)>) {
        let games = BinaryHeap::from(games).into_sorted_vec();
        let words = games.iter().rev().take(MOST_UNFINISHED).map(|(time, id)| format!("{time}.{id}"));
        match Vec::from_iter(words).join(" ") {
            words if words.is_empty() => self.local.remove(UNFINISHED),
            words => _ = self.local.set(UNFINISHED, &words),
        }
    }

    /// Brings the list of unfinished games up to date with these.
    pub(super) fn list_unfinished<'a>(&mut self, entries: impl IntoIterator<Item = &'a Entry>) {
        let (mut listed, mut added) = (self.unfinished(), Vec::new());
        for entry in entries {
            listed.retain(|(_, id)| *id != entry.id && Some(id) != entry.follows.as_ref());
            added.extend((!entry.is_finished).then(|| (entry.saved_at, entry.id.clone())));
        }
        self.set_unfinished([listed, added].concat());
    }

    /// Returns whether the menu could offer to continue `game`, because its address or its own link leads to it.
    pub(super) fn may_be_continued(&self, game: &StoredGame) -> bool {
        game.entry.is_online || self.latest_id(&game.entry.address).as_ref() == Some(&game.entry.id)
    }

    pub(super) fn unlist_unfinished(&mut self, id: &str) {
        self.set_unfinished(self.unfinished().into_iter().filter(|(_, listed)| listed != id).collect());
    }

    /// Does as the other fetches, for `latest_unfinished` and the games that their addresses lead to.
    pub fn fetch_unfinished(&mut self) -> bool {
        self.archive.fetch(self.unfinished().iter().map(|(_, id)| [ENTRY, id].concat()))
            && self
                .archive
                .fetch(Vec::from_iter(self.latest_unfinished().map(|entry| [LATEST, &entry.address].concat())))
    }

    /// Gives the entries, the newest first.
    pub fn latest_unfinished(&self) -> impl Iterator<Item = Entry> {
        self.unfinished().into_iter().filter_map(|(_, id)| self.entry(&id)).filter(|entry| !entry.is_finished)
    }
}
