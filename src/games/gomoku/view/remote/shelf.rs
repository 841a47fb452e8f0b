//! What online games keep in storage.

use crate::stage::{Request, Requests, Scene};

/// The keys of the kept seats, the oldest first.
const INDEX_KEY: &str = "gomoku:seats";
const MOST_KEPT: usize = 100;

/// Where a seat is kept: `game` is the host's id or a letter's name, and `seat` tells the two players apart.
pub fn key(game: &str, seat: &str) -> String {
    format!("gomoku:seat:{game}:{seat}")
}

pub fn keep(key: String, value: Option<String>, scene: &Scene, out: &mut Requests) {
    if scene.storage.get(&key) == value {
        return;
    }
    let index = scene.storage.get(INDEX_KEY).unwrap_or_default();
    let mut keys: Vec<&str> = index.split(' ').filter(|own| !own.is_empty() && *own != key).collect();
    keys.extend(value.is_some().then_some(key.as_str()));
    let (dropped, kept) = keys.split_at(keys.len().saturating_sub(MOST_KEPT));
    out.extend(dropped.iter().map(|&key| Request::Store { key: key.into(), value: None }));
    out.extend([Request::Store { key: INDEX_KEY.into(), value: Some(kept.join(" ")) }, Request::Store { key, value }]);
}

/// Where the fragment of the unfinished game hosted at this address is kept, for a frame that loses its fragment.
pub fn hosting_key(scene: &Scene) -> String {
    ["gomoku:hosting", scene.settings.text("size"), scene.settings.text("rule"), scene.settings.text("side")].join(":")
}
