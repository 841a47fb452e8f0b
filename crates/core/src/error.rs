//! These errors say why a setting, a record, an address or an action is refused. Each error becomes a `Text` where it
//! is shown.
//!
//! Shared code cannot name a game's own error types, so it holds those as their words.

use crate::text::{Message, Text};

#[derive(Clone, Debug, PartialEq, Eq, Message)]
#[message("error.setting")]
pub struct SettingError {
    pub name: Text,
    pub input: Text,
    /// This describes the values that the setting takes.
    pub accepts: Text,
}

impl SettingError {
    pub fn new(name: &str, input: &str, accepts: Text) -> Self {
        Self { name: name.into(), input: Text::quote(input), accepts }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum AttachmentError {
    #[message("attachment.missing")]
    Missing { path: Text },
    #[message("attachment.unfetched")]
    Unfetched { path: Text, cause: Text },
    #[message("attachment.refused")]
    Refused { path: Text, reason: Text },
    /// The file is not the one that the game was played with.
    #[message("attachment.changed")]
    Changed { path: Text },
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum StartError {
    #[message(transparent)]
    Setting(SettingError),
    #[message(transparent)]
    Attachment(AttachmentError),
    /// The game cannot start from what its settings hold, such as a position.
    #[message(transparent)]
    Game(Text),
    /// The version of the rules is from a later release.
    #[message("record.newer")]
    NewerRules,
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum ActionError {
    #[message("error.game_over")]
    GameOver,
    #[message(transparent)]
    Refused(Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum RecordError {
    #[message("record.none")]
    NoRecord,
    #[message("record.cut")]
    Cut,
    #[message("record.altered")]
    Altered,
    #[message("record.newer")]
    Newer,
    #[message("record.too_long")]
    TooLong { characters: usize },
    #[message("record.too_much")]
    TooMuchPlay { hours: u32, actions: u32 },
    #[message("record.settings")]
    Settings(Box<StartError>),
    /// A missing file is no fault of the record's.
    #[message(transparent)]
    Attachment(AttachmentError),
}

impl From<StartError> for RecordError {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Attachment(error) => Self::Attachment(error),
            StartError::NewerRules => Self::Newer,
            error => Self::Settings(Box::new(error)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum AddressError {
    #[message("error.address_too_long")]
    QueryTooLong { characters: usize },
    #[message(transparent)]
    Record(RecordError),
}
