//! A seat that is held somewhere else, as the shell sees it. A game that plays online makes a `net::PeerSeat` or a
//! `net::LockstepSeat`.

use super::{Control, OnlineReply, Requests, Scene, SeatCommand, Sheet};
use arcade_core::text::Text;
use arcade_core::{Action, Seating, Session, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The seat is still free.
    Invited,
    Connected,
    Away,
    /// This page has no connection itself.
    Unknown,
}

impl Presence {
    pub fn name(self) -> &'static str {
        ["invited", "connected", "away", "unknown"][self as usize]
    }
}

/// The page that a seat is opened on.
#[derive(Clone, Default)]
pub struct Site {
    /// The address's `id`, which tells one embed from another.
    pub id: String,
    /// False for a local file, whose address nobody else can open.
    pub is_on_web: bool,
}

#[derive(Clone)]
pub enum RemoteInput<'a> {
    /// Follows the seat's creation.
    Open(Site),
    /// This device wants to move. The game on screen changes only through `Request::Follow`.
    Act(Action),
    Command(SeatCommand),
    /// The host has chosen other rules, and the page is about to go to their address.
    Terms(&'a Settings),
    CloseSheet,
    /// Follows every input and frame of a game with a clock.
    Settle {
        is_in_sight: bool,
    },
    /// Pasted text, which may hold the friend's answer.
    Import(&'a str),
    Reply(&'a OnlineReply),
    Failure(Text),
}

pub trait Remote {
    fn handle(&mut self, input: RemoteInput, scene: &Scene, out: &mut Requests) -> Result<(), Text>;

    fn seating(&self) -> Seating;

    fn presence(&self) -> [Option<Presence>; 2];

    /// While this holds, a game stays `Ready`, or `Paused` if it has a clock and has begun.
    fn is_waiting(&self) -> bool;

    /// Whether this device hosts a game that nobody has joined or moved in yet.
    fn may_change_terms(&self) -> bool;

    /// Tells this device's part in the game on screen from every other, across reloads. `None` for a watcher.
    fn identity(&self) -> Option<String>;

    /// `plain` is how the game stands, as a shared board would put it.
    fn status(&self, plain: Text) -> Text;

    fn tools(&self) -> Vec<Control>;

    fn sheet(&self) -> Option<Sheet>;

    /// `None` in a game of turns, and before there is a match.
    fn lockstep(&mut self) -> Option<&mut dyn Lockstep> {
        None
    }
}

/// What `Lockstep::follow` did to the session.
pub enum Followed {
    Nothing,
    /// One action or tick, whose events the session holds.
    Advanced,
    /// Another state took the place of this one.
    Replaced(Box<Session>),
}

/// Moves a match in real time on, in the shell's place.
pub trait Lockstep {
    /// An action of this device, or with `None` a tick of its clock. It shows at once.
    fn advance(&mut self, action: Option<Action>, session: &mut Session) -> Result<(), Text>;

    /// Takes one step towards what both sides have done. `settings` are the player's own.
    fn follow(&mut self, session: &mut Session, settings: &Settings) -> Followed;
}
