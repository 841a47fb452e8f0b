//! What a view or a remote seat asks of the shell. Requests are carried out in order, once it has returned.

use super::{Command, OnlineRequest, Service, Sound};
use arcade_core::study::Change;
use arcade_core::text::Text;
use arcade_core::{Action, DataFile, Session};

pub type Requests = Vec<Request>;

pub enum Request {
    /// This is an action of this device's seat. It is followed by `Animation::observe` or `Controller::refused`.
    Act(Action),
    /// The study under review or its cursor changes. The view hears of that as it hears of an action.
    Revise(Change),
    /// This brings the game on screen to this state, which the players have agreed on elsewhere.
    Follow(Box<Session>),
    /// This acts as if a control had been used.
    Command(Command),
    /// The player has asked the computer for a hint, so the game is not wholly their own.
    Hinted,
    /// The actions that follow were chosen by pointing, so the game has bests of its own.
    Tapped,
    Sound(Sound),
    /// The time is in milliseconds.
    Vibrate(u16),
    /// These words are for screen readers alone.
    Announce(Text),
    /// These words are shown for a moment, and announced.
    Notify(Text),
    /// Has a data file fetched that the game could start without. The view is updated once it has come.
    Fetch(&'static DataFile),
    Online(OnlineRequest),
    /// This stops a service, and drops the replies under way. Leaving or restarting the game stops them all.
    HangUp(Service),
    /// This rewrites the address's fragment without leaving the game.
    SetFragment(String),
    Download {
        name: String,
        text: String,
    },
    /// This keeps a value, or with `None` removes it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// This moves the seat under this key to the archive. It is still found whenever an online game is open.
    Shelve(String),
}

impl Request {
    pub fn open(link: String) -> Self {
        Self::Command(Command::Open { link })
    }
}
