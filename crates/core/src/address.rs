//! The page's address, and what it asks for.

use crate::attachment::Wanted;
use crate::link;
use crate::study::MAX_NODES;
use crate::text::{Text, text};
use crate::{AddressError, RecordError, SettingError};
use crate::{Date, Kind, MAX_SEED, Record, Scope, Setting, Settings, Spec, checksum, record};

pub const fn page_setting(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { name, kind, default, scope: Scope::Look, modes: &[] }
}

pub const THEMES: &[&str] = &["auto", "light", "dark"];
pub const THEME: Setting = page_setting("theme", Kind::Choice(THEMES), "auto");

/// Parameters of the page rather than of a game. With `lang`, they stay as the player moves about.
pub static PAGE_SETTINGS: [Setting; 4] = [
    THEME,
    page_setting("accent", Kind::Colour, ""),
    page_setting("background", Kind::Colour, ""),
    page_setting("id", Kind::Text { longest: 100 }, ""),
];

pub static CONTROLS: Setting = page_setting("controls", Kind::Choice(&["full", "minimal", "none"]), "full");
pub static LOOP: Setting = page_setting("loop", Kind::Switch, "0");

/// Alone this parameter opens Today. Beside a game it marks a task, for which the whole arcade is loaded.
pub const TODAY: &str = "today";

pub const LONGEST_NAME: usize = 24;
const MAX_QUERY_CHARACTERS: usize = 20_000;
/// In the library's form of an address, this parameter stands for a file in the fragment.
const FILE: &str = "file";

#[derive(Clone, Default)]
pub struct Address {
    pub parameters: Vec<(String, String)>,
    pub fragment: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Fresh,
    Daily,
    Fixed(u64),
}

fn is_file(spec: &Spec, name: &str) -> bool {
    spec.settings.iter().any(|setting| setting.name == name && setting.kind.is_file())
}

impl Address {
    /// Reads `?query#fragment`, or a whole URL.
    pub fn parse(link: &str) -> Result<Self, AddressError> {
        let (front, fragment) = link.split_once('#').unwrap_or((link, ""));
        let query = front.split_once('?').map_or("", |(_, query)| query);
        if fragment.len() > record::MAX_CHARACTERS {
            return Err(RecordError::TooLong { characters: record::MAX_CHARACTERS }.into());
        }
        if query.len() > MAX_QUERY_CHARACTERS {
            return Err(AddressError::QueryTooLong { characters: MAX_QUERY_CHARACTERS });
        }
        // Some platforms append their own parameters with a second question mark. One that no name follows is a part
        // of a value, as a file's padding is.
        let mut parted = String::new();
        for part in query.split('?') {
            let starts_pair = part.split('&').next().is_some_and(|pair| pair.contains('='));
            parted.extend([if starts_pair || parted.is_empty() { "&" } else { "?" }, part]);
        }
        Ok(Self { parameters: link::parse_query(&parted), fragment: fragment.into() })
    }

    /// Opens a game with these settings. A file stands in the fragment.
    pub fn of_game(spec: &Spec, settings: Vec<(String, String)>) -> Self {
        let (files, mut parameters): (Vec<_>, Vec<_>) = settings.into_iter().partition(|(name, _)| is_file(spec, name));
        parameters.insert(0, ("game".into(), spec.name.into()));
        Self { parameters, fragment: link::query(&files) }
    }

    /// A game that is to be resumed knows its own rules, so its address need not give them.
    pub fn completed(mut self, mut specs: impl Iterator<Item = &'static Spec>) -> Result<Self, RecordError> {
        let Some(text) = self.record("resume") else { return Ok(self) };
        let record = Record::decode(text)?;
        let Some(spec) = specs.find(|spec| spec.name == record.game) else {
            self.set("game", &record.game);
            return Ok(self);
        };
        let is_rule = |name: &str| {
            name == "mode" || spec.settings.iter().any(|setting| setting.name == name && setting.scope == Scope::Rules)
        };
        let rules = Self::of_game(spec, record.settings.into_iter().filter(|(name, _)| is_rule(name)).collect());
        rules.parameters.iter().for_each(|(name, value)| self.set(name, value));
        if link::parse_query(&rules.fragment).iter().any(|(file, _)| self.get_anywhere(file).is_none()) {
            self.fragment = [self.fragment, rules.fragment].join("&");
        }
        Ok(self)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        Settings::given(&self.parameters, name)
    }

    /// Gives `name` a value, or with an empty one removes it.
    pub fn set(&mut self, name: &str, value: &str) {
        self.parameters.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        if !value.is_empty() {
            self.parameters.push((name.into(), value.into()));
        }
    }

    pub fn link(&self) -> String {
        let mark = if self.fragment.is_empty() { "" } else { "#" };
        format!("?{}{mark}{}", link::query(&self.parameters), self.fragment)
    }

    /// Takes over the page's parameters from the address that is being left.
    pub fn inherit(&mut self, previous: &Address) {
        for name in PAGE_SETTINGS.iter().map(|setting| setting.name).chain(["lang", CONTROLS.name]) {
            if let (None, Some(value)) = (self.get(name), previous.get(name)) {
                self.set(name, value);
            }
        }
    }

    pub fn check_page(&self, languages: &[(String, String)]) -> Result<(), SettingError> {
        for setting in &PAGE_SETTINGS {
            self.get(setting.name).map(|value| setting.check(value)).transpose()?;
        }
        let Some(tag) = self.get("lang") else { return Ok(()) };
        let codes: Vec<&str> = languages.iter().map(|(code, _)| code.as_str()).chain(["auto"]).collect();
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        if codes.iter().any(|code| code.eq_ignore_ascii_case(language) || code.eq_ignore_ascii_case(tag)) {
            return Ok(());
        }
        Err(SettingError::new("lang", tag, text!("accepts.choice").arg(codes.join(", "))))
    }

    pub fn settings_of(&self, spec: &'static Spec) -> Result<Settings, SettingError> {
        Settings::parse(spec, &self.given(spec))?.mended()
    }

    fn given(&self, spec: &Spec) -> Vec<(String, String)> {
        [self.parameters.clone(), self.files(spec)].concat()
    }

    /// Gives the settings in the fragment. A file may stand there, since servers limit the length of a query.
    fn files(&self, spec: &Spec) -> Vec<(String, String)> {
        link::parse_query(&self.fragment).into_iter().filter(|(name, _)| is_file(spec, name)).collect()
    }

    pub fn seed(&self) -> Result<Seed, SettingError> {
        match self.get("seed") {
            None => Ok(Seed::Fresh),
            Some(text) if text.eq_ignore_ascii_case("daily") => Ok(Seed::Daily),
            Some(text) => (text.parse().ok().filter(|seed| *seed <= MAX_SEED).map(Seed::Fixed))
                .ok_or_else(|| SettingError::new("seed", text, text!("accepts.seed").arg(MAX_SEED))),
        }
    }

    /// Gives the seed that a figure shows. `time`, in milliseconds since 1970, decides which daily game is meant.
    pub fn seed_at(&self, time: u64) -> Result<u64, SettingError> {
        Ok(match self.seed()? {
            Seed::Fresh => 0,
            Seed::Daily => Date::at(time).number().into(),
            Seed::Fixed(seed) => seed,
        })
    }

    /// A parameter that may also stand in the fragment, which servers neither limit nor log.
    pub fn get_anywhere(&self, name: &str) -> Option<String> {
        Settings::given(&link::parse_query(&self.fragment), name).or(self.get(name)).map(String::from)
    }

    /// Gives `name` a value in the query, and takes away any that the fragment had.
    pub fn set_anywhere(&mut self, name: &str, value: &str) {
        let is_other = |part: &&str| !part.split_once('=').is_some_and(|(given, _)| given.eq_ignore_ascii_case(name));
        self.fragment = self.fragment.split('&').filter(is_other).collect::<Vec<_>>().join("&");
        self.set(name, value);
    }

    /// Gives `name` a value in the fragment, and takes away any other that it had.
    pub fn set_in_fragment(&mut self, name: &str, value: &str) {
        self.set_anywhere(name, "");
        let joint = if self.fragment.is_empty() { "" } else { "&" };
        self.fragment = [&self.fragment, joint, &link::query(&[(name.into(), value.into())])].concat();
    }

    /// Gives the canonical value of a setting that is no game's own, or its default.
    pub fn value_of(&self, setting: &Setting) -> Result<String, SettingError> {
        setting.check(self.get(setting.name).unwrap_or(setting.default))
    }

    /// The step to show, if the address names one.
    pub fn at(&self) -> Result<Option<i64>, SettingError> {
        self.get_anywhere("at").map(|text| parse_step("at", &text)).transpose()
    }

    /// The variation that the step lies in, by its number. The main line is 0.
    pub fn variation(&self) -> Result<u32, SettingError> {
        let text = self.get_anywhere("variation").unwrap_or_else(|| "0".into());
        text.parse().map_err(|_| SettingError::new("variation", &text, text!("accepts.whole").arg(0).arg(MAX_NODES)))
    }

    /// The record of `#r=`, `#challenge=` or `#resume=`.
    pub fn record(&self, kind: &str) -> Option<&str> {
        self.fragment.split('&').find_map(|part| part.strip_prefix(kind)?.strip_prefix('='))
    }

    /// The name that follows its record. It is empty where there is none.
    pub fn player(&self) -> String {
        clean_name(Settings::given(&link::parse_query(&self.fragment), "name").unwrap_or_default())
    }

    /// Gives a file that its record or its settings need and that is not attached yet.
    pub fn wanted_file(&self, mut specs: impl Iterator<Item = &'static Spec>) -> Option<Wanted> {
        let record = self.record("r").or(self.record("challenge")).and_then(|text| Record::decode(text).ok());
        let game = record.as_ref().map(|record| record.game.as_str()).or(self.get("game"))?;
        let spec = specs.find(|spec| spec.name.eq_ignore_ascii_case(game))?;
        spec.wanted_file(&record.map_or_else(|| self.given(spec), |record| record.settings))
    }

    /// The form under which the library knows this address. Spelling, order and defaults make no difference.
    pub fn canonical(&self, settings: &Settings, seed: Option<String>) -> String {
        let mut parameters = settings.parameters(&[Scope::Rules, Scope::Handling, Scope::Look]);
        // The library keeps the fragment too, so a checksum is enough to tell one file from another.
        for (name, text) in self.files(settings.spec) {
            parameters.retain(|(given, _)| *given != name);
            parameters.push((FILE.into(), format!("{:08x}", checksum(text.as_bytes()))));
        }
        parameters.extend(seed.map(|seed| ("seed".into(), seed)));
        parameters.extend(self.get("id").map(|id| ("id".into(), id.to_ascii_lowercase())));
        link::to_game(settings.spec.name, &parameters)
    }

    /// The address at which a game of the library goes on. A past day's daily game keeps its date as its seed.
    pub fn of_stored(canonical: &str, fragment: &str, today: u32) -> Result<Self, AddressError> {
        let mut address = Self { fragment: fragment.into(), ..Self::parse(canonical)? };
        address.set(FILE, "");
        let seed = address.get("seed").unwrap_or_default().to_owned();
        match seed.split_once('-') {
            Some(("daily", date)) => address.set("seed", if date == today.to_string() { "daily" } else { date }),
            Some(_) => address.set("seed", ""),
            None => {}
        }
        Ok(address)
    }

    /// A link to a game of any arcade within a message. Only its parameters and fragment are kept.
    pub fn find(text: &str) -> Option<Self> {
        link::in_prose(text).filter_map(|link| Self::parse(link).ok()).find(|address| address.get("game").is_some())
    }
}

/// Reads a whole number, or `end`.
pub fn parse_step(name: &str, text: &str) -> Result<i64, SettingError> {
    let step = if text.eq_ignore_ascii_case("end") { Some(u32::MAX) } else { text.parse().ok() };
    step.map(i64::from).ok_or_else(|| SettingError::new(name, text, text!("accepts.step")))
}

/// Reads the `by` of a step. Without one it is a step forward.
pub fn parse_distance(text: &str) -> Result<i64, SettingError> {
    let by = if text.is_empty() { Some(1) } else { text.parse::<i32>().ok() };
    by.map(i64::from).ok_or_else(|| SettingError::new("by", text, text!("accepts.whole").arg(i32::MIN).arg(i32::MAX)))
}

/// The link that opens `record` in the replay viewer (`r`) or as a `challenge`.
/// It names the game so that an iframe can show the right poster, and load that game alone.
pub fn record_link(kind: &str, record: &Record) -> String {
    format!("{}#{kind}={}", link::to_game(&record.game, &[]), record.encode())
}

/// Gives a `record_link` with the name of whoever played it, if they have given one.
pub fn named_link(kind: &str, record: &Record, name: &str) -> String {
    record_link(kind, record) + &if name.is_empty() { String::new() } else { link::name_after_record(name) }
}

/// A name as it is shown: trimmed, shortened, and without the characters that command a terminal.
pub fn clean_name(name: &str) -> String {
    let name: String = name.trim().trim_end_matches('*').chars().take(LONGEST_NAME).collect();
    Text::quote(name.trim_end()).as_plain().unwrap_or_default().into()
}
