//! Which key presses which button: a game's defaults, with the player's changes on top.

use super::store::Store;
use crate::sim::{Button, Settings};

#[derive(Clone, PartialEq, Eq)]
pub struct Key {
    pub code: String,
    /// What the key typed when the player chose it; empty for a default.
    pub label: String,
}

pub struct Keymap {
    storage_key: String,
    /// Every button of the game, so that a change made in one mode cannot clash in another.
    bindings: Vec<(&'static Button, Vec<Key>)>,
    offered: Vec<&'static Button>,
}

impl Keymap {
    pub fn load(settings: &Settings, store: &Store) -> Self {
        let storage_key = format!("keys:{}", settings.spec.name);
        let changes = store.pairs(&storage_key);
        let keys = |button: &Button| match Settings::given(&changes, button.name) {
            None => button.keys.iter().map(|code| Key { code: (*code).into(), label: String::new() }).collect(),
            Some(keys) => keys.split(' ').map(|key| key.split_once(':').unwrap_or((key, ""))).map(Key::new).collect(),
        };
        let bindings = settings.spec.buttons.iter().map(|button| (button, keys(button))).collect();
        Self { storage_key, bindings, offered: settings.spec.buttons_of(settings.mode).collect() }
    }

    /// The buttons of the mode being played.
    pub fn buttons(&self) -> impl Iterator<Item = &'static Button> {
        self.offered.iter().copied()
    }

    pub fn keys(&self, button: &Button) -> &[Key] {
        self.bindings.iter().find(|(own, _)| own.name == button.name).map_or(&[], |(_, keys)| keys)
    }

    pub fn button(&self, code: &str) -> Option<&'static Button> {
        self.buttons().find(|button| self.keys(button).iter().any(|key| key.code == code))
    }

    /// Gives `name` this one key. A button that loses its only key gets the old keys in exchange.
    pub fn bind(&mut self, name: &str, key: Key, store: &mut Store) {
        let Some(mut freed) =
            self.bindings.iter().find(|(button, _)| button.name == name).map(|(_, keys)| keys.clone())
        else {
            return;
        };
        freed.retain(|old| old.code != key.code);
        for (button, keys) in &mut self.bindings {
            if button.name == name {
                *keys = vec![key.clone()];
            } else if let Some(taken) = keys.iter().position(|own| own.code == key.code) {
                keys.remove(taken);
                if keys.is_empty() {
                    keys.clone_from(&freed);
                }
            } else {
                continue;
            }
            let stored: Vec<String> = keys.iter().map(|key| format!("{}:{}", key.code, key.label)).collect();
            store.set_pair(&self.storage_key, button.name, &stored.join(" "));
        }
    }

    pub fn reset(&mut self, settings: &Settings, store: &mut Store) {
        store.remove(&self.storage_key);
        *self = Self::load(settings, store);
    }
}

impl Key {
    pub fn new((code, label): (&str, &str)) -> Self {
        Self { code: code.into(), label: label.trim().into() }
    }
}
