//! What the controls of the menu's tools ask for.

use game_api::{Command, Opaque};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HomeCommand {
    /// The value is whether an export is to hold signing keys and invitations.
    Secrets,
    /// The value is the rules whose history Progress shows.
    History,
    /// Gives the value to the choice of this name on the Embed screen.
    Embed(String),
    SavePicture,
    ShareToday,
    /// Opens the game of a collection whose index is the value.
    Pick,
    /// Lists only the games of a collection that the value describes.
    Find,
    /// Lists more of a collection.
    More,
    /// Acts on the game with this id.
    Library(LibraryCommand, String),
    Leaderboard(LeaderboardCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LibraryCommand {
    Continue,
    Watch,
    Share,
    Delete,
    Restore,
    /// Lists more games.
    More,
    /// The value is that of a `Widget::Search`.
    Search,
}

/// Courses and runs go by their places in the table, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaderboardCommand {
    /// Goes back to the table.
    Show,
    /// The value is the text to rank.
    Rank,
    Watch {
        course: u32,
        run: u32,
    },
    Race {
        course: u32,
    },
    /// Lists more runs and courses.
    More,
    Embed,
    /// Turns the names into fields, or back.
    Names,
    /// The value is the name.
    Rename {
        course: u32,
        run: u32,
    },
    /// The value is a link to the mode for which the owner wants a contest.
    Contest,
}

impl HomeCommand {
    pub fn of(command: &Command) -> Option<Self> {
        if let Command::Home { command, .. } = command { command.read() } else { None }
    }

    pub fn sent(self) -> Command {
        let name = match &self {
            Self::Secrets => "data:secrets".into(),
            Self::Embed(name) => format!("embed:{name}"),
            Self::Library(action, _) => format!("library:{}", Opaque::of(action).variant()),
            Self::Leaderboard(command) => format!("leaderboard:{}", Opaque::of(command).variant()),
            _ => Opaque::of(&self).variant().into(),
        };
        Command::Home { name, command: Opaque::of(&self) }
    }
}

impl LibraryCommand {
    pub fn sent(self, id: &str) -> Command {
        HomeCommand::Library(self, id.into()).sent()
    }
}

impl LeaderboardCommand {
    pub fn sent(self) -> Command {
        HomeCommand::Leaderboard(self).sent()
    }
}
