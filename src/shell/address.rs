//! The page's address, and what it asks for.

use crate::link;
use crate::sim::{Kind, MAX_SEED, Scope, Setting, Settings, record};
use crate::stage::Game;
use crate::text::Text;

const fn page_setting(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { name, kind, default, scope: Scope::Look, modes: &[] }
}

pub const THEMES: &[&str] = &["auto", "light", "dark"];

/// Parameters of the page rather than of a game. With `lang`, they stay as the player moves about.
pub static PAGE_SETTINGS: [Setting; 4] = [
    page_setting("theme", Kind::Choice(THEMES), "auto"),
    page_setting("accent", Kind::Colour, ""),
    page_setting("background", Kind::Colour, ""),
    page_setting("id", Kind::Text { longest: 100 }, ""),
];

const MAX_QUERY_CHARACTERS: usize = 20_000;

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

impl Address {
    /// Reads `?query#fragment`, or a whole URL.
    pub fn parse(link: &str) -> Result<Self, Text> {
        let (front, fragment) = link.split_once('#').unwrap_or((link, ""));
        let query = front.split_once('?').map_or("", |(_, query)| query);
        if fragment.len() > record::MAX_CHARACTERS {
            return Err(Text::key("record.too_long").arg(record::MAX_CHARACTERS));
        }
        if query.len() > MAX_QUERY_CHARACTERS {
            return Err(Text::key("error.address_too_long").arg(MAX_QUERY_CHARACTERS));
        }
        // Some platforms append their own parameters with a second question mark.
        Ok(Self { parameters: link::parse_query(&query.replace('?', "&")), fragment: fragment.into() })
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
        for name in PAGE_SETTINGS.iter().map(|setting| setting.name).chain(["lang"]) {
            if let (None, Some(value)) = (self.get(name), previous.get(name)) {
                self.set(name, value);
            }
        }
    }

    pub fn check_page(&self, languages: &[(String, String)]) -> Result<(), Text> {
        for setting in &PAGE_SETTINGS {
            self.get(setting.name).map(|value| setting.check(value)).transpose()?;
        }
        let Some(tag) = self.get("lang") else { return Ok(()) };
        let codes: Vec<&str> = languages.iter().map(|(code, _)| code.as_str()).chain(["auto"]).collect();
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        if codes.iter().any(|code| code.eq_ignore_ascii_case(language) || code.eq_ignore_ascii_case(tag)) {
            return Ok(());
        }
        Err(Settings::refusal("lang", tag, Text::key("accepts.choice").arg(codes.join(", "))))
    }

    /// The game with the settings that the address itself gives, or `None` for the menu.
    pub fn game(&self, games: &[&'static Game]) -> Result<Option<(&'static Game, Settings)>, Text> {
        let Some(name) = self.get("game") else { return Ok(None) };
        let game = Game::find(games, name)?;
        Ok(Some((game, Settings::parse(&game.spec, &self.parameters)?)))
    }

    pub fn seed(&self) -> Result<Seed, Text> {
        match self.get("seed") {
            None => Ok(Seed::Fresh),
            Some(text) if text.eq_ignore_ascii_case("daily") => Ok(Seed::Daily),
            Some(text) => (text.parse().ok().filter(|seed| *seed <= MAX_SEED).map(Seed::Fixed))
                .ok_or_else(|| Settings::refusal("seed", text, Text::key("accepts.seed").arg(MAX_SEED))),
        }
    }

    /// The record of `#r=`, `#challenge=` or `#resume=`.
    pub fn record(&self, kind: &str) -> Option<&str> {
        self.fragment.strip_prefix(kind)?.strip_prefix('=')
    }

    /// Where this address's game is saved. Spelling, order and defaults make no difference.
    pub fn save_key(&self, settings: &Settings, seed: Option<String>) -> String {
        let mut parameters = game_parameters(settings, &[Scope::Rules, Scope::Handling, Scope::Look]);
        parameters.extend(seed.map(|seed| ("seed".into(), seed)));
        parameters.extend(self.get("id").map(|id| ("id".into(), id.to_ascii_lowercase())));
        format!("save:{}", link::to_game(settings.spec.name, &parameters))
    }
}

/// The mode, then the settings within `scopes` that differ from their defaults, in the order of their names.
/// Keys of stored data are made of this, so it does not follow the order of a game's table.
pub fn game_parameters(settings: &Settings, scopes: &[Scope]) -> Vec<(String, String)> {
    let mut parameters: Vec<(String, String)> = Vec::new();
    for pair in settings.changed(scopes) {
        parameters.insert(parameters.partition_point(|other| other.0 < pair.0), pair);
    }
    parameters.insert(0, ("mode".into(), settings.mode.name.into()));
    parameters
}

/// The link that opens `record` in the replay viewer (`r`) or as a `challenge`.
/// It names the game so that a frame can show the right poster.
pub fn record_link(game: &str, kind: &str, record: &str) -> String {
    format!("{}#{kind}={record}", link::to_game(game, &[]))
}
