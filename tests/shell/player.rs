//! An arcade with Tally in it, and the steps of play that many tests take.

use crate::json::Json;
use crate::tab::{Browser, Tab};
use crate::tally;
use arcade_core::{Session, Settings};
use game_api::{Command, DialogKind, MemoryStorage, Storage};
use serde_json::Value;
use shell::Arcade;
use shell::boundary::PageCommand;
use shell::library::{ArchiveReply, Entry, Store, StoredGame};

pub static ARCADE: Arcade = Arcade {
    games: &[&blocks::GAME, &runner::GAME, &gomoku::GAME, &tally::GAME],
    extras: &[&blocks::EXTRAS, &gomoku::EXTRAS, &tally::EXTRAS],
};

pub fn browser() -> Browser {
    Browser::with(ARCADE)
}

/// Gives a tab of a browser that has stored nothing.
pub fn open(link: &str) -> Tab {
    browser().open(link)
}

impl Browser {
    /// Gives the archive's games as a page would read them. Nothing that is done to it is stored.
    pub fn library(&self) -> Store {
        let mut store = Store::new(Box::new(MemoryStorage::default()));
        store.fetch_under("");
        store.take_requests();
        store.hear(ArchiveReply::Rows(self.archive.rows.borrow().clone().into_iter().collect()));
        store
    }

    /// Adds games of Tally to the archive, each on a seed of its own and older than any that is played. Every other one
    /// is finished.
    pub fn stock_games(&self, count: u64) {
        let mut store = Store::new(Box::new(self.storage.clone()));
        for seed in 0..count {
            let mut session = Session::new(Settings::defaults(&tally::GAME.spec, &tally::SPEC.modes[0]), seed).unwrap();
            while session.step() && seed % 2 == 0 {}
            let entry = Entry {
                id: format!("{seed:012}"),
                address: format!("?game=tally&mode=dash&seed={seed}"),
                saved_at: (seed + 1) * 3_600_000,
                is_finished: session.is_over(),
                ..Entry::default()
            };
            store.keep(&StoredGame { entry, record: session.record().encode(), fragment: String::new() }, true);
            store.take_requests().iter().for_each(|request| store.hear(self.archive.answer(request)));
        }
    }

    /// Gives the keys of `localStorage` that start with `prefix`.
    pub fn storage_keys(&self, prefix: &str) -> Vec<String> {
        self.storage.keys(prefix)
    }

    /// Gives the record of every game in the library, the newest first.
    pub fn records(&self) -> Vec<String> {
        let library = self.library();
        library
            .entries()
            .iter()
            .map(|entry| library.record(&entry.id).expect("a record for each entry").into())
            .collect()
    }

    /// Leaves a game of Tally at `link` after `count` presses, and gives its state.
    pub fn leave_paused(&self, link: &str, count: u32) -> Value {
        let mut tab = self.open(link);
        tab.count(count);
        tab.message(PageCommand::Pause)
    }

    pub fn export_with_secrets(&self) -> String {
        let mut tab = self.open("");
        tab.show(DialogKind::Data);
        tab.fill("data:secrets", "1");
        tab.click("Export all");
        tab.downloaded()
    }

    pub fn export(&self) -> String {
        let mut tab = self.open("");
        tab.show(DialogKind::Data);
        tab.click("Export all");
        tab.downloaded()
    }
}

impl Tab {
    pub fn show(&mut self, dialog: DialogKind) {
        self.command(Command::Show(dialog));
    }

    /// Opens the sheet of Settings that has the control `name`, and gives that.
    pub fn setting(&mut self, name: &str) -> Value {
        self.show(DialogKind::Settings);
        if self.find(name).is_none() {
            self.click("show:advanced");
        }
        self.control(name)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let control = self.setting(name);
        self.operate(&control, value);
    }

    /// Starts Tally, and presses `count` times, a tenth of a second apart.
    pub fn count(&mut self, count: u32) {
        self.message(PageCommand::Start);
        for _ in 0..count {
            self.wait(100.0);
            self.press("Space");
        }
    }

    /// Plays a whole game of Tally.
    pub fn finish(&mut self, count: u32) -> Value {
        self.count(count);
        self.wait(12_000.0);
        self.state()
    }

    pub fn record(&mut self) -> String {
        self.state()["record"].text()
    }

    pub fn number(&mut self, field: &str) -> u32 {
        self.state()[field].as_u32().expect("a number")
    }
}
