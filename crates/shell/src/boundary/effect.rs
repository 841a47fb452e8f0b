//! What the shell asks of the host.

use super::{Carried, Ui};
use crate::library::ArchiveRequest;
use arcade_core::text::Text;
use game_api::{Command, OnlineRequest, Service, Sound};
use picture::{Align, Label, LabelStyle};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Effect {
    Ui(Box<Ui>),
    Labels(Vec<PlacedLabel>),
    /// Resumes the macroquad loop for one frame.
    Draw,
    /// Asks for a frame after this many milliseconds: 0 for the display's next one, and without a value for none.
    Wake(Option<u32>),
    /// The key was the game's, so the browser must not act on it.
    KeyUsed,
    /// A gamepad works the page's buttons.
    Navigate(Navigation),
    /// Takes the keyboard. If the browser refuses, the host answers with `Input::Blur`.
    TakeFocus,
    Answer(Answer),
    /// An event goes to the embedding page.
    Event {
        event: EventKind,
        #[ts(type = "unknown")]
        state: Value,
    },
    Sound(Sound),
    Vibrate(u16),
    Announce(Text),
    Notify(Text),
    /// A new question cancels the one under way.
    AskEngine {
        game: &'static str,
        question: String,
    },
    Online(OnlineRequest),
    /// The host answers with `Input::Archive`.
    Archive(ArchiveRequest),
    HangUp(Service),
    /// Writes the address, as a new entry of the history or over the present one.
    Address {
        link: String,
        is_new: bool,
    },
    /// Downloads and compiles the whole arcade while this wasm runs on. The host then sends `Input::ArcadeReady`.
    FetchArcade,
    /// Ends this wasm, and goes on at the present address in the whole arcade.
    HandOver(HandOver),
    /// Fetches a file of the site by its path. The host answers with `Input::File`.
    Fetch(String),
    /// Starts this wasm again on a new canvas, since miniquad starts only once in each instance.
    Relaunch(Option<Carried>),
    Share(String),
    NewTab(String),
    Download {
        name: String,
        text: String,
    },
    /// Makes a picture of a link's figure, and downloads it. A GIF runs `from` one step `to` another, or to the end.
    SavePicture {
        link: String,
        format: PictureFormat,
        width: u32,
        from: u32,
        to: Option<u32>,
        name: String,
    },
    /// Ends this wasm, and shows the figure that Play was pressed on.
    ShowFigure,
    Fullscreen,
    /// The theme or the language has changed.
    Restyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PictureFormat {
    Svg,
    Png,
    Gif,
}

/// What the next instance of the wasm opens with.
#[derive(Debug, Serialize, TS)]
pub struct HandOver {
    /// It means what it does in `Input::Open`.
    pub revisit: bool,
    pub carried: Option<Carried>,
    /// The host sends it once the address has opened.
    pub pending: Option<Use>,
}

/// A control's command with its value, as `Input::Command` takes them.
#[derive(Debug, Serialize, TS)]
pub struct Use {
    pub command: Command,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Navigation {
    Previous,
    Next,
    Press,
}

/// An answer goes to a command of the embedding page.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Answer {
    State(#[ts(type = "unknown")] Value),
    Link(String),
    Error(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Ready,
    Start,
    Pause,
    Score,
    Over,
    Step,
    Solved,
    Failed,
}

/// Lengths are in quarters of a CSS pixel.
#[derive(Debug, Serialize, TS)]
pub struct PlacedLabel {
    pub text: Text,
    pub x: i32,
    pub y: i32,
    pub size: i32,
    pub colour: String,
    pub align: Align,
    pub style: LabelStyle,
    pub turned: bool,
}

impl PlacedLabel {
    pub fn of(label: &Label) -> Self {
        let [x, y, size] = [label.x, label.y, label.size].map(|length| (length * 4.0).round() as i32);
        Self {
            text: label.text.clone(),
            x,
            y,
            size,
            colour: label.colour.css(),
            align: label.align,
            style: label.style,
            turned: label.is_turned,
        }
    }
}

/// Unlike an effect, this is answered at once: with the value, whether it will last, nothing, or the keys.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum StorageRequest {
    Get { key: String },
    Set { key: String, value: String },
    Remove { key: String },
    Keys { prefix: String },
}
