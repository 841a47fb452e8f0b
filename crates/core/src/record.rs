//! A whole game as URL-safe text. `docs/formats.md` gives the layout.
//!
//! Promise: every later release opens what this one writes. A change of layout takes a new `FORMAT`, and keeps
//! the reader of the old one. The envelope (format, length, body, checksum) is the same in every format.

use super::{Log, MAX_SEED, varint};
use crate::RecordError;
use crate::study::{self, Lineage, Saved};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const FORMAT: u8 = 1;
const SHORTEST_LINE: usize = 16;

/// Six hours. With `MAX_ACTIONS` it bounds the work that a link can ask for.
pub const MAX_TICKS: u32 = 6 * 60 * 60 * 60;
pub const MAX_ACTIONS: u32 = 500_000;
pub const MAX_CHARACTERS: usize = 2_000_000;

/// A record as it was written. It is only a claim until `Session::replay` has checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: String,
    pub rules_version: u32,
    /// `mode`, then the recorded settings that differ from their defaults.
    pub settings: Vec<(String, String)>,
    pub seed: u64,
    pub ticks: u32,
    pub digest: u64,
    pub log: Log,
}

/// These two stand among the settings of a record, though they are no settings of any game.
pub(super) const TAKEN_OVER: &str = "taken_over";
pub(super) const HINTED: &str = "hinted";

/// This setting chooses to play by pointing at a place, for which the game then presses the buttons. It is recorded
/// only once that has happened.
pub const TAP: (&str, &str) = ("touch", "tap");

impl Record {
    pub fn encode(&self) -> String {
        let mut body = Vec::new();
        varint::write_str(&mut body, &self.game);
        varint::write(&mut body, self.rules_version.into());
        varint::write(&mut body, self.settings.len() as u64);
        for (name, value) in &self.settings {
            varint::write_str(&mut body, name);
            varint::write_str(&mut body, value);
        }
        varint::write(&mut body, self.seed);
        varint::write(&mut body, self.ticks.into());
        body.extend_from_slice(&self.digest.to_le_bytes());
        body.extend_from_slice(self.log.bytes());
        seal(FORMAT, &body)
    }

    /// Reads a record, or a link that holds one, as people paste it: wrapped, quoted, or ending a sentence.
    pub fn decode(input: &str) -> Result<Self, RecordError> {
        if input.len() > MAX_CHARACTERS {
            return Err(RecordError::TooLong { characters: MAX_CHARACTERS });
        }
        let (format, body) = unseal(&extract(input), link_kind(input).is_some())?;
        if format > FORMAT {
            return Err(RecordError::Newer);
        }
        let record = Self::read(&body).filter(|_| format == FORMAT).ok_or(RecordError::Altered)?;
        if record.ticks > MAX_TICKS || record.log.actions() > MAX_ACTIONS {
            return Err(RecordError::TooMuchPlay { hours: MAX_TICKS / 216_000, actions: MAX_ACTIONS });
        }
        Ok(record)
    }

    pub fn mode(&self) -> &str {
        self.settings.first().map_or("", |(_, mode)| mode)
    }

    /// The tick at which the player took this game over from a replay.
    pub fn taken_over_at(&self) -> Option<u32> {
        self.settings.iter().find(|(name, _)| name == TAKEN_OVER)?.1.parse().ok()
    }

    pub fn is_hinted(&self) -> bool {
        self.settings.iter().any(|(name, _)| name == HINTED)
    }

    pub fn is_tapped(&self) -> bool {
        self.settings.iter().any(|(name, value)| (name.as_str(), value.as_str()) == TAP)
    }

    /// Gives the saved study that it holds in place of a log, if it holds one.
    pub fn study(&self) -> Option<&str> {
        self.settings.iter().find(|(name, _)| name == study::SETTING).map(|(_, saved)| saved.as_str())
    }

    fn lineage(&self) -> Lineage {
        let logged = || Lineage::of_log(self.log.bytes(), self.log.actions().min(1));
        self.study().and_then(Saved::decode).map_or_else(logged, |saved| saved.lineage)
    }

    /// Whether this is `earlier`, or the same game played on from there.
    pub fn continues(&self, earlier: &Self) -> bool {
        if self.study().or(earlier.study()).is_some() {
            return self.seed == earlier.seed && self.study().is_some() && self.lineage().continues(&earlier.lineage());
        }
        // A hint or a first tap may come at any point of a game.
        let is_later = |name: &str| (name == HINTED && !earlier.is_hinted()) || (name == TAP.0 && !earlier.is_tapped());
        let terms = self.settings.iter().filter(|(name, _)| !is_later(name));
        (self.seed, self.rules_version, &self.game) == (earlier.seed, earlier.rules_version, &earlier.game)
            && terms.eq(&earlier.settings)
            && self.ticks >= earlier.ticks
            && self.log.bytes().starts_with(earlier.log.bytes())
            // Ticks that passed with no action are a part of the game too.
            && self.log.iter().nth(earlier.log.actions() as usize).is_none_or(|(tick, _)| tick >= earlier.ticks)
    }

    fn read(mut body: &[u8]) -> Option<Self> {
        const MOST_SETTINGS: u32 = 64;
        let body = &mut body;
        let game = varint::read_str(body)?;
        let rules_version = varint::read_u32(body)?;
        let mut settings = Vec::new();
        for _ in 0..varint::read_u32(body).filter(|count| *count <= MOST_SETTINGS)? {
            settings.push((varint::read_str(body)?, varint::read_str(body)?));
        }
        let seed = varint::read(body).filter(|seed| *seed <= MAX_SEED)?;
        let ticks = varint::read_u32(body)?;
        let (digest, log) = body.split_first_chunk()?;
        let log = Log::from_bytes(log).filter(|log| log.last_tick() <= ticks)?;
        Some(Self { game, rules_version, settings, seed, ticks, digest: u64::from_le_bytes(*digest), log })
    }
}

/// Wraps `body` in the envelope.
pub fn seal(format: u8, body: &[u8]) -> String {
    let mut bytes = vec![format];
    varint::write(&mut bytes, body.len() as u64);
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&super::checksum(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// `words` are the record's text as white space parts it. Mail wraps long lines, and a sentence may go on after one.
fn unseal(words: &[&str], is_linked: bool) -> Result<(u8, Vec<u8>), RecordError> {
    let is_own = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let mut text: String = words.concat().chars().take_while(|c| is_own(*c)).collect();
    // The format comes first and is a small number, so a record starts with one of the first letters. Mail wraps no
    // line as short as the first word of a sentence.
    let is_prose = !is_linked && words.len() > 1 && words[0].len() < SHORTEST_LINE;
    if !text.starts_with(['A', 'B', 'C']) || is_prose {
        return Err(RecordError::NoRecord);
    }
    // The header says how long the text should be, which tells a cut from a change.
    let cut = || if is_linked || names_a_game(&text) { RecordError::Cut } else { RecordError::NoRecord };
    let head = URL_SAFE_NO_PAD.decode(text.get(..8).ok_or_else(cut)?).map_err(|_| RecordError::Altered)?;
    let mut after_length = &head[1..];
    let length = varint::read_u32(&mut after_length).ok_or(RecordError::Altered)?;
    let start = head.len() - after_length.len();
    let characters = ((start as u64 + u64::from(length) + 4) * 4).div_ceil(3);
    if (text.len() as u64) < characters {
        return Err(cut());
    }
    let mut seen = 0;
    if words.iter().any(|word| {
        seen += word.len() as u64;
        seen == characters
    }) {
        text.truncate(characters as usize);
    }
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| RecordError::Altered)?;
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(RecordError::Altered)?;
    if sealed.len() != start + length as usize || super::checksum(sealed) != u32::from_le_bytes(*checksum) {
        return Err(RecordError::Altered);
    }
    Ok((sealed[0], sealed[start..].into()))
}

/// Whether `text` starts as a record does, which a word that happens to start with A does not.
pub fn names_a_game(text: &str) -> bool {
    if !text.starts_with('A') {
        return false;
    }
    let head = URL_SAFE_NO_PAD.decode(&text.as_bytes()[..text.len().min(64) / 4 * 4]).unwrap_or_default();
    let mut rest = head.strip_prefix(&[FORMAT]).unwrap_or_default();
    let name = varint::read(&mut rest).and_then(|_| varint::read_str(&mut rest));
    name.is_some_and(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Gives the name that starts a link's fragment, and what follows it.
fn split_link(input: &str) -> Option<(&'static str, &str)> {
    ["r", "challenge", "resume"].into_iter().find_map(|kind| Some((kind, crate::link::after_mark(input, kind)?)))
}

/// `r`, `challenge` or `resume`, if `input` holds such a link to a record, whole or not.
pub fn link_kind(input: &str) -> Option<&'static str> {
    split_link(input).map(|(kind, _)| kind)
}

/// The text from where the record starts, without the link or quotation mark before it.
fn extract(input: &str) -> Vec<&str> {
    let start = split_link(input).map_or(input, |(_, rest)| rest);
    start.trim_start_matches(|c: char| !c.is_ascii_alphanumeric()).split_whitespace().collect()
}
