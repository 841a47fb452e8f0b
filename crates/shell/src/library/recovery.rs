//! Moves the games that lie in `localStorage` to the archive: those of earlier versions, and the last moves of a page
//! that was closed before its write had finished.
//!
//! It runs at every start, since a page of an earlier version may still be open and writing. A key is removed only once
//! the archive has committed its game, and only if nothing has written to it since it was read.

use super::archive::Write;
use super::found::{self, Found, Keys};
use super::{RECORD, Store, StoredGame, best, continues, id_of};
use game_api::Storage;

impl Store {
    pub(super) fn find_leftovers(&self) -> Option<Keys> {
        let bears_on_games = |key: &String| {
            key == "version" || found::KINDS.iter().chain(&[best::VALUE]).any(|kind| key.starts_with(kind))
        };
        let with_value = |key: String| self.local.get(&key).map(|value| (key, value));
        let mut keys = Keys::new();
        keys.extend(self.local.keys("").into_iter().filter(bears_on_games).filter_map(with_value));
        (!found::games_in(&keys).is_empty()).then_some(keys)
    }

    /// Does nothing until the archive has been read for the leftovers, and asks for that.
    pub(super) fn recover(&mut self) {
        let Some(mut keys) = self.leftovers.take() else { return };
        let games = found::games_in(&keys);
        let entries = games.iter().map(|found| &found.game.entry);
        let ids = entries.flat_map(|entry| [Some(&entry.id), entry.follows.as_ref()]).flatten();
        if !self.fetch_games(ids) {
            self.leftovers = Some(keys);
            return;
        }
        let (mut write, mut entries) = (Write::default(), Vec::new());
        for Found { mut game, is_latest, best_of, sources } in games {
            if self.find_place(&mut game) {
                let mut changes = self.filing(&game);
                let before = self.record(&game.entry.id).unwrap_or_default();
                changes[0].only_if = Some(([RECORD, &game.entry.id].concat(), before.into()));
                changes.extend(is_latest.then(|| self.pointing_at(&game.entry)));
                changes.iter().for_each(|change| self.archive.preview(change));
                write.changes.extend(changes);
                entries.extend(self.may_be_continued(&game).then(|| game.entry.clone()));
            }
            best_of.iter().for_each(|rules| _ = self.set(&best::game_key(rules), &game.entry.id));
            write.replaces.extend(sources.iter().filter_map(|key| keys.remove_entry(key)));
        }
        // Without a read, a change that is passed over might hold more than the archive does.
        write.replaces.retain(|_| !self.archive.is_unreadable());
        self.list_unfinished(&entries);
        self.archive.write(write);
    }

    /// Gives a copy of a game another id where it has parted ways with the one here.
    /// False if the archive holds all of it already.
    pub(super) fn find_place(&self, game: &mut StoredGame) -> bool {
        if let Some(stored) = self.entry(&game.entry.id).filter(|stored| stored.is_online) {
            return stored.saved_at <= game.entry.saved_at;
        }
        let id = &mut game.entry.id;
        loop {
            match self.entry(id).and(self.record(id)) {
                Some(stored) if continues(stored, &game.record) => return false,
                Some(stored) if continues(&game.record, stored) => return true,
                None if !self.is_taken(id) => return true,
                _ => *id = id_of(&[id, &game.record]),
            }
        }
    }

    /// Undoes a deletion, and gives the game's id. Another tab may have played it on meanwhile.
    pub fn restore(&mut self, mut game: StoredGame, was_latest: bool) -> String {
        if self.find_place(&mut game) {
            let takes_address = was_latest && self.latest(&game.entry.address).is_none();
            self.keep(&game, takes_address);
        }
        game.entry.id
    }
}
