//! Online play for any game: invitations, signed logs, presence, correspondence and matches in real time. It has no
//! network, clock or cryptography of its own. `docs/online.md` describes the protocol.

pub mod config;
pub mod duel;
mod error;
mod log;
mod move_link;
mod packet;
mod peer;
mod protocol;
mod seat;
pub mod seat_store;

pub use error::{ConfigError, SeatError};
pub use log::{Log, MAX_ACTIONS, Offer, Role, SeatAction};
pub use move_link::MoveLink;
pub use packet::{Invitation, MAX_PACKET_BYTES, Packet, Seal};
pub use peer::{BEAT_MS, Peer, SILENCE_MS};
pub use protocol::{Advance, Letters, Protocol, RealTime, TurnCodes};
pub use seat::{DuelSeat, PeerSeat};

/// Secrets and the names of keys are 128 bits in URL-safe Base64.
const ID_LENGTH: usize = 22;

/// What follows `#NAME=` in a message, or `NAME=` at the start of a bare fragment. Mail wraps long lines, so white
/// space is dropped, and the words after the link may then be joined to it.
fn fragment_value(text: &str, name: &str) -> Option<String> {
    let bare = text.trim_start().strip_prefix(name).and_then(|rest| rest.strip_prefix('='));
    let value = arcade_core::link::after_mark(text, name).or(bare)?;
    Some(value.chars().filter(|c| !c.is_whitespace()).take_while(|&c| is_id_character(c) || c == '.').collect())
}

fn is_id_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.chars().all(is_id_character)
}
