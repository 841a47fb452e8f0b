//! The seat of someone elsewhere in a match in real time. A `PeerSeat` settles who plays whom, and a `Duel` plays.

use super::live::Connection;
use super::{Channel, PeerSeat, duel_words};
use crate::SeatError;
use crate::duel::Duel;
use crate::{RealTime, seat_store};
use arcade_core::text::Text;
use arcade_core::{Forfeit, Seat, Seating};
use game_api::{
    Control, Lockstep, OnlineReply, OnlineRequest, Presence, Remote, RemoteInput, Request, Requests, Scene,
    SeatCommand, Sheet,
};

pub struct DuelSeat {
    pub(super) game: &'static RealTime,
    pub(super) lobby: PeerSeat,
    pub(super) duel: Option<Duel>,
    /// Whose match the duel is: the log's terms, its round, and this device's seat.
    table: Option<(String, u32, Option<Seat>)>,
    was_over: bool,
    is_in_sight: bool,
}

impl DuelSeat {
    pub fn new(game: &'static RealTime) -> Self {
        Self { game, lobby: PeerSeat::new(&game.protocol), duel: None, table: None, was_over: false, is_in_sight: true }
    }

    pub(super) fn is_over(&self) -> bool {
        self.duel.as_ref().is_some_and(Duel::is_over)
    }

    /// Until the guest has played, it may be the wrong one.
    pub(super) fn may_free_seat(&self) -> bool {
        self.duel.as_ref().is_none_or(|duel| duel.stream(Seat::Second).tick == 0)
    }

    /// Where the streams are kept, beside the seat. A watcher keeps none.
    fn storage_key(&self) -> Option<String> {
        let live = self.lobby.live().filter(|live| live.peer.role().is_some())?;
        let name = [&live.id, ".", self.lobby.log()?.guest()].concat();
        Some(seat_store::key(&self.game.protocol, &live.invitation.host, &name))
    }

    /// Starts the duel that the log calls for, if it is another than this.
    fn follow_lobby(&mut self, scene: &Scene) {
        let (log, seat) = (self.lobby.log().filter(|log| !log.guest().is_empty()), self.lobby.own_seat());
        let table = log.map(|log| (log.terms().to_string(), log.round(), seat));
        if table != self.table {
            let saved = self.storage_key().and_then(|key| scene.storage.get(&key)).unwrap_or_default();
            self.duel = log.map(|log| Duel::new(self.game, log.game().clone(), log.round(), seat, &saved));
            self.table = table;
        }
    }

    fn hear(&mut self, signer: Option<&str>, beat: u64, data: &str) {
        let (Channel::Live(live), Some(duel)) = (&mut self.lobby.channel, &mut self.duel) else { return };
        let role = signer.and_then(|id| live.peer.role_of(id));
        let seat = role.zip(live.peer.log()).map(|(role, log)| log.seat(role));
        match (duel.receive(seat, beat, data), role) {
            (true, Some(role)) => live.peer.hear_play(role),
            // Whoever sent it may lack this seat's seal, and without that cannot check its messages.
            (_, None) => live.peer.answer(),
            _ => {}
        }
    }

    fn speak(&mut self, scene: &Scene, out: &mut Requests) {
        let is_connected = self.lobby.live().is_some_and(|live| live.connection == Connection::Made);
        let Some(duel) = &mut self.duel else { return };
        duel.attend(scene.now as u64, self.is_in_sight, is_connected);
        // It is stored without a connection too, so that a reload then loses nothing.
        let Some(data) = duel.outgoing() else { return };
        if let Some((key, duel)) = self.storage_key().zip(self.duel.as_ref()) {
            seat_store::keep(&self.game.protocol, key, Some(duel.saved()), scene, out);
        }
        out.extend(is_connected.then_some(Request::Online(OnlineRequest::Stream { data })));
    }
}

impl Remote for DuelSeat {
    fn handle(&mut self, input: RemoteInput, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let (is_over, may_free_seat) = (self.is_over(), self.may_free_seat());
        match (&input, &mut self.duel) {
            (&RemoteInput::Settle { is_in_sight }, _) => {
                self.is_in_sight = is_in_sight;
                self.speak(scene, out);
                if std::mem::replace(&mut self.was_over, is_over) != is_over {
                    self.lobby.set_hosted(!is_over, scene, out);
                }
                return Ok(());
            }
            (RemoteInput::Command(SeatCommand::Resign), Some(duel)) => {
                duel.end(Forfeit::Resigned);
                self.lobby.shows_sheet = false;
                return Ok(());
            }
            (RemoteInput::Command(SeatCommand::Rematch | SeatCommand::Agree), _) if !is_over => {
                return Err(SeatError::NotNow.into());
            }
            (RemoteInput::Command(SeatCommand::FreeSeat), _) if !may_free_seat => {
                return Err(SeatError::NotNow.into());
            }
            (RemoteInput::Reply(OnlineReply::Stream { signer, beat, data }), _) => {
                self.speak(scene, out);
                self.hear(signer.as_deref(), *beat as u64, data);
            }
            _ => {}
        }
        let outcome = self.lobby.handle(input, scene, out);
        self.follow_lobby(scene);
        outcome
    }

    fn seating(&self) -> Seating {
        self.lobby.seating()
    }

    fn presence(&self) -> [Option<Presence>; 2] {
        self.lobby.presence()
    }

    fn is_waiting(&self) -> bool {
        self.duel.as_ref().is_none_or(Duel::is_held)
    }

    fn may_change_terms(&self) -> bool {
        self.lobby.may_change_terms()
    }

    fn identity(&self) -> Option<String> {
        self.lobby.identity()
    }

    fn status(&self, plain: Text) -> Text {
        duel_words::status(self, plain)
    }

    fn tools(&self) -> Vec<Control> {
        duel_words::tools(self)
    }

    fn sheet(&self) -> Option<Sheet> {
        duel_words::sheet(self)
    }

    fn lockstep(&mut self) -> Option<&mut dyn Lockstep> {
        Some(self.duel.as_mut()?)
    }
}
