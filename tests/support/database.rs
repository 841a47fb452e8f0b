//! IndexedDB in miniature.

use shell::library::{ArchiveReply, ArchiveRequest};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub fn characters(rows: &BTreeMap<String, String>) -> usize {
    rows.iter().map(|(key, value)| key.len() + value.len()).sum()
}

/// IndexedDB, as `web/host/archive.ts` uses it.
#[derive(Default)]
pub struct Database {
    pub rows: RefCell<BTreeMap<String, String>>,
    /// How many characters it takes.
    pub quota: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    /// While it is slow, a tab's requests wait for `Tab::answer_archive`.
    pub is_slow: Cell<bool>,
    /// How many rows have been read.
    pub reads: Cell<usize>,
}

impl Database {
    pub fn used(&self) -> usize {
        characters(&self.rows.borrow())
    }

    pub fn answer(&self, request: &ArchiveRequest) -> ArchiveReply {
        let mut rows = self.rows.borrow_mut();
        match request {
            _ if self.is_blocked.get() => ArchiveReply::Failed,
            ArchiveRequest::Read { keys, prefixes } => {
                let under =
                    |prefix| rows.range::<String, _>(prefix..).take_while(move |(key, _)| key.starts_with(prefix));
                let found =
                    keys.iter().filter_map(|key| rows.get_key_value(key)).chain(prefixes.iter().flat_map(under));
                let found = Vec::from_iter(found.map(|(key, value)| (key.clone(), value.clone())));
                self.reads.set(self.reads.get() + found.len());
                ArchiveReply::Rows(found)
            }
            ArchiveRequest::Write { changes } => {
                let before = self.quota.get().map(|quota| (quota, rows.clone()));
                for change in changes {
                    let holds = |(key, value): &(String, String)| rows.get(key).map_or("", String::as_str) == value;
                    if change.only_if.as_ref().is_none_or(holds) {
                        rows.extend(change.put.iter().cloned());
                        change.remove.iter().for_each(|key| _ = rows.remove(key));
                    }
                }
                match before.filter(|(quota, before)| characters(&rows) > characters(before).max(*quota)) {
                    Some((_, before)) => {
                        *rows = before;
                        ArchiveReply::Failed
                    }
                    None => ArchiveReply::Committed,
                }
            }
        }
    }
}
