//! The shell drives a seat of a game in turns through these inputs and commands.

use super::{Channel, Origin, PeerSeat, words};
use crate::{Log, Offer, Role, SeatAction, SeatError};
use arcade_core::text::Text;
use arcade_core::{Holder, Seat, Seating, Settings};
use game_api::{Control, Presence, Remote, RemoteInput, Request, Requests, Scene, SeatCommand, Sheet};

impl PeerSeat {
    fn act(&mut self, action: SeatAction, scene: &Scene) -> Result<(), SeatError> {
        match &mut self.channel {
            Channel::Live(live) => live.peer.act(action),
            Channel::ByLink(game) => game.act(action, scene).map(|()| self.shows_sheet = game.awaits_friend()),
            _ => Err(SeatError::NotNow),
        }
    }

    fn command(&mut self, command: SeatCommand, scene: &Scene, out: &mut Requests) -> Result<(), SeatError> {
        match (command, &mut self.channel) {
            (SeatCommand::Resign, _) => self.act(SeatAction::Resign, scene)?,
            (SeatCommand::TakeBack, _) => self.act(self.take_back().ok_or(SeatError::NotNow)?, scene)?,
            (SeatCommand::Draw, _) => self.act(SeatAction::Ask(Offer::Draw), scene)?,
            (SeatCommand::Rematch, _) => self.act(SeatAction::Ask(Offer::Rematch), scene)?,
            (SeatCommand::Decline, _) => self.act(SeatAction::Decline, scene)?,
            (SeatCommand::Agree, _) => {
                let (_, offer) = self.log().and_then(Log::offer).ok_or(SeatError::NotNow)?;
                self.act(SeatAction::Agree(offer), scene)?;
            }
            (SeatCommand::TakeSeat, Channel::Live(live)) => {
                live.knock();
                self.shows_sheet = false;
            }
            (SeatCommand::FreeSeat, Channel::Live(live)) => live.peer.free_seat()?,
            (SeatCommand::TakeSeat | SeatCommand::FreeSeat, _) => return Err(SeatError::NotNow),
            (SeatCommand::Retry, _) => self.restart(scene, out),
            (SeatCommand::Link, _) => self.shows_sheet = true,
            // This makes a new entry of the history, so that Back returns to this game.
            (SeatCommand::NewGame, _) => out.extend([
                Request::Store { key: self.hosting_key(scene.settings), value: None },
                Request::open(self.address(scene.settings, true)),
            ]),
        }
        Ok(())
    }

    /// A live invitation stays good, since its guest takes the terms from the host's log. Any other game starts afresh.
    fn change_terms(&mut self, settings: &Settings, scene: &Scene, out: &mut Requests) {
        self.set_hosted(false, scene, out);
        match (self.fresh_log(settings), &mut self.channel) {
            (Some(log), Channel::Live(live)) => {
                live.peer.reopen(log);
                live.keep(scene, out);
            }
            _ => out.push(Request::SetFragment(String::new())),
        }
    }
}

impl Remote for PeerSeat {
    fn handle(&mut self, input: RemoteInput, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let mut outcome = Ok(());
        match input {
            RemoteInput::Open(site) => {
                self.site = site;
                self.open(scene, out);
            }
            RemoteInput::Reply(reply) => self.hear(reply, scene, out),
            RemoteInput::Failure(reason) => self.hear_failure(reason, scene, out),
            RemoteInput::Act(action) => outcome = self.act(SeatAction::Move(action), scene),
            RemoteInput::Command(command) => outcome = self.command(command, scene, out),
            RemoteInput::Import(text) => outcome = self.import(text, scene, out),
            RemoteInput::CloseSheet => self.shows_sheet = false,
            RemoteInput::Settle { .. } => return Ok(()),
            // The page is about to leave this address, so there is nothing to show.
            RemoteInput::Terms(settings) => {
                self.change_terms(settings, scene, out);
                return Ok(());
            }
        }
        self.settle(scene, out);
        Ok(outcome?)
    }

    fn seating(&self) -> Seating {
        match self.channel {
            Channel::Past(seating) => seating,
            _ => self.own_seat().map_or(Seating::all(Holder::Peer), |seat| Seating::new(seat, Some(Holder::Peer))),
        }
    }

    fn presence(&self) -> [Option<Presence>; 2] {
        Seat::BOTH.map(|seat| self.presence_of(self.log()?.role(seat)))
    }

    fn is_waiting(&self) -> bool {
        self.log().is_none_or(|log| log.guest().is_empty())
    }

    fn may_change_terms(&self) -> bool {
        match &self.channel {
            Channel::Live(live) => self.is_waiting() && live.peer.role() == Some(Role::Host),
            Channel::ByLink(game) => game.role == Role::Host && game.log.text() == game.log.terms(),
            Channel::Past(_) => false,
            Channel::Opening(_) | Channel::Failed(_) => self.origin == Origin::New && self.shown.is_none(),
        }
    }

    fn identity(&self) -> Option<String> {
        let log = self.log()?;
        Some(format!("{} {} {}", log.terms(), log.round(), self.role()? as u8))
    }

    fn status(&self, plain: Text) -> Text {
        words::status(self, plain)
    }

    fn tools(&self) -> Vec<Control> {
        words::tools(self)
    }

    fn sheet(&self) -> Option<Sheet> {
        words::sheet(self, true)
    }
}
