//! The decisions of online play, with no network, clock or cryptography. `docs/online.md` describes the protocol.

mod letter;
mod log;
mod packet;
mod peer;

pub use letter::Letter;
pub use log::{Deed, Log, MAX_DEEDS, Offer, Seat};
pub use packet::{Invitation, MAX_PACKET_BYTES, Packet, Seal};
pub use peer::{BEAT_MS, Peer, SILENCE_MS};

/// What a link holds after `#NAME=`, without whatever a chat program wrapped around it.
fn fragment_value<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let value = fragment.strip_prefix(name)?.strip_prefix('=')?;
    Some(value.split(|c: char| !is_id_character(c) && c != '.').next()?.trim_end_matches('.'))
}

fn is_id_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// Secrets and the names of keys are 128 bits in URL-safe Base64.
fn is_id(text: &str) -> bool {
    text.len() == 22 && text.chars().all(is_id_character)
}
