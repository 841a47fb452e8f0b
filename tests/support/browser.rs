//! A browser in miniature, whose tabs share its storage and its calendar.

use super::Tab;
use super::database::{Database, characters};
use crate::GAMES;
use game_api::{MemoryStorage, Storage};
use shell::boundary::{Forgetting, Page};
use shell::{App, Arcade};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const BASE: &str = "https://example.org/arcade/";
pub const DAY_MS: f64 = 86_400_000.0;
/// Noon UTC on 25 December 2026, when every browser starts.
const START_MS: f64 = 1_798_200_000_000.0;

/// Clones are the same browser.
#[derive(Clone)]
pub struct Browser {
    pub arcade: Arcade,
    /// Whether its pages are the whole arcade.
    pub has_home: bool,
    pub is_touch: bool,
    pub forgets: Option<Forgetting>,
    /// The page's URL.
    pub base: &'static str,
    /// `localStorage`.
    pub storage: MemoryStorage,
    /// How many characters of keys and values `storage` takes.
    pub quota: Rc<Cell<usize>>,
    pub archive: Rc<Database>,
    pub(super) time: Rc<Cell<f64>>,
    pages_opened: Rc<Cell<u32>>,
}

impl Default for Browser {
    fn default() -> Self {
        Self::with(Arcade { games: GAMES, extras: crate::EXTRAS })
    }
}

impl Browser {
    pub fn with(arcade: Arcade) -> Self {
        let (quota, time) = (Rc::new(Cell::new(usize::MAX)), Rc::new(Cell::new(START_MS)));
        let (storage, archive, pages_opened) = Default::default();
        Self {
            arcade,
            has_home: true,
            is_touch: false,
            forgets: None,
            base: BASE,
            storage,
            quota,
            archive,
            time,
            pages_opened,
        }
    }

    pub fn open(&self, link: &str) -> Tab {
        Tab::new(self, link, false)
    }

    /// Opens `link` in an iframe of an article.
    pub fn embed(&self, link: &str) -> Tab {
        Tab::new(self, link, true)
    }

    /// Moves the calendar on, and wakes no tab.
    pub fn pass(&self, milliseconds: f64) {
        self.time.set(self.time.get() + milliseconds);
    }

    /// Everything that outlasts the tabs.
    pub fn stored(&self) -> BTreeMap<String, String> {
        self.archive.rows.borrow().clone().into_iter().chain(self.local()).collect()
    }

    /// Leaves no room in either kind of storage.
    pub fn fill_up(&self) {
        self.quota.set(self.used());
        self.archive.quota.set(Some(self.archive.used()));
    }

    pub fn make_room(&self) {
        self.quota.set(usize::MAX);
        self.archive.quota.set(None);
    }

    pub fn local(&self) -> BTreeMap<String, String> {
        self.storage.keys("").into_iter().filter_map(|key| Some((key.clone(), self.storage.get(&key)?))).collect()
    }

    pub fn store(&self, key: &str, value: &str) {
        self.storage.clone().set(key, value);
    }

    /// The characters that count against the quota.
    pub fn used(&self) -> usize {
        characters(&self.local())
    }

    pub(super) fn launch(&self, framed: bool) -> App {
        self.pages_opened.set(self.pages_opened.get() + 1);
        let languages = [("en", "English"), ("zh", "简体中文")].map(|(code, name)| (code.into(), name.into())).into();
        let page = Page {
            base: self.base.into(),
            framed,
            languages,
            forgets: self.forgets,
            is_touch: self.is_touch,
            entropy: self.pages_opened.get(),
            ..Page::default()
        };
        App::new(
            self.arcade,
            self.has_home.then(home::new),
            Box::new(PageStorage { browser: self.clone(), unsaved: BTreeMap::new() }),
            page,
        )
    }
}

/// As in `web/boot/storage.ts`, what the browser will not take is kept for the life of the page.
struct PageStorage {
    browser: Browser,
    unsaved: BTreeMap<String, String>,
}

impl Storage for PageStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.browser.storage.get(key))
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let (quota, size) = (self.browser.quota.get(), key.len() + value.len());
        let freed = self.browser.storage.get(key).map_or(0, |old| key.len() + old.len());
        let fits = quota == usize::MAX || size <= freed || self.browser.used() - freed + size <= quota;
        if fits {
            self.unsaved.remove(key);
            self.browser.storage.set(key, value);
        } else {
            self.unsaved.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        self.browser.storage.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.browser.storage.keys(prefix);
        let is_only_here = |key: &&String| key.starts_with(prefix) && self.browser.storage.get(key).is_none();
        keys.extend(self.unsaved.keys().filter(is_only_here).cloned());
        keys
    }
}
