//! A tab of the miniature browser drives an `App` as the host does: it sends inputs, keeps the history, wakes the shell
//! when asked, and sees the screen as the JSON that the host renders.

// Several test crates include this file, and each uses a part of it.
#![allow(dead_code)]

#[path = "browser.rs"]
mod browser;
#[path = "database.rs"]
mod database;

pub use browser::*;

use crate::json::Json;
use arcade_core::EngineEntry;
use arcade_core::text::Text;
use game_api::{Command, OnlineRequest, Pointer, PointerPhase, Service};
use serde_json::Value;
use shell::App;
use shell::boundary::*;
use shell::library::ArchiveRequest;
use std::cell::Cell;
use std::collections::VecDeque;

pub struct Tab {
    pub browser: Browser,
    pub app: App,
    /// The page's own clock, in milliseconds.
    pub now: f64,
    /// The display's refresh rate.
    pub hertz: f64,
    /// The kind of element that keys are sent from.
    pub focus: Focus,
    /// Every effect so far, the oldest first.
    pub effects: Vec<Effect>,
    /// The game and the question that its engine is working on.
    pub question: Option<(&'static str, String)>,
    /// What the online service was asked and has not done yet. `None` stands for a hang-up.
    pub online: Vec<Option<OnlineRequest>>,
    /// What the archive was asked and has not answered yet.
    pub archive_requests: VecDeque<ArchiveRequest>,
    framed: bool,
    history: Vec<String>,
    /// The place of the present address in `history`.
    place: usize,
    ui: Value,
    wake_at: Option<f64>,
}

/// Time, and the browser's own buttons.
impl Tab {
    fn new(browser: &Browser, link: &str, framed: bool) -> Self {
        let mut tab = Self {
            browser: browser.clone(),
            app: browser.launch(framed),
            now: 0.0,
            hertz: 60.0,
            focus: Focus::Stage,
            effects: Vec::new(),
            question: None,
            online: Vec::new(),
            archive_requests: VecDeque::new(),
            framed,
            history: vec![link.into()],
            place: 0,
            ui: Value::Null,
            wake_at: None,
        };
        tab.arrive(false, None);
        tab
    }

    /// Gives the effects of this input alone, and of the archive's answers to it.
    pub fn send(&mut self, input: Input) -> &[Effect] {
        let start = self.effects.len();
        self.deliver(input);
        while !self.browser.archive.is_slow.get() && self.answer_archive() {}
        &self.effects[start..]
    }

    /// Carries out the oldest request to the archive. False if there is none.
    pub fn answer_archive(&mut self) -> bool {
        let Some(request) = self.archive_requests.pop_front() else { return false };
        self.deliver(Input::Archive(self.browser.archive.answer(&request)));
        true
    }

    fn deliver(&mut self, input: Input) {
        let effects = self.app.handle(Message { now: self.now, time: self.browser.time.get(), input });
        let next_frame = ((self.now * self.hertz / 1000.0 + 1e-6).floor() + 1.0) * 1000.0 / self.hertz;
        for effect in &effects {
            match effect {
                Effect::Ui(ui) => self.ui = serde_json::json!(ui),
                Effect::Wake(Some(0)) => self.wake_at = Some(next_frame),
                Effect::Wake(delay) => self.wake_at = delay.map(|delay| self.now + f64::from(delay)),
                Effect::Address { link, is_new } => self.write_address(link, *is_new),
                Effect::AskEngine { game, question } => self.question = Some((game, question.clone())),
                Effect::HangUp(Service::Engine) => self.question = None,
                Effect::Online(request) => self.online.push(Some(request.clone())),
                Effect::Archive(request) => self.archive_requests.push_back(request.clone()),
                Effect::HangUp(Service::Online) => self.online.push(None),
                _ => {}
            }
        }
        self.effects.extend(effects.into_iter().filter(|effect| !matches!(effect, Effect::Archive(_))));
    }

    /// Lets time pass, with every frame that the shell asks for.
    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        while let Some(wake_at) = self.wake_at.filter(|wake_at| *wake_at <= end) {
            self.move_clock(wake_at);
            self.send(Input::Frame);
        }
        self.move_clock(end);
    }

    fn move_clock(&mut self, to: f64) {
        self.browser.pass((to - self.now).max(0.0));
        self.now = self.now.max(to);
    }

    pub fn is_asleep(&self) -> bool {
        self.wake_at.is_none()
    }

    /// The address bar, as `?query#fragment`.
    pub fn link(&self) -> &str {
        &self.history[self.place]
    }

    /// An iframe's history is the article's, so it adds no entry.
    fn write_address(&mut self, link: &str, is_new: bool) {
        if is_new && !self.framed {
            self.place += 1;
            self.history.truncate(self.place);
            self.history.push(link.into());
        } else {
            self.history[self.place] = link.into();
        }
    }

    fn arrive(&mut self, revisit: bool, carried: Option<Carried>) {
        self.send(Input::Open { link: self.link().into(), revisit, carried });
    }

    /// Starts a new instance of the wasm at the present address, as `Effect::HandOver` and `Effect::Relaunch` ask.
    pub fn relaunch(&mut self, revisit: bool, carried: Option<Carried>) {
        (self.app, self.question) = (self.browser.launch(self.framed), None);
        self.online.push(None);
        self.archive_requests.clear();
        self.arrive(revisit, carried);
    }

    pub fn reload(&mut self) {
        self.send(Input::Blur);
        self.relaunch(true, None);
    }

    /// Does nothing at the start of the history.
    pub fn back(&mut self) {
        if self.place > 0 {
            self.place -= 1;
            self.arrive(true, None);
        }
    }

    /// Does nothing at the end of the history.
    pub fn forward(&mut self) {
        if self.place + 1 < self.history.len() {
            self.place += 1;
            self.arrive(true, None);
        }
    }

    /// Has the game's engine answer the question under way, as the Worker does.
    pub fn answer_with(&mut self, engines: &[&EngineEntry]) {
        // Each reading is a millisecond later than the last, so a search ends at the same node on every machine.
        fn stopwatch() -> f64 {
            thread_local!(static READINGS: Cell<f64> = const { Cell::new(0.0) });
            READINGS.replace(READINGS.get() + 1.0)
        }
        let (game, question) = self.question.take().expect("a question for the engine");
        let EngineEntry { start, .. } =
            engines.iter().find(|engine| engine.game == game).expect("an engine for the game");
        self.send(Input::EngineAnswer(start(stopwatch).reply(&question).expect("a question that the engine reads")));
    }
}

/// What the player and the embedding page do.
impl Tab {
    /// Gives the public state. A refused command panics.
    pub fn message(&mut self, command: PageCommand) -> Value {
        let answer = |effect: &Effect| match effect {
            Effect::Answer(Answer::State(state)) => Some(state.clone()),
            Effect::Answer(Answer::Error(reason)) => panic!("{command:?} was refused: {reason}"),
            _ => None,
        };
        self.send(Input::Message(command.clone())).iter().find_map(answer).expect("an answer")
    }

    pub fn state(&mut self) -> Value {
        self.message(PageCommand::State)
    }

    pub fn phase(&mut self) -> String {
        self.state()["phase"].text()
    }

    /// Sends a command whether or not a control offers it.
    pub fn command(&mut self, command: Command) {
        self.send(Input::Command { command, value: String::new() });
    }

    /// Pastes or drops text.
    pub fn import(&mut self, text: &str) {
        self.send(Input::Command { command: Command::Import, value: text.into() });
    }

    /// Presses the button that `control` finds.
    pub fn click(&mut self, name: &str) {
        let control = self.control(name);
        self.operate(&control, control["value"].as_str().unwrap_or_default());
    }

    /// Presses a button that asks first, and says yes.
    pub fn confirm(&mut self, name: &str) {
        self.click(name);
        self.click("confirm");
    }

    /// Types into the field that `control` finds, and neither leaves it nor presses its button.
    pub fn type_into(&mut self, name: &str, text: &str) {
        let command =
            serde_json::from_value(self.control(name)["typing"].clone()).expect("a field that sends its keystrokes");
        self.send(Input::Command { command, value: text.into() });
    }

    /// Gives a value to the field that `control` finds.
    pub fn fill(&mut self, name: &str, value: &str) {
        self.operate(&self.control(name), value);
    }

    pub fn operate(&mut self, control: &Value, value: &str) {
        assert_eq!(control["disabled"], false, "{control}");
        let command = serde_json::from_value(control["command"].clone()).expect("a control with a command");
        self.send(Input::Command { command, value: value.into() });
    }

    /// The event of a key of a US keyboard, with no modifier.
    pub fn key_event(&self, code: &str, down: bool) -> KeyEvent {
        let label = code.strip_prefix("Key").unwrap_or_default().into();
        KeyEvent { code: code.into(), label, down, focus: self.focus, ..KeyEvent::default() }
    }

    /// Returns true if the game kept the key from the browser.
    pub fn send_key(&mut self, event: KeyEvent) -> bool {
        self.send(Input::Key(event)).iter().any(|effect| matches!(effect, Effect::KeyUsed))
    }

    pub fn key(&mut self, code: &str, down: bool) -> bool {
        self.send_key(self.key_event(code, down))
    }

    pub fn press(&mut self, code: &str) -> bool {
        let is_used = self.key(code, true);
        self.key(code, false);
        is_used
    }

    /// A finger on the canvas.
    pub fn touch(&mut self, id: i32, phase: PointerPhase, (x, y): (f32, f32)) {
        self.send(Input::Pointer(Pointer { id, phase, x, y, touch: true, at: self.now }));
    }

    pub fn tap(&mut self, at: (f32, f32)) {
        self.touch(1, PointerPhase::Down, at);
        self.touch(1, PointerPhase::Up, at);
    }
}

/// What the player sees.
impl Tab {
    /// The last `Ui`, as in `web/protocol.ts`.
    pub fn ui(&self) -> &Value {
        &self.ui
    }

    /// Its `GameUi`, or the `PageUi` of the menu or an error.
    pub fn screen(&self) -> &Value {
        &self.ui["screen"]["value"]
    }

    /// What the bar says of the mode and its rules.
    pub fn subtitle(&self) -> String {
        let about = &self.screen()["header"]["heading"]["about"];
        assert!(!about.is_null(), "no subtitle");
        english(about)
    }

    pub fn card(&self) -> &Value {
        &self.screen()["card"]
    }

    pub fn status(&self) -> String {
        english(&self.screen()["status"])
    }

    /// The controls within reach: those of the sheet if one is open, and else the screen's.
    pub fn controls(&self) -> Vec<&Value> {
        controls_in(if self.ui["sheet"].is_null() { self.screen() } else { &self.ui["sheet"] })
    }

    /// The first control within reach that has `name` as its element's name, or as its English label.
    pub fn find(&self, name: &str) -> Option<Value> {
        self.controls()
            .into_iter()
            .find(|control| control["name"] == name || english(&control["label"]) == name)
            .cloned()
    }

    pub fn control(&self, name: &str) -> Value {
        self.find(name).unwrap_or_else(|| {
            let offered: Vec<String> = self
                .controls()
                .iter()
                .map(|control| format!("{} ({})", control["name"].text(), english(&control["label"])))
                .collect();
            panic!("no control {name} among {offered:?}")
        })
    }

    /// What `pick` takes from each effect so far.
    pub fn all<T>(&self, pick: impl Fn(&Effect) -> Option<T>) -> Vec<T> {
        self.effects.iter().filter_map(pick).collect()
    }

    /// Every notice so far, in English.
    pub fn notices(&self) -> Vec<String> {
        self.all(|effect| if let Effect::Notify(text) = effect { Some(text.to_string()) } else { None })
    }

    /// The last notice, or nothing.
    pub fn notice(&self) -> String {
        self.notices().pop().unwrap_or_default()
    }

    /// What the embedding page has been told.
    pub fn events(&self) -> Vec<EventKind> {
        self.all(|effect| if let Effect::Event { event, .. } = effect { Some(*event) } else { None })
    }

    /// The text of the last file that was saved.
    pub fn downloaded(&self) -> String {
        let mut files =
            self.all(|effect| if let Effect::Download { text, .. } = effect { Some(text.clone()) } else { None });
        files.pop().expect("a download")
    }
}

/// Every control within a part of a `Ui`, however deep.
pub fn controls_in(part: &Value) -> Vec<&Value> {
    let inner = part.members().chain(part.entries().map(|(_, value)| value)).flat_map(controls_in);
    part.get("widget").is_some().then_some(part).into_iter().chain(inner).collect()
}

/// A `Text` of a `Ui` in English, or nothing where there is none.
pub fn english(text: &Value) -> String {
    match text.as_array().and_then(|parts| parts.split_first()) {
        Some((key, values)) => values.iter().map(english).fold(Text::unchecked(&key.text()), Text::arg).to_string(),
        None => text.as_str().unwrap_or_default().into(),
    }
}
