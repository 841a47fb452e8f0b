//! What the shell knows of the page around it, and the effects that it asks of that page.

use super::arcade::Arcade;
use super::boundary::{Carried, Effect, Page};
use super::library::Store;
use arcade_core::attachment::{SiteFile, Wanted};
use arcade_core::text::Text;
use arcade_core::{DAILY_SEEDS, DataFile, Date, Random, Session, Settings};
use game_api::{Command, Device, Preference, Scene, Service, Sound, Subject};
use picture::Display;

/// The name of the file that the player has dropped.
pub const TRIED: &str = "tried";
const USUAL_VOLUME: u32 = 80;

pub struct World {
    pub arcade: Arcade,
    pub page: Page,
    pub store: Store,
    pub display: Display,
    pub visible: bool,
    pub device: Device,
    /// Whether the site was known to have no broker when the screen or its dialog opened.
    pub(crate) lacks_broker: bool,
    /// It counts milliseconds that never run backwards.
    pub now: f64,
    /// It counts milliseconds since 1970, as of the last input.
    pub time: u64,
    /// What a view asked for that only the whole tab can do.
    pub commands: Vec<Command>,
    pub effects: Vec<Effect>,
    /// The game that was carried to an address that waits for a file, and whether that was a revisit.
    pub awaiting: Option<(Option<Carried>, bool)>,
    /// The address from which the player went to try their handling.
    pub(crate) trial_origin: Option<String>,
    /// The files that the host was asked for.
    fetching: Vec<Wanted>,
    random: Random,
}

impl World {
    pub fn new(arcade: Arcade, store: Store, page: Page) -> Self {
        Self {
            random: Random::new(page.entropy.into(), 0),
            device: if page.is_touch { Device::Touch } else { Device::Keys },
            arcade,
            page,
            store,
            display: Display::default(),
            visible: true,
            lacks_broker: false,
            now: 0.0,
            time: 0,
            commands: Vec::new(),
            effects: Vec::new(),
            awaiting: None,
            trial_origin: None,
            fetching: Vec::new(),
        }
    }

    /// Today's UTC date as YYYYMMDD, which is also the daily seed.
    pub fn date(&self) -> u32 {
        Date::at(self.time).number()
    }

    pub fn fresh_seed(&mut self) -> u64 {
        (DAILY_SEEDS.end + self.random.below(u32::MAX - DAILY_SEEDS.end)).into()
    }

    /// The scene of a replay that stands still, from which the others differ in a few fields.
    pub fn scene<'a>(&'a self, session: &'a Session, settings: &'a Settings) -> Scene<'a> {
        let subject = Subject::still(session, settings, &self.display);
        Scene {
            subject,
            replaying: true,
            device: self.device,
            now: self.now,
            time: self.time,
            fragment: "",
            best_record: None,
            storage: &self.store,
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn notify(&mut self, text: Text) {
        self.emit(Effect::Notify(text));
    }

    pub fn hang_up(&mut self) {
        self.effects.extend([Service::Engine, Service::Online].map(Effect::HangUp));
    }

    pub fn is_on(&self, preference: Preference) -> bool {
        match self.store.preference(preference).as_str() {
            // An article is no place for music that nobody asked for.
            "" => preference != Preference::Music || !self.page.framed,
            chosen => chosen != "0",
        }
    }

    pub fn volume(&self) -> u32 {
        self.store.preference(Preference::Volume).parse().unwrap_or(USUAL_VOLUME).min(100)
    }

    /// Attaches every file that the player has dropped, since they all go by one name. False if there is none.
    pub fn attach_dropped(&self, wanted: &Wanted) -> bool {
        let files = self.store.dropped_files();
        let has_any = !files.is_empty();
        files.into_iter().for_each(|base64| _ = SiteFile { path: wanted.path(), base64, failure: None }.attach(wanted));
        has_any
    }

    /// Returns true if the file was at hand. Otherwise the library or the host is asked for it.
    pub fn fetch(&mut self, wanted: &Wanted) -> bool {
        let path = wanted.path();
        if wanted.name == TRIED && !self.store.fetch_dropped_files() {
            return false;
        }
        if wanted.name == TRIED && self.attach_dropped(wanted) {
            return true;
        }
        if self.fetching.iter().all(|asked| asked.path() != path) {
            self.fetching.push(wanted.clone());
            self.emit(Effect::Fetch(path));
        }
        false
    }

    pub fn fetch_data(&mut self, file: &DataFile) {
        file.wanted().into_iter().for_each(|wanted| _ = self.fetch(&wanted));
    }

    /// A fault shows when the game that names the file is opened.
    pub fn receive(&mut self, file: &SiteFile) {
        if let Some(at) = self.fetching.iter().position(|asked| asked.path() == file.path) {
            let _ = file.attach(&self.fetching.remove(at));
        }
    }

    pub fn is_fetching(&self) -> bool {
        !self.fetching.is_empty()
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if self.is_on(Preference::Sound) {
            self.emit(Effect::Sound(sound));
        }
    }
}
