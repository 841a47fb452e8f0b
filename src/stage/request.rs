//! What a view asks of the shell. Requests are carried out in order, once the view has returned.

use super::Sound;
use crate::sim::{Action, Session};
use crate::text::Text;

pub type Requests = Vec<Request>;

pub enum Request {
    /// Followed by `View::observe` or `View::refused`.
    Act(Action),
    /// Puts another session of the same game in this one's place, and keeps the view.
    Replace(Box<Session>),
    Sound(Sound),
    /// Milliseconds.
    Vibrate(u16),
    /// For screen readers alone.
    Announce(Text),
    /// Shown for a moment, and announced.
    Notify(Text),
    /// Sends text to a service of the host (`web/services`), starting it if need be. It answers to `View::reply`.
    Call {
        service: &'static str,
        message: String,
    },
    /// Stops a service, and drops the replies under way. Leaving or restarting the game stops them all.
    HangUp {
        service: &'static str,
    },
    /// Goes to a link of the arcade, `?query#fragment`, as a new entry of the history.
    Open(String),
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
}
