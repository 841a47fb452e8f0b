//! What using a control asks for. The host sends a control's command back as it got it, with the value of a field.

use super::Group;
use arcade_core::text::Text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// This gets play going from any phase.
    Start,
    Restart,
    Resume,
    Pause,
    Menu,
    /// This goes to a link of the arcade, `?query#fragment`, as a new entry of the history.
    Open {
        link: String,
    },
    /// This opens a link as `Open` does, and starts its game.
    Play {
        link: String,
    },
    /// This starts a game that the player has not seen yet, so a clock waits for a count.
    CountIn,
    /// This lists the modes of a game: those of one group, or all of them.
    Modes {
        game: String,
        group: Option<Group>,
    },
    Show(DialogKind),
    Close,
    /// This opens the question, whose command runs only on `Confirm`.
    Ask(Box<Question>),
    /// This answers the open question with yes.
    Confirm,
    /// The value is text that was picked, dropped or pasted.
    Import,
    /// The value is an image that was picked, dropped or pasted, in base64.
    Attach,
    Export,
    Share,
    Watch,
    WatchBest,
    Challenge,
    /// This plays on from the moment of a replay that is shown.
    TakeOver,
    /// This takes over the game on screen from where its record stood after this many actions and ticks.
    TakeOverAfter {
        advances: u32,
    },
    /// The study on screen gives way to the reader's edited copy of it, if there is one.
    ShowEdits,
    /// An edited study gives way to the one that was opened, and stays in the library.
    ShowOriginal,
    TryHandling,
    /// This goes back to the game from which handling was tried.
    EndTrial,
    ShowFigure,
    DownloadRecord,
    Fullscreen,
    NewTab,
    Prefer(Preference),
    Setting {
        name: String,
    },
    /// The value is one of the presets of the game's `Choice` of this name.
    Preset {
        name: String,
    },
    Pad(PadChange),
    /// This waits for the next key, and gives it to this button.
    BindKey {
        button: String,
    },
    ResetKeys,
    ReplaySeek,
    ReplaySpeed,
    RetryEngine,
    Seat(SeatCommand),
    Game(Opaque),
    Home {
        /// This is what `element_name` gives.
        name: String,
        command: Opaque,
    },
}

/// This is a command of a game or of the menu's tools as JSON, since shared code cannot name its type.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
pub struct Opaque(String);

impl Opaque {
    pub fn of(command: &impl Serialize) -> Self {
        Self(serde_json::to_string(command).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&serde_json::from_str::<serde_json::Value>(&self.0).ok()?).ok()
    }

    /// Gives the name of the enum's variant, which serde writes first.
    pub fn variant(&self) -> &str {
        self.0.split('"').nth(1).unwrap_or_default()
    }
}

/// This is what stands between a press and a command that cannot be undone.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
pub struct Question {
    pub words: Text,
    /// This is the label of the button that says yes.
    pub label: Text,
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DialogKind {
    More,
    Modes,
    Help,
    Settings,
    Advanced,
    Keys,
    /// This lets the touch buttons be moved and resized.
    Pad,
    Authors,
    Data,
    Embed,
    Games,
    Progress,
    /// This is where a file that a setting would name can be tried.
    Attachment,
    /// This takes a file or a text of the game on screen.
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Sound,
    Music,
    Volume,
    Vibration,
    Theme,
    Lang,
    /// This is the name that the player puts in their links.
    Name,
}

/// This is what a player can change about the touch buttons.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PadChange {
    Size,
    Mirror,
    /// This switches the button that few players want.
    Spare,
    /// The button's middle goes to these thousandths of the screen, on a screen that is held this way.
    Move {
        button: String,
        is_sideways: bool,
        to: (u16, u16),
    },
    Reset,
}

/// This is what a player in an online game can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SeatCommand {
    Resign,
    TakeBack,
    Draw,
    Rematch,
    Agree,
    Decline,
    Link,
    /// This joins as the guest in a game that another tab of this browser hosts.
    TakeSeat,
    FreeSeat,
    Retry,
    NewGame,
}

fn tag(value: &impl Serialize) -> String {
    Opaque::of(value).variant().into()
}

impl Preference {
    /// Gives the name that it has in storage, and in an address.
    pub fn name(self) -> String {
        tag(&self)
    }
}

impl Command {
    /// Gives the control's `data-button` or `name` in the page. Style sheets and scripts select by it, so it stays as
    /// it is.
    pub fn element_name(&self) -> String {
        let (group, item) = match self {
            Self::Show(DialogKind::Import) => return "choose".into(),
            Self::Show(dialog) => ("show:", tag(dialog)),
            Self::Prefer(preference) => ("preference:", tag(preference)),
            Self::Setting { name } => ("setting:", name.clone()),
            Self::Preset { name } => ("preset:", name.clone()),
            Self::Pad(change) => ("pad:", tag(change)),
            Self::Modes { game, group } => return [game.as_str(), ":", group.map_or("modes", Group::name)].concat(),
            Self::BindKey { button } => ("key:", button.clone()),
            Self::Seat(command) => ("", tag(command)),
            Self::Game(command) => return command.variant().into(),
            Self::Home { name, .. } => return name.clone(),
            Self::Ask(question) => return question.command.element_name(),
            Self::ShowFigure => return "figure".into(),
            Self::Export => return "data:export".into(),
            Self::WatchBest => return "record:best".into(),
            Self::Challenge => return "record:challenge".into(),
            Self::DownloadRecord => return "record:download".into(),
            Self::Fullscreen => return "page:fullscreen".into(),
            Self::NewTab => return "page:tab".into(),
            Self::ResetKeys => return "keys:reset".into(),
            Self::ReplaySeek => return "replay:seek".into(),
            Self::ReplaySpeed => return "replay:speed".into(),
            Self::RetryEngine => return "retry".into(),
            _ => ("", tag(self)),
        };
        [group, &item].concat()
    }
}
