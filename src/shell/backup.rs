//! All saved data as one file.

use super::best::Best;
use super::store::Store;
use crate::link;
use crate::sim::Settings;
use crate::stage::Game;
use crate::text::Text;
use jzon::{JsonValue, object};

const FORMAT: &str = "pocket-arcade-data";
const VERSION: u32 = 1;
const MAX_ENTRIES: usize = 20_000;

pub fn export(store: &Store) -> String {
    let mut entries = JsonValue::new_object();
    for key in store.storage().keys() {
        entries[key.as_str()] = store.get(&key).into();
    }
    object! { format: FORMAT, version: VERSION, entries: entries }.dump()
}

/// Merges a file into the store: the better of two best results stands, and a save that is replaced is set
/// aside. A file with any fault changes nothing.
pub fn import(games: &[&'static Game], store: &mut Store, text: &str) -> Result<(), Text> {
    // Each entry has a colon after its key, so this bounds the parser's work before it starts.
    if text.matches("\":").count() > MAX_ENTRIES || text.matches([',', '[']).count() > 50 * MAX_ENTRIES {
        return Err(Text::key("data.too_many").arg(MAX_ENTRIES));
    }
    let file = jzon::parse(text).map_err(|_| Text::key("data.damaged"))?;
    if file["format"] != FORMAT {
        return Err(Text::key("data.foreign"));
    }
    if file["version"].as_u32().is_some_and(|version| version > VERSION) {
        return Err(Text::key("data.newer"));
    }
    let entries = &file["entries"];
    if file["version"] != VERSION || !entries.is_object() || !entries.entries().all(|(_, value)| value.is_string()) {
        return Err(Text::key("data.damaged"));
    }
    for (key, value) in entries.entries() {
        let value = value.as_str().unwrap_or_default();
        let (kind, rules) = key.split_once(':').unwrap_or((key, ""));
        match (kind, matches!(kind, "best" | "replay").then(|| best_under(games, rules)).flatten()) {
            ("best", Some(best)) => {
                let replay = entries[format!("replay:{rules}")].as_str();
                let _ = value.parse().map(|value| best.offer(value, replay, store));
            }
            ("replay", Some(_)) | ("version", _) => {}
            ("preference" | "settings" | "keys", _) => {
                store.set(key, value);
            }
            _ => {
                if store.get(key).as_deref() != Some(value) && store.set_aside(key) {
                    store.set(key, value);
                }
            }
        }
    }
    Ok(())
}

fn best_under(games: &[&'static Game], rules: &str) -> Option<Best> {
    let pairs = link::parse_query(rules);
    let game = Game::find(games, Settings::given(&pairs, "game")?).ok()?;
    Some(Best::of(&Settings::parse(&game.spec, &pairs).ok()?))
}
