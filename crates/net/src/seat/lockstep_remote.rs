//! The shell drives a seat of a match in real time through these inputs and commands.

use super::{LockstepSeat, lockstep_words};
use crate::SeatError;
use crate::lockstep::LockstepMatch;
use arcade_core::text::Text;
use arcade_core::{Forfeit, Seating};
use game_api::{Control, Lockstep, OnlineReply, Presence, Remote, RemoteInput, Requests, Scene, SeatCommand, Sheet};

impl Remote for LockstepSeat {
    fn handle(&mut self, input: RemoteInput, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let (is_over, may_free_seat) = (self.is_over(), self.may_free_seat());
        match (&input, &mut self.current) {
            (&RemoteInput::Settle { is_in_sight }, _) => {
                self.is_in_sight = is_in_sight;
                self.speak(scene, out);
                if std::mem::replace(&mut self.was_over, is_over) != is_over {
                    self.lobby.set_hosted(!is_over, scene, out);
                }
                return Ok(());
            }
            (RemoteInput::Command(SeatCommand::Resign), Some(current)) => {
                current.end(Forfeit::Resigned);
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
        self.current.as_ref().is_none_or(LockstepMatch::is_held)
    }

    fn may_change_terms(&self) -> bool {
        self.lobby.may_change_terms()
    }

    fn identity(&self) -> Option<String> {
        self.lobby.identity()
    }

    fn status(&self, plain: Text) -> Text {
        lockstep_words::status(self, plain)
    }

    fn tools(&self) -> Vec<Control> {
        lockstep_words::tools(self)
    }

    fn sheet(&self) -> Option<Sheet> {
        lockstep_words::sheet(self)
    }

    fn lockstep(&mut self) -> Option<&mut dyn Lockstep> {
        Some(self.current.as_mut()?)
    }
}
