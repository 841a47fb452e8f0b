//! The shell's own dialogs, and what each remembers while it is open.

use super::library::Store;
use arcade_core::Session;
use arcade_core::link;
use game_api::{Game, Group, Preference, Question};

pub enum Dialog {
    More,
    Modes(&'static Game, Option<Group>),
    Authors,
    Help,
    Settings,
    Advanced,
    Pad,
    /// It holds the button that is waiting for its new key.
    Keys(Option<String>),
    Share(Box<Shared>),
    /// One of the menu's tools, which the `Home` remembers.
    Home,
    Question(Box<Asked>),
}

/// A draft, or a game's replay.
pub struct Shared {
    pub link: String,
    pub session: Option<Session>,
    /// Only a game of the player's own takes their name.
    pub is_own: bool,
}

impl Shared {
    pub fn link(&self, store: &Store) -> String {
        match store.preference(Preference::Name) {
            name if self.is_own && !name.is_empty() => [&self.link, &*link::name_after_record(&name)].concat(),
            _ => self.link.clone(),
        }
    }
}

/// A question that waits for its answer.
pub struct Asked {
    pub question: Question,
    /// What the button that asked would have sent.
    pub value: String,
    /// The dialog that held that button. It comes back after either answer.
    pub under: Option<Dialog>,
}
