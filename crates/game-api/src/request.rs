//! What a view or a remote seat asks of the shell. Requests are carried out in order, once it has returned.

use super::{Command, OnlineRequest, Service, Sound};
use arcade_core::study::Change;
use arcade_core::text::Text;
use arcade_core::{Action, Session};

pub type Requests = Vec<Request>;

pub enum Request {
    /// An action of this device's seat. It is followed by `Animation::observe` or `Controller::refused`.
    Act(Action),
    /// The study under review or its cursor changes. The view hears of that as it hears of an action.
    Revise(Change),
    /// Brings the game on screen to this state, which the players have agreed on elsewhere.
    Follow(Box<Session>),
    /// As if a control had been used.
    Command(Command),
    /// The player has asked the computer for a hint, so the game is not wholly their own.
    Hinted,
    Sound(Sound),
    /// Milliseconds.
    Vibrate(u16),
    /// For screen readers alone.
    Announce(Text),
    /// Shown for a moment, and announced.
    Notify(Text),
    Online(OnlineRequest),
    /// Stops a service, and drops the replies under way. Leaving or restarting the game stops them all.
    HangUp(Service),
    /// Rewrites the address's fragment without leaving the game.
    SetFragment(String),
    Download {
        name: String,
        text: String,
    },
    /// Keeps a value, or with `None` removes it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Moves the seat under this key to the archive. It is still found whenever an online game is open.
    Shelve(String),
}

impl Request {
    pub fn open(link: String) -> Self {
        Self::Command(Command::Open { link })
    }
}
