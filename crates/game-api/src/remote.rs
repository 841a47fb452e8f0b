//! A seat that is held somewhere else, as the shell sees it. A game that plays online makes a `net::PeerSeat` or a
//! `net::LockstepSeat`.

use super::{Control, OnlineReply, Presence, Requests, Scene, SeatCommand, Sheet};
use arcade_core::text::Text;
use arcade_core::{Action, Seating, Session, Settings};

/// This is the page that a seat is opened on.
#[derive(Clone, Default)]
pub struct Site {
    /// This is the address's `id`, which tells one embed from another.
    pub id: String,
    /// This is false for a local file, whose address nobody else can open.
    pub is_on_web: bool,
}

#[derive(Clone)]
pub enum RemoteInput<'a> {
    /// This follows the seat's creation.
    Open(Site),
    /// This device wants to move. The game on screen changes only through `Request::Follow`.
    Act(Action),
    Command(SeatCommand),
    /// The host has chosen other rules, and the page is about to go to their address.
    Terms(&'a Settings),
    CloseSheet,
    /// This follows every input and frame of a game with a clock.
    Settle {
        is_in_sight: bool,
    },
    /// This is pasted text, which may hold the friend's answer.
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

    /// Returns whether this device hosts a game that nobody has joined or moved in yet.
    fn may_change_terms(&self) -> bool;

    /// Tells this device's part in the game on screen from every other, across reloads. `None` for a watcher.
    fn identity(&self) -> Option<String>;

    /// `plain` is how the game stands, as a shared board would put it.
    fn status(&self, plain: Text) -> Text;

    fn tools(&self) -> Vec<Control>;

    fn sheet(&self) -> Option<Sheet>;

    /// Gives `None` in a game of turns, and before there is a match.
    fn lockstep(&mut self) -> Option<&mut dyn Lockstep> {
        None
    }
}

/// This is what `Lockstep::follow` did to the session.
pub enum Followed {
    Nothing,
    /// This is one action or tick, whose events the session holds.
    Advanced,
    /// Another state took the place of this one.
    Replaced(Box<Session>),
}

/// This moves a match in real time on, in the shell's place.
pub trait Lockstep {
    /// Takes an action of this device, or with `None` a tick of its clock. It shows at once.
    fn advance(&mut self, action: Option<Action>, session: &mut Session) -> Result<(), Text>;

    /// Takes one step towards what both sides have done. `settings` are the player's own.
    fn follow(&mut self, session: &mut Session, settings: &Settings) -> Followed;
}
