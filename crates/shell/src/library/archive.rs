//! The archive is the browser's IndexedDB, as keys and values. It answers later, so the shell asks for the keys that it
//! needs, waits, and then reads them here. A write shows here at once, and is kept until the archive has committed it.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use ts_rs::TS;

/// The host answers each request with one `ArchiveReply`, in order.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum ArchiveRequest {
    /// This reads these keys, and every key that starts with one of the prefixes.
    Read { keys: Vec<String>, prefixes: Vec<String> },
    /// This makes the changes in order, in one transaction.
    Write { changes: Vec<Change> },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ArchiveReply {
    Rows(Vec<(String, String)>),
    Committed,
    /// The archive is blocked or full. Nothing in it has changed.
    Failed,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// The change is passed over unless this key still has this value. An empty value stands for a missing key.
    pub only_if: Option<(String, String)>,
    pub put: Vec<(String, String)>,
    pub remove: Vec<String>,
}

impl Change {
    fn keys(&self) -> impl Iterator<Item = &String> {
        self.put.iter().map(|(key, _)| key).chain(&self.remove)
    }

    fn apply(&self, rows: &mut BTreeMap<String, String>) {
        rows.extend(self.put.iter().cloned());
        self.remove.iter().for_each(|key| _ = rows.remove(key));
    }
}

/// These are changes that are committed together or not at all.
#[derive(Default)]
pub struct Write {
    pub changes: Vec<Change>,
    /// This is the id of the game that it saves, if it saves just one.
    pub game: Option<String>,
    /// These are the keys of `localStorage`, with their values, that its commit makes needless.
    pub replaces: Vec<(String, String)>,
}

impl Write {
    /// Drops what a later write has outdated.
    fn give_way_to(&mut self, later: &Write) {
        let mut outdated = BTreeSet::new();
        outdated.extend(later.changes.iter().flat_map(Change::keys));
        for change in &mut self.changes {
            change.put.retain(|(key, _)| !outdated.contains(key));
            change.remove.retain(|key| !outdated.contains(key));
        }
        self.changes.retain(|change| change.keys().next().is_some());
    }
}

#[derive(Default)]
struct Spans {
    keys: BTreeSet<String>,
    prefixes: Vec<String>,
}

impl Spans {
    fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.prefixes.is_empty()
    }

    fn covers(&self, start: &str) -> bool {
        self.prefixes.iter().any(|prefix| start.starts_with(prefix))
    }
}

enum Job {
    Read(Spans),
    Write(Write),
}

#[derive(Default)]
pub struct Archive {
    /// These are the rows as this page last read or wrote them.
    rows: BTreeMap<String, String>,
    /// This is what was read for the input in hand. Anything else may have been changed by another tab.
    fresh: Spans,
    wanted: Spans,
    unsent: Vec<Write>,
    under_way: VecDeque<Job>,
    /// The oldest write comes first.
    failed: Vec<Write>,
    wants_retry: bool,
    is_unreadable: bool,
}

impl Archive {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.rows.get(key).map(String::as_str)
    }

    /// Gives the rows whose keys start with `prefix`, in the order of the keys, which are given without it.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let rows = self.rows.range(String::from(prefix)..);
        rows.map_while(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
    }

    /// Returns true if all of `keys` have been read for the input in hand. The others are asked for.
    pub fn fetch(&mut self, keys: impl IntoIterator<Item = String>) -> bool {
        let stale =
            Vec::from_iter(keys.into_iter().filter(|key| !self.fresh.keys.contains(key) && !self.fresh.covers(key)));
        let is_read = stale.is_empty();
        self.wanted.keys.extend(stale);
        is_read
    }

    /// Does as `fetch`, for every key that starts with `prefix`.
    pub fn fetch_under(&mut self, prefix: &str) -> bool {
        let is_fresh = self.fresh.covers(prefix);
        if !is_fresh && !self.wanted.covers(prefix) {
            self.wanted.prefixes.push(prefix.into());
        }
        is_fresh
    }

    /// Makes the next `fetch` of any key read it again.
    pub fn expire(&mut self) {
        self.fresh = Spans::default();
    }

    /// Frees the page's copy of these rows. A `fetch` for a later input brings them back, committed or not.
    pub fn unload(&mut self, keys: &[String]) {
        keys.iter().for_each(|key| _ = self.rows.remove(key));
    }

    pub fn is_reading(&self) -> bool {
        !self.wanted.is_empty() || self.under_way.iter().any(|job| matches!(job, Job::Read(_)))
    }

    pub fn is_writing(&self) -> bool {
        !self.unsent.is_empty() || self.under_way.iter().any(|job| matches!(job, Job::Write(_)))
    }

    pub fn is_failing(&self) -> bool {
        !self.failed.is_empty()
    }

    /// Returns whether the last read failed, so that games may be there which this page cannot see.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    pub fn write(&mut self, write: Write) {
        write.changes.iter().for_each(|change| self.preview(change));
        self.unsent.push(write);
    }

    /// Shows a change that will be a part of a later `write`.
    pub fn preview(&mut self, change: &Change) {
        change.apply(&mut self.rows);
    }

    /// Sends the writes that failed once more.
    pub fn retry(&mut self) {
        self.wants_retry = self.is_failing();
    }

    pub fn take_requests(&mut self) -> Vec<ArchiveRequest> {
        // A retry must not overtake a later write, and may need the room that one frees.
        if self.wants_retry && !self.is_writing() {
            (self.unsent, self.wants_retry) = (std::mem::take(&mut self.failed), false);
        }
        let mut requests = Vec::new();
        for write in self.unsent.drain(..) {
            requests.push(ArchiveRequest::Write { changes: write.changes.clone() });
            self.under_way.push_back(Job::Write(write));
        }
        if !self.wanted.is_empty() {
            let spans = std::mem::take(&mut self.wanted);
            let (keys, prefixes) = (spans.keys.iter().cloned().collect(), spans.prefixes.clone());
            requests.push(ArchiveRequest::Read { keys, prefixes });
            self.under_way.push_back(Job::Read(spans));
        }
        requests
    }

    /// Takes the answer to the oldest request. Gives what a committed write `replaces`.
    pub fn hear(&mut self, reply: ArchiveReply) -> Vec<(String, String)> {
        match (self.under_way.pop_front(), reply) {
            (Some(Job::Read(spans)), reply) => self.finish_read(spans, reply),
            (Some(Job::Write(write)), ArchiveReply::Committed) => {
                self.failed.iter_mut().for_each(|earlier| earlier.give_way_to(&write));
                self.wants_retry |= self.failed.iter().any(|earlier| earlier.changes.is_empty());
                return write.replaces;
            }
            (Some(Job::Write(write)), _) => self.keep_failed(write),
            (None, _) => {}
        }
        Vec::new()
    }

    fn finish_read(&mut self, spans: Spans, reply: ArchiveReply) {
        self.is_unreadable = !matches!(reply, ArchiveReply::Rows(_));
        if let ArchiveReply::Rows(rows) = reply {
            self.rows.retain(|key, _| !spans.keys.contains(key) && !spans.covers(key));
            self.rows.extend(rows);
        }
        let later =
            self.under_way.iter().filter_map(|job| if let Job::Write(write) = job { Some(write) } else { None });
        let uncommitted = self.failed.iter().chain(later).chain(&self.unsent);
        uncommitted.flat_map(|write| &write.changes).for_each(|change| change.apply(&mut self.rows));
        self.fresh.keys.extend(spans.keys);
        self.fresh.prefixes.extend(spans.prefixes);
    }

    /// A game that is saved again and again waits as one write.
    fn keep_failed(&mut self, mut write: Write) {
        if let Some(at) = self.failed.iter().position(|earlier| earlier.game.is_some() && earlier.game == write.game) {
            let mut earlier = self.failed.remove(at);
            earlier.give_way_to(&write);
            write.changes.splice(..0, earlier.changes);
        }
        self.failed.push(write);
    }
}
