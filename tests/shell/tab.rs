//! A browser tab in miniature: it sends the shell inputs, keeps its effects, and wakes it when it asks.

use crate::tally;
use jzon::{JsonValue, object};
use pocket_arcade::games::{blocks, gomoku, runner};
use pocket_arcade::shell::App;
use pocket_arcade::stage::{Game, MemoryStorage, Storage};

static GAMES: &[&Game] = &[&blocks::GAME, &runner::GAME, &gomoku::GAME, &tally::GAME];

pub struct Tab {
    pub app: App,
    pub now: f64,
    pub date: u32,
    pub hertz: f64,
    pub effects: Vec<JsonValue>,
    wake_at: Option<f64>,
}

impl Tab {
    pub fn open(link: &str) -> Self {
        Self::with(&MemoryStorage::default(), link)
    }

    pub fn with(storage: &(impl Storage + Clone + 'static), link: &str) -> Self {
        Self::on(20261225, storage, link)
    }

    pub fn on(date: u32, storage: &(impl Storage + Clone + 'static), link: &str) -> Self {
        let facts =
            object! { base: "https://example.org/arcade/", languages: { en: "English", zh: "简体中文" }, entropy: 1 };
        let app = App::new(GAMES, Box::new(storage.clone()), &facts);
        let mut tab = Self { app, now: 0.0, date, hertz: 60.0, effects: Vec::new(), wake_at: None };
        tab.send(object! { type: "open", link: link });
        tab
    }

    pub fn send(&mut self, mut input: JsonValue) {
        input["now"] = self.now.into();
        input["date"] = self.date.into();
        self.effects.extend(self.app.handle(&input));
        let next_frame = ((self.now * self.hertz / 1000.0 + 1e-6).floor() + 1.0) * 1000.0 / self.hertz;
        self.wake_at =
            self.last("wake").as_f64().map(|delay| if delay > 0.0 { self.now + delay.ceil() } else { next_frame });
    }

    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        while let Some(wake_at) = self.wake_at.filter(|wake_at| *wake_at <= end) {
            self.now = wake_at;
            self.send(object! { type: "frame" });
        }
        self.now = end;
    }

    pub fn is_asleep(&self) -> bool {
        self.wake_at.is_none()
    }

    pub fn all(&self, kind: &str) -> Vec<&JsonValue> {
        self.effects.iter().filter(|effect| effect["type"] == kind).map(|effect| &effect["value"]).collect()
    }

    pub fn last(&self, kind: &str) -> JsonValue {
        self.effects
            .iter()
            .rfind(|effect| effect["type"] == kind)
            .map_or(JsonValue::Null, |effect| effect["value"].clone())
    }

    pub fn message(&mut self, command: &str) -> JsonValue {
        self.send(object! { type: "message", command: command });
        self.last("answer")["state"].clone()
    }

    pub fn state(&mut self) -> JsonValue {
        self.message("state")
    }

    pub fn command(&mut self, name: &str, value: &str) {
        self.send(object! { type: "command", name: name, value: value });
    }

    pub fn key(&mut self, code: &str, down: bool) {
        self.send(object! { type: "key", code: code, label: code.strip_prefix("Key").unwrap_or(""), down: down });
    }

    pub fn press(&mut self, code: &str) {
        self.key(code, true);
        self.key(code, false);
    }

    /// Starts Tally, and presses `count` times, a tenth of a second apart.
    pub fn count(&mut self, count: u32) {
        self.message("start");
        for _ in 0..count {
            self.wait(100.0);
            self.press("Space");
        }
    }

    /// Plays a whole game of Tally.
    pub fn finish(&mut self, count: u32) -> JsonValue {
        self.count(count);
        self.wait(12_000.0);
        self.state()
    }

    /// The controls of the open sheet, however deep.
    pub fn control(&self, name: &str) -> JsonValue {
        fn find(within: &JsonValue, name: &str) -> Option<JsonValue> {
            within["controls"]
                .members()
                .find_map(|own| if own["name"] == name { Some(own.clone()) } else { find(own, name) })
        }
        find(&self.last("ui")["sheet"], name).unwrap_or_else(|| panic!("no control {name}"))
    }
}
