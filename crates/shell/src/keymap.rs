//! Which key presses which button: a game's defaults, with the player's changes on top.

use super::library::Store;
use arcade_core::{Button, Pace, Settings};
use game_api::{KeyCap, Storage};

const fn own_button(name: &'static str, letter: &'static [&'static str]) -> Button {
    Button { name, keys: letter, gamepad: &[], press: None, release: None, slot: None, modes: &[] }
}

/// These two buttons are the shell's. Until they are changed they go by their letter, wherever the layout has it.
pub static PAUSE: Button = own_button("pause", &["P"]);
pub static RESTART: Button = own_button("restart", &["R"]);

pub struct Keymap {
    storage_key: String,
    /// Every button of the game, so that a change made in one mode cannot clash in another. The buttons of two
    /// players at one keyboard are a set apart.
    bindings: Vec<(&'static Button, Vec<KeyCap>)>,
    /// The game's buttons in the mode being played, and the shell's.
    offered: Vec<&'static Button>,
    shell: Vec<&'static Button>,
}

/// A key without a code goes by its letter, and on a layout that lacks the letter, by its usual place.
fn is_struck(key: &KeyCap, code: &str, label: &str) -> bool {
    if !key.code.is_empty() {
        return key.code == code;
    }
    if label.is_empty() || !label.is_ascii() {
        code.strip_prefix("Key") == Some(&key.label)
    } else {
        label == key.label
    }
}

impl Keymap {
    /// Without a store it has the usual keys.
    pub fn load(settings: &Settings, store: Option<&Store>) -> Self {
        let storage_key = format!("keys:{}", settings.spec.name);
        let changes = store.map_or(Vec::new(), |store| store.pairs(&storage_key));
        let key = |(code, label): (&str, &str)| KeyCap { code: code.into(), label: label.into() };
        let keys = |button: &Button, by_letter: bool| match changes.iter().find(|(name, _)| name == button.name) {
            None => button.keys.iter().map(|spelt| key(if by_letter { ("", spelt) } else { (spelt, "") })).collect(),
            Some((_, keys)) => {
                keys.split_terminator(' ').map(|spelt| key(spelt.split_once(':').unwrap_or((spelt, "")))).collect()
            }
        };
        let offered: Vec<&Button> = settings.spec.buttons_of(settings.mode).collect();
        let is_for_two = offered.iter().any(|button| button.seat().is_some());
        let set = settings.spec.buttons.iter().filter(|button| button.seat().is_some() == is_for_two);
        let mut bindings: Vec<(_, Vec<KeyCap>)> = set.map(|button| (button, keys(button, false))).collect();
        for button in [&PAUSE, &RESTART] {
            let mut keys: Vec<KeyCap> = keys(button, true);
            // A letter that the player gave to one of the game's buttons is that button's.
            keys.retain(|kept| {
                !bindings.iter().flat_map(|(_, keys)| keys).any(|key| is_struck(kept, &key.code, &key.label))
            });
            bindings.push((button, keys));
        }
        let shell = match settings.mode.pace {
            _ if settings.mode.is_remote() => vec![],
            // With two at the keyboard, a stray finger would wipe out the other's match too.
            Pace::Live if !is_for_two => vec![&PAUSE, &RESTART],
            Pace::Live | Pace::Patient => vec![&PAUSE],
        };
        Self { storage_key, bindings, offered, shell }
    }

    /// The game's buttons in the mode being played.
    pub fn buttons(&self) -> impl Iterator<Item = &'static Button> {
        self.offered.iter().copied()
    }

    /// Those, and then the shell's.
    pub fn all_buttons(&self) -> impl Iterator<Item = &'static Button> {
        self.buttons().chain(self.shell.iter().copied())
    }

    pub fn keys(&self, button: &Button) -> &[KeyCap] {
        self.bindings.iter().find(|(bound, _)| bound.name == button.name).map_or(&[], |(_, keys)| keys)
    }

    pub fn button(&self, code: &str, label: &str) -> Option<&'static Button> {
        self.all_buttons().find(|button| self.keys(button).iter().any(|key| is_struck(key, code, label)))
    }

    /// Whether a button has the left or right key of a modifier, such as `Control`.
    pub fn binds(&self, modifier: &str) -> bool {
        self.all_buttons().flat_map(|button| self.keys(button)).any(|key| key.code.starts_with(modifier))
    }

    /// Gives `name` this one key. A button of the game that loses its only key gets the old keys in exchange.
    pub fn bind(&mut self, name: &str, key: KeyCap, store: &mut Store) {
        let Some((_, old)) = self.bindings.iter().find(|(button, _)| button.name == name) else { return };
        let is_taken = |other: &KeyCap| is_struck(other, &key.code, &key.label);
        let freed: Vec<KeyCap> = old.iter().filter(|other| !is_taken(other)).cloned().collect();
        for (button, keys) in &mut self.bindings {
            if button.name == name {
                *keys = vec![key.clone()];
            } else if let Some(taken) = keys.iter().position(is_taken) {
                keys.remove(taken);
                // A key that used to move a piece must not begin to restart the game.
                if keys.is_empty() && ![PAUSE.name, RESTART.name].contains(&button.name) {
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
        *self = Self::load(settings, None);
    }
}
