//! The games in the archive, and the one that each address leads back to.

use super::archive::{Change, Write};
use super::{ENTRY, Entry, FRAGMENT, LATEST, RECORD, Store, StoredGame, continues, keys_of, results};

fn latest_key(address: &str) -> String {
    [LATEST, address].concat()
}

/// Each of these is true once the archive has been read for it, and otherwise asks for that.
impl Store {
    pub fn fetch_games(&mut self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        self.archive.fetch(ids.into_iter().flat_map(|id| keys_of(id.as_ref())))
    }

    /// Reads the games that these addresses lead to.
    pub fn fetch_latest(&mut self, addresses: &[String]) -> bool {
        self.archive.fetch(addresses.iter().map(|address| latest_key(address)))
            && self.fetch_games(Vec::from_iter(addresses.iter().filter_map(|address| self.latest_id(address))))
    }

    pub fn fetch_entries(&mut self) -> bool {
        self.archive.fetch_under(ENTRY)
    }

    /// Reads every key that starts with `prefix`, and with an empty one the whole archive.
    pub fn fetch_under(&mut self, prefix: &str) -> bool {
        self.archive.fetch_under(prefix)
    }
}

/// These give what has been fetched or written.
impl Store {
    /// Gives `None` if there is no such game, or a newer version wrote it.
    pub fn entry(&self, id: &str) -> Option<Entry> {
        Entry::parse(id, self.archive.get(&[ENTRY, id].concat())?)
    }

    pub fn record(&self, id: &str) -> Option<&str> {
        self.archive.get(&[RECORD, id].concat())
    }

    pub fn game(&self, id: &str) -> Option<StoredGame> {
        let fragment = self.archive.get(&[FRAGMENT, id].concat()).unwrap_or_default().into();
        Some(StoredGame { entry: self.entry(id)?, record: self.record(id)?.into(), fragment })
    }

    /// Gives the entries, the newest first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> =
            self.archive.under(ENTRY).filter_map(|(id, text)| Entry::parse(id, text)).collect();
        entries.sort_unstable_by(|one, other| other.age_key().cmp(&one.age_key()));
        entries
    }

    /// Gives the id of the library's game that was last played at `address`.
    pub fn latest_id(&self, address: &str) -> Option<String> {
        self.archive.get(&latest_key(address)).map(String::from)
    }

    /// Gives the game that was last played at `address`. One that has only just begun has no id.
    pub fn latest(&self, address: &str) -> Option<StoredGame> {
        self.just_begun(address).or_else(|| self.game(&self.latest_id(address)?))
    }

    /// Returns whether anything at all is stored under `id`, by any version.
    pub fn is_taken(&self, id: &str) -> bool {
        keys_of(id).iter().any(|key| self.archive.get(key).is_some())
    }
}

impl Store {
    /// Saves a game at once. If it `takes_address`, its address leads back to it.
    pub fn keep(&mut self, game: &StoredGame, takes_address: bool) {
        let replaces = vec![self.write_ahead(game)];
        let mut changes = self.filing(game);
        changes.extend(takes_address.then(|| self.pointing_at(&game.entry)));
        self.list_unfinished([&game.entry]);
        self.archive.write(Write { changes, game: Some(game.entry.id.clone()), replaces });
    }

    /// Gives the changes that store `game` and its result, in place of the copy that it was played on from. That copy
    /// stays if it stands as a best, or if another tab has played it on.
    pub(super) fn filing(&self, game: &StoredGame) -> Vec<Change> {
        let [entry_key, record_key, fragment_key] = keys_of(&game.entry.id);
        let mut put = vec![(entry_key, game.entry.to_text()), (record_key, game.record.clone())];
        put.extend((!game.fragment.is_empty()).then(|| (fragment_key, game.fragment.clone())));
        put.extend(results::rows(&game.entry));
        let earlier = game.entry.follows.as_deref().filter(|id| *id != game.entry.id);
        let removal = earlier.and_then(|id| {
            let record = self.record(id).filter(|record| continues(&game.record, record))?;
            let only_if = Some(([RECORD, id].concat(), record.into()));
            (!self.is_best(id)).then(|| Change { only_if, remove: keys_of(id).into(), ..Change::default() })
        });
        [Change { put, ..Change::default() }].into_iter().chain(removal).collect()
    }

    pub(super) fn pointing_at(&mut self, entry: &Entry) -> Change {
        self.drop_just_begun(&entry.address);
        Change { put: vec![(latest_key(&entry.address), entry.id.clone())], ..Change::default() }
    }

    pub fn set_latest(&mut self, entry: &Entry) {
        let change = self.pointing_at(entry);
        self.list_unfinished([entry]);
        if self.latest_id(&entry.address).as_ref() != Some(&entry.id) {
            self.archive.write(Write { changes: vec![change], ..Write::default() });
        }
    }

    /// Makes `address` deal a new game next time, unless it has moved on from the game `id` already.
    pub fn leave(&mut self, address: &str, id: Option<&str>) {
        let Some(id) = id else { return self.drop_just_begun(address) };
        self.unlist_unfinished(id);
        // A page may see thousands of restarts. Only a best is wanted again without a fetch.
        if !self.is_best(id) {
            self.archive.unload(&keys_of(id));
        }
        if self.latest_id(address).as_deref() == Some(id) {
            let (only_if, remove) = (Some((latest_key(address), id.into())), vec![latest_key(address)]);
            self.archive
                .write(Write { changes: vec![Change { only_if, remove, ..Change::default() }], ..Write::default() });
        }
    }

    /// Only the player deletes a game. Its result stays.
    pub fn delete(&mut self, entry: &Entry) {
        self.leave(&entry.address, Some(&entry.id));
        self.drop_unfiled(&entry.id);
        let changes = vec![Change { remove: keys_of(&entry.id).into(), ..Change::default() }];
        self.archive.write(Write { changes, ..Write::default() });
        self.retry();
    }
}
