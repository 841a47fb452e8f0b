//! Opens the store, and takes the archive's replies. Either may let leftover games move to the archive.

use super::archive::{Archive, ArchiveReply};
use super::{Store, VERSION};
use game_api::Storage;
use std::collections::BTreeMap;

impl Store {
    pub fn new(local: Box<dyn Storage>) -> Self {
        let mut store = Self {
            local,
            archive: Archive::default(),
            leftovers: None,
            unsaved: BTreeMap::new(),
            recalled: Default::default(),
        };
        // The newest version that has used this storage. Writing it also tells whether storage works at all.
        let version = store.get("version").and_then(|version| version.parse().ok()).unwrap_or(0).max(VERSION);
        store.set("version", &version.to_string());
        store.leftovers = store.find_leftovers();
        store.recover();
        store
    }

    pub fn hear(&mut self, reply: ArchiveReply) {
        let mut has_freed = false;
        for (key, value) in self.archive.hear(reply) {
            if self.local.get(&key) == Some(value) {
                self.local.remove(&key);
                has_freed = true;
            }
        }
        if has_freed {
            self.retry_local();
        }
        self.recover();
    }
}
