//! The player's saved data as keys and values, with the settings that are remembered.

use super::archive::{Archive, ArchiveRequest, Change, Write};
use crate::levels::{LEVEL, levels};
use arcade_core::link;
use arcade_core::{Mode, Scope, Settings, Spec, checksum};
use game_api::{Preference, Storage};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

pub struct Store {
    /// This is `localStorage`, for what is small and must be read at once.
    pub(super) local: Box<dyn Storage>,
    pub(super) archive: Archive,
    /// These are the games that wait to be moved from `local` to the archive.
    pub(super) leftovers: Option<BTreeMap<String, String>>,
    /// This is what `local` had no room for. It is written again when there may be some.
    pub(super) unsaved: BTreeMap<String, String>,
    /// Every frame asks for preferences and tips, and each read of `local` is a call to the host.
    pub(super) recalled: RefCell<BTreeMap<String, String>>,
}

fn options_key(spec: &Spec, mode: &Mode) -> String {
    ["options", spec.name, mode.name].join(":")
}

/// Tells where a value is kept that cannot have its own key.
pub(super) fn aside_key(key: &str, value: &str) -> String {
    format!("aside:{:08x}:{key}", checksum(value.as_bytes()))
}

/// Gives the key that a value had, if `key` is an `aside_key`.
pub(super) fn key_before_aside(key: &str) -> Option<&str> {
    key.strip_prefix("aside:")?.split_once(':').map(|(_, original)| original)
}

/// Reading finds a key in either place. Writing is to `localStorage`.
impl Storage for Store {
    fn get(&self, key: &str) -> Option<String> {
        if !key.starts_with("preference:") && !key.ends_with(":taught") {
            return self.local.get(key).or_else(|| self.archive.get(key).map(String::from));
        }
        let mut recalled = self.recalled.borrow_mut();
        let value = recalled.entry(key.into()).or_insert_with(|| self.local.get(key).unwrap_or_default());
        Some(value.clone()).filter(|value| !value.is_empty())
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.read_afresh();
        let lasts = self.local.set(key, value);
        match lasts {
            true => self.unsaved.remove(key),
            false => self.unsaved.insert(key.into(), value.into()),
        };
        lasts
    }

    fn remove(&mut self, key: &str) {
        self.read_afresh();
        self.unsaved.remove(key);
        self.local.remove(key);
        if self.archive.get(key).is_some() {
            let changes = vec![Change { remove: vec![key.into()], ..Change::default() }];
            self.archive.write(Write { changes, ..Write::default() });
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let archived = self.archive.under(prefix).map(|(rest, _)| [prefix, rest].concat());
        let mut keys = BTreeSet::new();
        keys.extend(archived.chain(self.local.keys(prefix)));
        Vec::from_iter(keys)
    }
}

impl Store {
    /// Another tab may have changed what this one recalls.
    pub fn read_afresh(&mut self) {
        self.recalled.get_mut().clear();
    }

    /// Gives what the host is to do next with the archive.
    pub fn take_requests(&mut self) -> Vec<ArchiveRequest> {
        self.archive.take_requests()
    }

    /// Returns whether something has been fetched and has not come yet.
    pub fn is_reading(&self) -> bool {
        self.archive.is_reading()
    }

    pub fn is_writing(&self) -> bool {
        self.archive.is_writing()
    }

    pub fn is_unreadable(&self) -> bool {
        self.archive.is_unreadable()
    }

    /// Makes the next fetch of anything read it again, since another tab may have changed it.
    pub fn expire(&mut self) {
        self.archive.expire();
    }

    /// Returns whether anything that was written has found no room.
    pub fn is_failing(&self) -> bool {
        !self.unsaved.is_empty() || self.archive.is_failing()
    }

    /// Writes again what found no room before.
    pub fn retry(&mut self) {
        self.retry_local();
        self.archive.retry();
    }

    pub(super) fn retry_local(&mut self) {
        self.unsaved.retain(|key, value| !self.local.set(key, value));
    }

    /// Moves a value from `localStorage` to the archive, where it is found once it has been fetched.
    pub fn shelve(&mut self, key: &str) {
        let Some(value) = self.local.get(key) else { return };
        let replaces = vec![(key.into(), value)];
        let changes = vec![Change { put: replaces.clone(), ..Change::default() }];
        self.archive.write(Write { changes, game: None, replaces });
    }

    /// Moves a value out of the way without losing it. False if there was no room, and it is still in place.
    pub(super) fn set_aside(&mut self, key: &str) -> bool {
        let Some(value) = self.get(key) else { return true };
        let moved = self.set(&aside_key(key, &value), &value);
        if moved {
            self.remove(key);
        }
        moved
    }

    /// The preference is empty if the player never chose.
    pub fn preference(&self, preference: Preference) -> String {
        self.get(&["preference:", &preference.name()].concat()).unwrap_or_default()
    }

    pub fn set_preference(&mut self, preference: Preference, value: &str) {
        self.set(&["preference:", &preference.name()].concat(), value);
    }

    /// Gives a value kept as a query string.
    pub fn pairs(&self, key: &str) -> Vec<(String, String)> {
        link::parse_query(&self.get(key).unwrap_or_default())
    }

    pub fn set_pair(&mut self, key: &str, name: &str, value: &str) {
        let mut pairs = self.pairs(key);
        pairs.retain(|(other, _)| other != name);
        pairs.push((name.into(), value.into()));
        self.set(key, &link::query(&pairs));
    }

    pub fn remember_setting(&mut self, game: &str, name: &str, value: &str) {
        self.set_pair(&format!("settings:{game}"), name, value);
    }

    /// Remembers the rules that a mode was last played with, unless it began from a position.
    pub fn remember_options(&mut self, settings: &Settings) {
        let (key, mut options) = (options_key(settings.spec, settings.mode), settings.changed(&[Scope::Rules]));
        // A page chose the file, and it may be gone tomorrow.
        options.retain(|(name, _)| settings.spec.file("").is_none_or(|file| file.setting != name));
        // The usual level is a choice too, where the menu would give a newcomer another.
        if options.is_empty() && !levels(settings.spec, settings.mode).is_empty() {
            options.push((LEVEL.into(), settings.text(LEVEL).into()));
        }
        match &options[..] {
            _ if settings.has_position() => {}
            [] => self.remove(&key),
            options => drop(self.set(&key, &link::query(options))),
        }
    }

    pub fn has_options(&self, spec: &Spec, mode: &Mode) -> bool {
        self.get(&options_key(spec, mode)).is_some()
    }

    /// Gives the settings that the menu opens a mode with.
    pub fn options(&self, spec: &'static Spec, mode: &'static Mode) -> Settings {
        let mut settings = Settings::defaults(spec, mode);
        for (name, value) in self.pairs(&options_key(spec, mode)) {
            let _ = settings.set(&name, &value);
        }
        settings
    }

    /// Applies the player's remembered settings within `scopes`, except those named in `fixed`.
    pub fn personalise(&self, settings: &mut Settings, scopes: &[Scope], fixed: &[(String, String)]) {
        let remembered = self.pairs(&format!("settings:{}", settings.spec.name));
        for setting in settings.spec.settings_of(settings.mode) {
            if scopes.contains(&setting.scope) && Settings::given(fixed, setting.name).is_none() {
                // A value that this release does not accept is left for one that does.
                let _ =
                    settings.set(setting.name, Settings::given(&remembered, setting.name).unwrap_or(setting.default));
            }
        }
    }
}
