//! A game's view and session with no shell around them, and a clock that follows the ticks.

use arcade_core::link;
use arcade_core::{Holder, Playback, Seating, Session, Settings, TICK_MS};
use game_api::*;
use picture::*;

pub fn settings(game: &'static Game, query: &str) -> Settings {
    Settings::parse(&game.spec, &link::parse_query(query)).unwrap()
}

pub fn session(game: &'static Game, query: &str, seed: u64) -> Session {
    Session::new(settings(game, query), seed).unwrap()
}

/// The message that refuses `query`.
pub fn refusal(game: &'static Game, query: &str) -> String {
    let settings = Settings::parse(&game.spec, &link::parse_query(query));
    settings.map_err(Into::into).and_then(|settings| Session::new(settings, 0)).err().expect("a refusal").to_string()
}

pub struct Table {
    pub session: Session,
    pub view: Box<dyn View>,
    pub ghosts: Vec<Ghost>,
    pub best: Option<u32>,
    pub storage: MemoryStorage,
    pub display: Display,
    pub device: Device,
    pub now: f64,
    pub between: f32,
    /// Every request that was no action.
    pub heard: Requests,
}

impl Table {
    pub fn new(game: &'static Game, query: &str, seed: u64) -> Self {
        Self::resuming(game, session(game, query, seed))
    }

    pub fn resuming(game: &'static Game, session: Session) -> Self {
        Self::with_storage(game, session, MemoryStorage::default())
    }

    pub fn with_storage(game: &'static Game, session: Session, storage: MemoryStorage) -> Self {
        let (view, display) = ((game.view)(session.settings().mode), Display::default());
        let mut table = Self {
            session,
            view,
            ghosts: Vec::new(),
            best: None,
            storage,
            display,
            device: Device::default(),
            now: 0.0,
            between: 1.0,
            heard: Vec::new(),
        };
        table.ask(|view, scene, out| view.update(scene, out));
        table
    }

    /// Calls the view, and carries out its actions.
    pub fn ask<T>(&mut self, call: impl FnOnce(&mut dyn View, &Scene, &mut Requests) -> T) -> T {
        let subject = Subject {
            between: self.between,
            seating: Seating::all(Holder::Device),
            ghosts: &self.ghosts,
            best_before: self.best,
            ..Subject::still(&self.session, self.session.settings(), &self.display)
        };
        let scene = Scene {
            subject,
            replaying: false,
            device: self.device,
            now: self.now,
            time: 0,
            fragment: "",
            best_record: None,
            storage: &self.storage,
        };
        let mut requests = Vec::new();
        let answer = call(self.view.as_mut(), &scene, &mut requests);
        for request in requests {
            match request {
                Request::Act(action) if self.session.act(action).is_ok() => self.observe(),
                Request::Act(_) => {}
                Request::Tapped => self.session.note_tap(),
                Request::Follow(session) => self.session = *session,
                Request::Store { key, value: Some(value) } => drop(self.storage.set(&key, &value)),
                Request::Store { key, value: None } => self.storage.remove(&key),
                other => self.heard.push(other),
            }
        }
        answer
    }

    fn observe(&mut self) {
        self.ask(|view, scene, out| view.observe(scene, out));
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now += TICK_MS;
            if self.session.step() {
                self.observe();
            }
        }
    }

    pub fn set(&mut self, name: &str, down: bool) {
        let button = self.session.settings().spec.buttons.iter().find(|button| button.name == name).unwrap();
        self.ask(|view, scene, out| view.button(button, down, scene, out));
        self.ask(|view, scene, out| view.update(scene, out));
    }

    pub fn hold(&mut self, name: &str, ticks: u32) {
        self.set(name, true);
        self.wait(ticks);
        self.set(name, false);
    }

    pub fn touch(&mut self, phase: PointerPhase, x: f32, y: f32) {
        self.point(Pointer { id: 1, phase, x, y, touch: true, at: self.now });
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.ask(|view, scene, out| view.pointer(pointer, scene, out));
    }

    /// Races against `rival`, whose game is played back to this one's tick.
    pub fn race(&mut self, rival: &Session) {
        let mut playback = Playback::new(rival.settings().spec, rival.record()).unwrap();
        playback.advance_to(self.session.tick());
        self.ghosts = vec![Ghost { name: String::new(), result: None, playback }];
    }

    pub fn paint(&mut self) -> Picture {
        let mut picture = Picture::default();
        self.ask(|view, scene, _| view.paint(scene, &mut picture));
        picture
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.paint().labels.iter().map(|label| label.text.to_string()).collect()
    }

    pub fn repaint_in(&mut self) -> Option<f64> {
        self.ask(|view, scene, _| view.repaint_in(scene))
    }

    pub fn announcements(&self) -> Vec<String> {
        let words = |request: &Request| match request {
            Request::Announce(text) | Request::Notify(text) => Some(text.to_string()),
            _ => None,
        };
        self.heard.iter().filter_map(words).collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        self.heard
            .iter()
            .filter_map(|request| if let Request::Sound(sound) = request { Some(*sound) } else { None })
            .collect()
    }
}
