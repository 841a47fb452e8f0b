//! Online games keep their seats in storage. Each key starts with the game's name.

use super::{Packet, Protocol};
use arcade_core::Settings;
use game_api::{Request, Requests, Scene};

/// Older seats move to the archive, since `localStorage` is small.
const MOST_AT_HAND: usize = 20;

/// Gives the key of a seat. `table` is the host's id or the name of a game by link, and `seat` tells its players apart.
pub fn key(protocol: &Protocol, table: &str, seat: &str) -> String {
    format!("{}{table}:{seat}", prefix(protocol.spec.name))
}

/// Gives the start that the keys of a game's seats share.
pub fn prefix(game: &str) -> String {
    [game, ":seat:"].concat()
}

/// A live seat is `KEY LOG SEAL`, while one by link is its log alone.
pub fn holds_signing_key(key: &str, value: &str) -> bool {
    key.split(':').nth(1) == Some("seat") && value.contains(' ')
}

pub fn is_hosting_key(key: &str) -> bool {
    key.split(':').nth(1) == Some("hosting")
}

/// Keeps or removes a seat, and lists it last in `GAME:seats`.
pub fn keep(protocol: &Protocol, key: String, value: Option<String>, scene: &Scene, out: &mut Requests) {
    if scene.storage.get(&key) == value {
        return;
    }
    let index_key = [protocol.spec.name, ":seats"].concat();
    let index = scene.storage.get(&index_key).unwrap_or_default();
    let mut keys: Vec<&str> = index.split(' ').filter(|listed| !listed.is_empty() && *listed != key).collect();
    keys.extend(value.is_some().then_some(key.as_str()));
    let (older, kept) = keys.split_at(keys.len().saturating_sub(MOST_AT_HAND));
    out.extend(older.iter().map(|&key| Request::Shelve(key.into())));
    out.extend([Request::Store { key: index_key, value: Some(kept.join(" ")) }, Request::Store { key, value }]);
}

/// A `LiveSeat` is what this browser keeps of a live game, for each key that it has signed with.
pub struct LiveSeat {
    pub id: String,
    pub key: String,
    /// This text comes from `Peer::saved`.
    pub saved: String,
}

impl LiveSeat {
    pub fn log(&self) -> &str {
        self.saved.split(' ').next().unwrap_or_default()
    }
}

/// Gives this browser's seats in the game of `host`: the host's first, and last those that have only knocked.
pub fn live_seats(protocol: &Protocol, host: &str, scene: &Scene) -> Vec<LiveSeat> {
    let (prefix, mut seats) = (key(protocol, host, ""), Vec::new());
    let rank = |seat: &LiveSeat| (seat.id != host, seat.saved == Packet::KNOCK);
    for name in scene.storage.keys(&prefix) {
        let Some(id) = name.strip_prefix(&prefix) else { continue };
        let value = scene.storage.get(&name).unwrap_or_default();
        let Some((key, saved)) = value.split_once(' ') else { continue };
        let seat = LiveSeat { id: id.into(), key: key.into(), saved: saved.into() };
        seats.insert(seats.partition_point(|other| rank(other) <= rank(&seat)), seat);
    }
    seats
}

/// Gives Version 1's form of the `hosting_key`, which all embeds with the same terms shared.
fn shared_hosting_key(protocol: &Protocol, settings: &Settings) -> String {
    let terms = [protocol.values(settings), protocol.later_values(settings)].concat();
    format!("{}:hosting:{}", protocol.spec.name, terms.join(":"))
}

/// Gives the key where the fragment of the unfinished game hosted at an address is kept, for an iframe that loses its
/// fragment.
pub fn hosting_key(protocol: &Protocol, settings: &Settings, id: &str) -> String {
    [&shared_hosting_key(protocol, settings), ":", id].concat()
}

/// Gives the fragment under the `hosting_key`. A game of version 1 goes to the first address that asks for it.
pub fn hosted(protocol: &Protocol, id: &str, scene: &Scene, out: &mut Requests) -> Option<String> {
    let (key, shared) = (hosting_key(protocol, scene.settings, id), shared_hosting_key(protocol, scene.settings));
    scene.storage.get(&key).or_else(|| {
        let fragment = scene.storage.get(&shared)?;
        out.extend([
            Request::Store { key, value: Some(fragment.clone()) },
            Request::Store { key: shared, value: None },
        ]);
        Some(fragment)
    })
}

/// Tells whether one kept seat has seen all that another has, and more. A live seat is `KEY LOG SEAL`, and one by link
/// is its log alone.
pub fn is_further(seat: &str, than: &str) -> bool {
    let [log, earlier] = [seat, than].map(|value| value.split(' ').nth(1).unwrap_or(value));
    // A log whose guest's seat is free ends in two dots, between which the guest's id will stand.
    log.len() > earlier.len() && (earlier == Packet::KNOCK || log.starts_with(earlier.trim_end_matches('.')))
}
