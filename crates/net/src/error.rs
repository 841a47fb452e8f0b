//! These errors say why a seat refuses a move, a link or the site's configuration.

use arcade_core::text::{Message, Text};
use arcade_core::{ActionError, SettingError, StartError};

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum SeatError {
    #[message("seat.not_now")]
    NotNow,
    #[message("online.fault.link")]
    DamagedLink,
    #[message("online.fault.no_link")]
    NoLink,
    /// The player has pasted the link that they were to send.
    #[message("online.fault.own_link")]
    OwnLink,
    /// The link's log does not go on from the one here.
    #[message("online.fault.mismatch")]
    OtherHistory,
    /// Both players have sent a link from the same position.
    #[message("online.fault.crossed")]
    CrossedLinks,
    #[message(transparent)]
    Action(ActionError),
    #[message(transparent)]
    Setting(SettingError),
    #[message(transparent)]
    Start(StartError),
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum ConfigError {
    #[message("online.config.damaged")]
    NotJson,
    #[message("online.config.address")]
    NotWebSocket { address: Text },
}
