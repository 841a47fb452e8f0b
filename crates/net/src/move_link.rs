//! In play by correspondence the log is in a link, which the players carry to each other themselves.

use super::id::fragment_value;
use super::{Log, Protocol, Role};
use crate::SeatError;

/// A `MoveLink` is the fragment `game=ROLE.LOG.CHECKSUM`. Nothing in it is signed, and the log's guest is the name of
/// the game.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveLink {
    /// Whoever opens the link plays this role.
    pub to: Role,
    pub log: Log,
}

/// No link has nearly this many dots, so text that is full of them is refused quickly.
const MOST_FIELDS: usize = 32;

fn checksum(body: &str) -> String {
    format!("{:08x}", arcade_core::checksum(body.as_bytes()))
}

impl MoveLink {
    /// Reads a link or its fragment. The result is `None` if it is no link of this kind.
    pub fn parse(protocol: &'static Protocol, link: &str) -> Option<Result<Self, SeatError>> {
        let value = protocol.turns.as_ref().and(fragment_value(link, "game"))?;
        // The checksum has a fixed width, so whatever follows it is the message around the link.
        let mut splits = value.match_indices('.').map(|(at, _)| (&value[..at], &value[at + 1..])).take(MOST_FIELDS);
        let whole = splits.find(|(body, rest)| rest.starts_with(&checksum(body)));
        let parsed = whole.and_then(|(body, _)| {
            let (to, log) = body.split_once('.')?;
            Some(Self { to: if to == "h" { Role::Host } else { Role::Guest }, log: Log::parse(protocol, log)? })
        });
        Some(parsed.ok_or(SeatError::DamagedLink))
    }

    pub fn fragment(&self) -> String {
        let body = [if self.to == Role::Host { "h." } else { "g." }, self.log.text()].concat();
        format!("game={body}.{}", checksum(&body))
    }

    /// Gives the log that follows from this link and the reader's `kept` one. The sender may only have added actions of
    /// theirs.
    pub fn merge(self, kept: &Log) -> Result<Log, SeatError> {
        let common = kept.common(&self.log);
        if common == self.log.text().len() {
            return Ok(kept.clone());
        }
        let is_honest = self.log.since(common).all(|(role, _)| role != self.to)
            && kept.since(common).all(|(role, _)| role == self.to)
            && common >= kept.terms().len();
        match self.to {
            _ if !is_honest => Err(SeatError::OtherHistory),
            Role::Host if common < kept.text().len() => Err(SeatError::CrossedLinks),
            _ => Ok(self.log.rebased(kept)),
        }
    }
}
