//! This is the seat of someone elsewhere in a match in real time. A `PeerSeat` settles who plays whom, and a
//! `LockstepMatch` plays.

use super::live::Connection;
use super::{Channel, PeerSeat};
use crate::lockstep::LockstepMatch;
use crate::{RealTime, seat_store};
use arcade_core::Seat;
use game_api::{OnlineRequest, Request, Requests, Scene};

pub struct LockstepSeat {
    pub(super) game: &'static RealTime,
    pub(super) lobby: PeerSeat,
    pub(super) current: Option<LockstepMatch>,
    /// A match is known by the log's terms, its round, and this device's seat.
    table: Option<(String, u32, Option<Seat>)>,
    pub(super) was_over: bool,
    pub(super) is_in_sight: bool,
}

impl LockstepSeat {
    pub fn new(game: &'static RealTime) -> Self {
        Self {
            game,
            lobby: PeerSeat::new(&game.protocol),
            current: None,
            table: None,
            was_over: false,
            is_in_sight: true,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.current.as_ref().is_some_and(LockstepMatch::is_over)
    }

    /// Until the guest has played, they may be the wrong one.
    pub(super) fn may_free_seat(&self) -> bool {
        self.current.as_ref().is_none_or(|current| current.stream(Seat::Second).tick == 0)
    }

    /// The streams are kept beside the seat. A watcher keeps none.
    fn storage_key(&self) -> Option<String> {
        let live = self.lobby.live().filter(|live| live.peer.role().is_some())?;
        let name = [&live.id, ".", self.lobby.log()?.guest()].concat();
        Some(seat_store::key(&self.game.protocol, &live.invitation.host, &name))
    }

    /// Starts the match that the log calls for, if it is another than this.
    pub(super) fn follow_lobby(&mut self, scene: &Scene) {
        let (log, seat) = (self.lobby.log().filter(|log| !log.guest().is_empty()), self.lobby.own_seat());
        let table = log.map(|log| (log.terms().to_string(), log.round(), seat));
        if table != self.table {
            let saved = self.storage_key().and_then(|key| scene.storage.get(&key)).unwrap_or_default();
            self.current = log.map(|log| LockstepMatch::new(self.game, log.game().clone(), log.round(), seat, &saved));
            self.table = table;
        }
    }

    pub(super) fn hear(&mut self, signer: Option<&str>, beat: u64, data: &str) {
        let (Channel::Live(live), Some(current)) = (&mut self.lobby.channel, &mut self.current) else { return };
        let role = signer.and_then(|id| live.peer.role_of(id));
        let seat = role.zip(live.peer.log()).map(|(role, log)| log.seat(role));
        match (current.receive(seat, beat, data), role) {
            (true, Some(role)) => live.peer.hear_play(role),
            // Whoever sent it may lack this seat's seal, and without that cannot check its messages.
            (_, None) => live.peer.answer(),
            _ => {}
        }
    }

    pub(super) fn speak(&mut self, scene: &Scene, out: &mut Requests) {
        let is_connected = self.lobby.live().is_some_and(|live| live.connection == Connection::Made);
        let Some(current) = &mut self.current else { return };
        current.attend(scene.now as u64, self.is_in_sight, is_connected);
        // The match is stored without a connection too, so that a reload then loses nothing.
        let Some(data) = current.outgoing() else { return };
        if let Some((key, current)) = self.storage_key().zip(self.current.as_ref()) {
            seat_store::keep(&self.game.protocol, key, Some(current.saved()), scene, out);
        }
        out.extend(is_connected.then_some(Request::Online(OnlineRequest::Stream { data })));
    }
}
