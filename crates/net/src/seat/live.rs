//! `Live` joins the protocol to the host's service, which signs, encrypts and connects.

use crate::seat_store::{self, LiveSeat};
use crate::{Invitation, Log, Peer, Protocol, Role};
use game_api::{BrokerRefusal, OnlineReply, OnlineRequest, Request, Requests, Scene};

/// A tab on standby tries this often to get the key of a seat that is silent.
const CLAIM_EVERY_MS: f64 = 5000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Trying,
    Made,
    Lost(Option<BrokerRefusal>),
}

/// This browser has a seat in the game, and another of its tabs holds the key. Until that lets go, this tab only
/// watches, so that nobody takes their own friend's seat unawares.
struct Standby {
    role: Role,
    claim_at: f64,
}

pub struct Live {
    pub invitation: Invitation,
    pub peer: Peer,
    pub connection: Connection,
    standby: Option<Standby>,
    protocol: &'static Protocol,
    pub id: String,
    /// `key` is the signing key, which only the service can read.
    key: String,
}

fn role_of(seat: &LiveSeat, invitation: &Invitation) -> Role {
    if seat.id == invitation.host { Role::Host } else { Role::Guest }
}

impl Live {
    /// `id` names the signing `key`. If that is the host's and nothing is kept, the game is `fresh`.
    pub fn new(
        protocol: &'static Protocol,
        invitation: Invitation,
        id: &str,
        key: &str,
        fresh: &Log,
        scene: &Scene,
    ) -> Self {
        let seats = seat_store::live_seats(protocol, &invitation.host, scene);
        let (saved, standby) = match (seats.iter().find(|seat| seat.id == id), seats.first()) {
            (Some(seat), _) => (seat.saved.as_str(), None),
            _ if id == invitation.host => (fresh.text(), None),
            (None, Some(other)) => {
                (other.log(), Some(Standby { role: role_of(other, &invitation), claim_at: scene.now + CLAIM_EVERY_MS }))
            }
            (None, None) => ("", None),
        };
        let peer = Peer::new(protocol, id, &invitation.host, saved);
        Self { invitation, peer, connection: Connection::Trying, standby, protocol, id: id.into(), key: key.into() }
    }

    /// Gives the role that another tab of this browser holds, while this one stands by.
    pub fn role_elsewhere(&self) -> Option<Role> {
        self.standby.as_ref().map(|standby| standby.role)
    }

    /// Tells whether it is time to join again, in the hope that the other tab has closed.
    pub fn should_claim_seat(&mut self, scene: &Scene) -> bool {
        let Some(standby) = &mut self.standby else { return false };
        // This browser may hold both seats.
        let is_silent = |seat: &LiveSeat| !self.peer.is_present(role_of(seat, &self.invitation));
        let is_due = scene.now >= standby.claim_at
            && seat_store::live_seats(self.protocol, &self.invitation.host, scene).iter().any(is_silent);
        if is_due {
            standby.claim_at = scene.now + CLAIM_EVERY_MS;
        }
        is_due
    }

    /// Goes on with the key that joining again has brought. The result is false if the tab still stands by.
    pub fn sign_as(&mut self, id: &str, key: &str, scene: &Scene) -> bool {
        (self.id, self.key) = (id.into(), key.into());
        let seats = seat_store::live_seats(self.protocol, &self.invitation.host, scene);
        let kept = seats.iter().find(|seat| seat.id == id);
        let is_free = kept.is_some() || seats.is_empty() || self.standby.is_none();
        if is_free {
            self.leave_standby(kept);
        }
        is_free
    }

    /// Asks for the guest's seat, although another tab of this browser is the host.
    pub fn knock(&mut self) {
        if self.standby.is_some() {
            self.leave_standby(None);
        }
    }

    fn leave_standby(&mut self, seat: Option<&LiveSeat>) {
        self.peer = Peer::new(self.protocol, &self.id, &self.invitation.host, seat.map_or("", |seat| &seat.saved));
        self.standby = None;
    }

    pub fn hear(&mut self, reply: &OnlineReply, scene: &Scene) {
        self.peer.advance_to(scene.now as u64);
        match reply {
            OnlineReply::Connected => {
                self.connection = Connection::Made;
                self.peer.connected();
            }
            OnlineReply::Disconnected => self.connection = Connection::Lost(None),
            OnlineReply::Refused(refusal) => self.connection = Connection::Lost(Some(*refusal)),
            OnlineReply::Packet { text } => self.peer.receive(text),
            _ => {}
        }
    }

    /// Nothing is sent before it is stored, so that a reload never contradicts what the other seat has heard.
    pub fn keep(&self, scene: &Scene, out: &mut Requests) {
        let is_watching = self.standby.is_some() || (self.peer.log().is_some() && self.peer.role().is_none());
        let value = (!is_watching).then(|| [&self.key, " ", &self.peer.saved()].concat());
        let key = seat_store::key(self.protocol, &self.invitation.host, &self.id);
        seat_store::keep(self.protocol, key, value, scene, out);
    }

    pub fn speak(&mut self, out: &mut Requests) {
        let may_speak = self.connection == Connection::Made && self.standby.is_none();
        if let Some(text) = may_speak.then(|| self.peer.outgoing()).flatten() {
            out.push(Request::Online(OnlineRequest::Publish { text }));
        }
    }
}
