//! This is the seat of someone elsewhere, live or by link. The log decides, and the game on screen follows it.

mod correspondence;
mod following;
mod live;
mod lockstep_remote;
mod lockstep_seat;
mod lockstep_words;
mod opening;
mod remote;
mod words;

pub use lockstep_seat::LockstepSeat;

use super::{Invitation, Log, Protocol, Role, SeatAction, seat_store};
use arcade_core::link;
use arcade_core::text::Text;
use arcade_core::{Scope, Seat, Seating, Settings};
use correspondence::Correspondence;
use game_api::{Presence, Remote, Site};
use live::{Connection, Live};

enum Channel {
    /// The seat waits for the service, to join this game or to make a new one.
    Opening(Option<Invitation>),
    Live(Box<Live>),
    ByLink(Box<Correspondence>),
    /// The game on screen came from the library, and its table has gone on to a rematch or is no longer kept.
    Past(Seating),
    Failed(Text),
}

/// An `Origin` says where the game came from.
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
    /// The list is empty until the site's configuration has come.
    brokers: Vec<String>,
    /// The site's configuration has to wait for a network.
    is_offline: bool,
    /// `notice` says why a game that was to be live is played by link.
    notice: Option<Text>,
    /// These hold what was last stored, and the log that was last shown.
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

    /// Gives what this device's player would ask for, to take back their last step.
    fn take_back(&self) -> Option<SeatAction> {
        self.log()?.take_back(self.role()?).map(SeatAction::Ask)
    }

    fn is_past(&self) -> bool {
        matches!(self.channel, Channel::Past(_))
    }

    /// Gives the log of a new game on the terms in `settings`.
    fn fresh_log(&self, settings: &Settings) -> Option<Log> {
        Log::new(self.protocol, self.protocol.spec.latest_version(), settings, "")
    }

    /// Gives the address of the online mode on the terms in `settings`, with the side or without.
    fn address(&self, settings: &Settings, with_side: bool) -> String {
        let mut parameters = settings.parameters(&[Scope::Rules]);
        parameters.retain(|(name, _)| with_side || Some(name.as_str()) != self.protocol.side_setting());
        link::to_game(self.protocol.spec.name, &parameters)
    }

    fn hosting_key(&self, settings: &Settings) -> String {
        seat_store::hosting_key(self.protocol, settings, &self.site.id)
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
