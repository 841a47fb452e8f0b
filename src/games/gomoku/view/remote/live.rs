//! A live game: the link between the protocol and the host's service, which signs, encrypts and connects.
//! `web/services/online/online.ts` lists the words that pass between them.

use super::shelf;
use crate::games::gomoku::online::{Invitation, Log, Packet, Peer};
use crate::stage::{Request, Requests, Scene};

pub const SERVICE: &str = "online";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Trying,
    Made,
    Lost,
}

pub struct Live {
    pub invitation: Invitation,
    pub peer: Peer,
    pub connection: Connection,
    id: String,
    /// The signing key, which only the service can read.
    key: String,
}

/// Asks the service for a new game, or to join one with the first kept key that no other tab is using.
pub fn open(invitation: Option<&Invitation>, scene: &Scene, out: &mut Requests) {
    let mut words = vec![String::from("open")];
    if let Some(Invitation { secret, host }) = invitation {
        words.push(secret.clone());
        let prefix = shelf::key(host, "");
        for name in scene.storage.keys().iter().filter(|name| name.starts_with(&prefix)) {
            let value = scene.storage.get(name).unwrap_or_default();
            let Some((key, saved)) = value.split_once(' ') else { continue };
            // A key that has only knocked may never get the seat.
            words.insert(if saved == Packet::KNOCK { words.len() } else { 2 }, key.into());
        }
    }
    out.push(Request::Call { service: SERVICE, message: words.join(" ") });
}

impl Live {
    /// From the service's `SECRET ID KEY`. Without an invitation this browser is the host of the game in `fresh`.
    pub fn new(identity: &str, invitation: Option<Invitation>, fresh: &Log, scene: &Scene) -> Option<Self> {
        let mut words = identity.split(' ').map(String::from);
        let (secret, id, key) = (words.next()?, words.next()?, words.next()?);
        let invitation = invitation.unwrap_or(Invitation { secret, host: id.clone() });
        let kept = scene.storage.get(&shelf::key(&invitation.host, &id)).unwrap_or_default();
        let blank = if id == invitation.host { fresh.text() } else { "" };
        let peer = Peer::new(&id, &invitation.host, kept.split_once(' ').map_or(blank, |(_, saved)| saved));
        Some(Self { invitation, peer, connection: Connection::Trying, id, key })
    }

    /// Takes `EVENT TIME`, and for a packet its text.
    pub fn hear(&mut self, event: &str, rest: &str) {
        let (time, text) = rest.split_once(' ').unwrap_or((rest, ""));
        self.peer.advance_to(time.parse().unwrap_or_default());
        match event {
            "connected" => {
                self.connection = Connection::Made;
                self.peer.connected();
            }
            "disconnected" => self.connection = Connection::Lost,
            "packet" => self.peer.receive(text),
            _ => {}
        }
    }

    /// Nothing is sent before it is stored, so that a reload never contradicts what the other seat has heard.
    pub fn keep(&self, scene: &Scene, out: &mut Requests) {
        let is_watching = self.peer.log().is_some() && self.peer.seat().is_none();
        let value = (!is_watching).then(|| [&self.key, " ", &self.peer.saved()].concat());
        shelf::keep(shelf::key(&self.invitation.host, &self.id), value, scene, out);
    }

    pub fn speak(&mut self, out: &mut Requests) {
        if let Some(text) = (self.connection == Connection::Made).then(|| self.peer.outgoing()).flatten() {
            out.push(Request::Call { service: SERVICE, message: ["send ", &text].concat() });
        }
    }
}
