//! This module reads invitations, and the packets that the host has decrypted and whose signatures it has checked.

use super::id::{ID_LENGTH, fragment_value, is_id};
use crate::SeatError;

/// This limit is above the longest log with both its seals.
pub const MAX_PACKET_BYTES: usize = 9000;

/// A `Seal` is a seat's signature over the start of a log: `ID.LENGTH.BEAT.PROOF`. The proof means something only to
/// the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    pub text: String,
    pub id: String,
    pub length: usize,
    /// The beat grows with every seal that a seat makes, so that a replayed one is no sign of life.
    pub beat: u64,
}

impl Seal {
    pub fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('.');
        let id = fields.next().filter(|id| is_id(id))?.into();
        let length = fields.next()?.parse::<u32>().ok()? as usize;
        Some(Self { text: text.into(), id, length, beat: fields.next()?.parse().ok()? })
    }
}

/// A packet is `LOG SEAL SEAL`. It has the sender's seal over all of the log, and the latest that it has from the other
/// seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet<'a> {
    pub log: &'a str,
    pub sender: Seal,
    pub relayed: Option<Seal>,
}

impl<'a> Packet<'a> {
    /// Someone who has no log yet sends this in place of one, to ask for the guest's seat.
    pub const KNOCK: &'static str = "-";

    pub fn parse(text: &'a str) -> Option<Self> {
        let mut words = Some(text).filter(|text| text.len() <= MAX_PACKET_BYTES)?.split(' ');
        let log = words.next()?;
        let sender = Seal::parse(words.next()?).filter(|seal| seal.length == log.len())?;
        let relayed = match words.next() {
            Some(word) => Some(Seal::parse(word).filter(|seal| seal.length <= log.len())?),
            None => None,
        };
        words.next().is_none().then_some(Self { log, sender, relayed })
    }

    pub fn seal_of(&self, id: &str) -> Option<&Seal> {
        [Some(&self.sender), self.relayed.as_ref()].into_iter().flatten().find(|seal| seal.id == id)
    }
}

/// An `Invitation` is the fragment `join=SECRET.HOST`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub secret: String,
    /// `host` is the id of the host's key.
    pub host: String,
}

impl Invitation {
    /// Reads a link or its fragment. The result is `None` if it is no invitation at all.
    pub fn parse(link: &str) -> Option<Result<Self, SeatError>> {
        let value = fragment_value(link, "join")?;
        // Both parts have a fixed width, so whatever follows them is the message around the link.
        let parts = value.get(..2 * ID_LENGTH + 1).and_then(|both| both.split_once('.'));
        let parts = parts.filter(|(secret, host)| is_id(secret) && is_id(host));
        let invitation = parts.map(|(secret, host)| Self { secret: secret.into(), host: host.into() });
        Some(invitation.ok_or(SeatError::DamagedLink))
    }

    /// Tells whether one `name=value` of a fragment is an invitation, or holds one as the way back from a review does.
    pub fn is_in(pair: &str) -> bool {
        let holds = |(name, value): &(String, String)| name == "join" || value.starts_with("join=");
        arcade_core::link::parse_query(pair).iter().any(holds)
    }

    pub fn fragment(&self) -> String {
        format!("join={}.{}", self.secret, self.host)
    }
}
