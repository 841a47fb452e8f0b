//! The seat of someone elsewhere, live or by link. The log decides, and the game on screen follows it.

mod correspondence;
mod duel_seat;
mod duel_words;
mod following;
mod live;
mod opening;
mod words;

pub use duel_seat::DuelSeat;

use super::{Invitation, Log, Offer, Protocol, Role, SeatAction, seat_store};
use crate::SeatError;
use arcade_core::link;
use arcade_core::text::Text;
use arcade_core::{Holder, Scope, Seat, Seating, Settings};
use correspondence::Correspondence;
use game_api::{Control, Presence, Remote, RemoteInput, Request, Requests, Scene, SeatCommand, Sheet, Site};
use live::{Connection, Live};

enum Channel {
    /// Waiting for the service, to join this game or to make a new one.
    Opening(Option<Invitation>),
    Live(Box<Live>),
    ByLink(Box<Correspondence>),
    /// The game on screen came from the library, and its table has gone on to a rematch or is no longer kept.
    Past(Seating),
    Failed(Text),
}

/// Where the game came from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    New,
    /// The address named no game, and this is the unfinished one that was hosted there.
    Hosted,
    Link,
}

pub struct PeerSeat {
    protocol: &'static Protocol,
    site: Site,
    origin: Origin,
    channel: Channel,
    /// Empty until the site's configuration has come.
    brokers: Vec<String>,
    /// That configuration has to wait for a network.
    is_offline: bool,
    /// Why a game that was to be live is played by link.
    notice: Option<Text>,
    /// What was last stored, and the log that was last shown.
    stored: String,
    shown: Option<Log>,
    shows_sheet: bool,
}

impl PeerSeat {
    pub fn new(protocol: &'static Protocol) -> Self {
        Self {
            protocol,
            site: Site::default(),
            origin: Origin::New,
            channel: Channel::Opening(None),
            brokers: Vec::new(),
            is_offline: false,
            notice: None,
            stored: String::new(),
            shown: None,
            shows_sheet: false,
        }
    }

    fn live(&self) -> Option<&Live> {
        if let Channel::Live(live) = &self.channel { Some(live) } else { None }
    }

    fn log(&self) -> Option<&Log> {
        match &self.channel {
            Channel::Live(live) => live.peer.log(),
            Channel::ByLink(game) => Some(&game.log),
            _ => None,
        }
    }

    fn role(&self) -> Option<Role> {
        match &self.channel {
            Channel::Live(live) => live.peer.role(),
            Channel::ByLink(game) => Some(game.role),
            _ => None,
        }
    }

    fn own_seat(&self) -> Option<Seat> {
        Some(self.log()?.seat(self.role()?))
    }

    fn allows(&self, action: SeatAction) -> bool {
        self.log().zip(self.role()).is_some_and(|(log, role)| log.allows(role, action))
    }

    /// What this device's player would ask for, to take back their last step.
    fn take_back(&self) -> Option<SeatAction> {
        self.log()?.take_back(self.role()?).map(SeatAction::Ask)
    }

    fn is_past(&self) -> bool {
        matches!(self.channel, Channel::Past(_))
    }

    /// The log of a new game on the terms in `settings`.
    fn fresh_log(&self, settings: &Settings) -> Option<Log> {
        Log::new(self.protocol, self.protocol.spec.latest_version(), settings, "")
    }

    /// The address of the online mode on the terms in `settings`, with the side or without.
    fn address(&self, settings: &Settings, with_side: bool) -> String {
        let mut parameters = settings.parameters(&[Scope::Rules]);
        parameters.retain(|(name, _)| with_side || Some(name.as_str()) != self.protocol.side_setting());
        link::to_game(self.protocol.spec.name, &parameters)
    }

    fn hosting_key(&self, settings: &Settings) -> String {
        seat_store::hosting_key(self.protocol, settings, &self.site.id)
    }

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
            // A new entry of the history, so that Back returns to this game.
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

    fn presence_of(&self, role: Role) -> Option<Presence> {
        let live = self.live()?;
        Some(match live.connection {
            _ if role == Role::Guest && self.is_waiting() => Presence::Invited,
            Connection::Made if live.peer.is_present(role) => Presence::Connected,
            Connection::Made => Presence::Away,
            Connection::Trying | Connection::Lost(_) => Presence::Unknown,
        })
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
