//! This crate is online play for any game: invitations, signed logs, presence, correspondence and matches in real time.
//! It has no network, clock or cryptography of its own. `docs/online.md` describes the protocol.

pub mod config;
mod error;
mod id;
pub mod lockstep;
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
pub use seat::{LockstepSeat, PeerSeat};
