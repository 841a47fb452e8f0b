//! All saved data as a file, and the reading of such a file.

use super::found::Keys;
use super::merge::{self, Account};
use super::{ENTRY, FRAGMENT, Store, VERSION, in_play, keys_of, store};
use crate::arcade::Arcade;
use arcade_core::text::Message;
use game_api::Storage;
use net::{Invitation, seat_store};
use serde_json::Value;
use std::collections::BTreeSet;

const FORMAT: &str = "pocket-arcade-data";
pub const MAX_BYTES: usize = 100_000_000;
pub const MAX_ENTRIES: usize = 1_000_000;
/// A library with more than this in games is exported as several files, so that each of them can be imported.
pub const GAME_BYTES_A_FILE: usize = 60_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum BackupError {
    #[message("error.file_too_large")]
    TooLarge { megabytes: usize },
    #[message("data.too_many")]
    TooManyEntries { limit: usize },
    #[message("data.damaged")]
    Damaged,
    /// The JSON is another program's.
    #[message("data.foreign")]
    Foreign,
    #[message("data.newer")]
    Newer,
}

/// Gives the files that hold everything, with about `game_bytes` of games in each and all the rest in every one.
/// Without `has_secrets`, nobody can take a seat in a live game by them, or read one. The whole archive must have been
/// fetched.
pub fn export(store: &Store, has_secrets: bool, game_bytes: usize) -> Vec<String> {
    let member = |key: String| {
        let value = store.get(&key)?;
        let value = if has_secrets { value } else { without_secrets(&key, value)? };
        Some(format!(",{}:{}", Value::from(key), Value::from(value)))
    };
    let mut keys = BTreeSet::from_iter(store.keys(""));
    keys.retain(|key| key != "version" && !in_play::is_passing(key));
    let (mut parts, mut part) = (Vec::new(), String::new());
    for entry in store.entries() {
        if part.len() > game_bytes {
            parts.push(std::mem::take(&mut part));
        }
        part.extend(keys_of(&entry.id).iter().filter_map(|key| member(keys.take(key)?)));
    }
    parts.push(part);
    let mut head = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"entries":{{"version":"{VERSION}""#);
    head.extend(keys.into_iter().filter_map(member));
    parts.into_iter().map(|games| [&head, &games, "}}"].concat()).collect()
}

/// Gives what is left of a value without its signing key and invitations, if anything is.
fn without_secrets(key: &str, value: String) -> Option<String> {
    // What was set aside is judged by the key that it had.
    let key = store::key_before_aside(key).unwrap_or(key);
    if seat_store::holds_signing_key(key, &value) {
        return None;
    }
    // An entry of version 2 held its game's fragment.
    let may_invite = seat_store::is_hosting_key(key) || key.starts_with(FRAGMENT) || key.starts_with(ENTRY);
    if !may_invite {
        return Some(value);
    }
    let harmless = Vec::from_iter(value.split('&').filter(|part| !Invitation::is_in(part)));
    (!harmless.is_empty()).then(|| harmless.join("&"))
}

/// Gives the JSON in `text`, if that is meant as saved data. A message or a code fence may stand around an export.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let start = text.find('{').filter(|start| *start == 0 || text[*start..].contains(FORMAT))?;
    let json = &text[start..];
    Some(json.rfind('}').map_or(json, |end| &json[..=end]))
}

/// Merges a file into the store, and loses nothing of either. A file with any fault changes nothing. The whole archive
/// must have been fetched.
pub fn import(arcade: Arcade, store: &mut Store, text: &str) -> Result<Account, BackupError> {
    Ok(merge::all(arcade, store, read(text)?))
}

fn read(text: &str) -> Result<Keys, BackupError> {
    if text.len() > MAX_BYTES {
        return Err(BackupError::TooLarge { megabytes: MAX_BYTES / 1_000_000 });
    }
    // The three members around the entries are not entries. Counting first bounds the parser's work.
    let (members, items) = count_parts(text);
    if members > MAX_ENTRIES + 3 || items > 2 * MAX_ENTRIES {
        return Err(BackupError::TooManyEntries { limit: MAX_ENTRIES });
    }
    let mut file = serde_json::from_str::<Value>(text).map_err(|_| BackupError::Damaged)?;
    if file["format"] != FORMAT {
        return Err(BackupError::Foreign);
    }
    match file["version"].as_f64().map(|version| version as u32) {
        Some(1..=VERSION) if file["entries"].is_object() => {}
        Some(version) if version > VERSION => return Err(BackupError::Newer),
        _ => return Err(BackupError::Damaged),
    }
    serde_json::from_value(file["entries"].take()).map_err(|_| BackupError::Damaged)
}

/// Gives the colons and the commas of JSON that lie outside its strings.
fn count_parts(json: &str) -> (usize, usize) {
    let (mut colons, mut commas, mut is_quoted, mut is_escaped) = (0, 0, false, false);
    for byte in json.bytes() {
        colons += usize::from(byte == b':' && !is_quoted);
        commas += usize::from(byte == b',' && !is_quoted);
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (colons, commas)
}
