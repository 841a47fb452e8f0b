//! What the host tells the shell.

use crate::library::ArchiveReply;
use arcade_core::attachment::SiteFile;
use arcade_core::parse_colour;
use arcade_core::text::{Text, key};
use game_api::{Command, OnlineReply, Pointer, PointerPhase, Service};
use picture::Palette;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Facts that hold for the life of the page. They are the first thing that the host sends.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub struct Page {
    /// The page's URL without query or fragment.
    pub base: String,
    pub framed: bool,
    /// It holds one game and can fetch no other, as the 404 page does.
    pub is_pinned: bool,
    pub can_fill_screen: bool,
    /// Its main pointer is a finger.
    pub is_touch: bool,
    pub can_vibrate: bool,
    /// When the browser will drop this page's storage, if it does so by itself.
    pub forgets: Option<Forgetting>,
    /// It showed a figure before Play, and can go back to it.
    pub has_figure: bool,
    /// Codes, with each language's own name for itself.
    pub languages: Vec<(String, String)>,
    pub entropy: u32,
    /// How many minutes the local time is ahead of UTC.
    pub utc_offset: i32,
}

/// Safari's two ways of forgetting.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Forgetting {
    /// Safari does this in another site's iframe.
    OnQuitting,
    AfterAWeek,
}

impl Forgetting {
    pub fn warning(self) -> Text {
        Text::key(match self {
            Self::OnQuitting => key!("save.forgets"),
            Self::AfterAWeek => key!("save.forgets_in_a_week"),
        })
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Message {
    /// It counts milliseconds from any start, which never jump.
    pub now: f64,
    /// It counts milliseconds since 1970.
    pub time: f64,
    pub input: Input,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Input {
    /// The page's address. It is a `revisit` after a reload, Back or Forward.
    Open {
        link: String,
        revisit: bool,
        carried: Option<Carried>,
    },
    /// The canvas in CSS pixels.
    Display {
        width: f32,
        height: f32,
        ratio: f32,
        colours: Colours,
        reduced_motion: bool,
    },
    Frame,
    Key(KeyEvent),
    Gamepad(Gamepad),
    /// A finger or the mouse on a button of the touch pad.
    Pad {
        button: String,
        id: i32,
        phase: PointerPhase,
    },
    Pointer(Pointer),
    Command {
        command: Command,
        value: String,
    },
    File(SiteFile),
    /// The site has no broker that it can use. This may come at any time.
    NoBroker,
    /// A file was too large to read.
    Oversized,
    /// A command of the embedding page.
    Message(PageCommand),
    EngineAnswer(String),
    Online(OnlineReply),
    Archive(ArchiveReply),
    ServiceFailed {
        service: Service,
        cause: String,
    },
    /// The whole arcade has compiled, as `Effect::FetchArcade` asked.
    ArcadeReady,
    Blur,
    Visible(bool),
    ContextLost,
}

/// A game that is to be on screen once an address has opened, perhaps in another instance of the wasm.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Carried {
    /// Its id in the library, if it has one yet.
    pub id: Option<String>,
    pub record: String,
}

/// The style sheet's colours, as CSS.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Colours {
    pub paper: String,
    pub panel: String,
    pub line: String,
    pub ink: String,
    pub muted: String,
    pub accent: String,
}

impl Colours {
    pub fn palette(&self) -> Palette {
        let Self { paper, panel, line, ink, muted, accent } = self;
        Palette::of([paper, panel, line, ink, muted, accent].map(|css| parse_colour(css).unwrap_or_default()))
    }
}

/// The kind of element that has the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    /// The game itself has the keyboard, or nothing has.
    #[default]
    Stage,
    Button,
    Slider,
    Field,
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct KeyEvent {
    /// The key is spelt as `KeyboardEvent.code`.
    pub code: String,
    /// The character that it types, in upper case, if it types one.
    pub label: String,
    pub down: bool,
    pub repeat: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    pub focus: Focus,
}

/// One gamepad, whenever it changes.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Gamepad {
    /// Its place among those that are connected, from 0, and their number.
    pub place: u8,
    pub connected: u8,
    /// Indices of the standard layout.
    pub pressed: Vec<u8>,
    /// The left stick, from -1 to 1, with `y` downwards.
    pub x: f32,
    pub y: f32,
    pub focus: Focus,
}

/// Arguments come as the text of whatever the page sent, and are checked here.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PageCommand {
    /// The reader pressed Play on the poster or the figure.
    Play,
    Start,
    Pause,
    Resume,
    Restart,
    State,
    Focus,
    Seek {
        to: String,
    },
    Step {
        by: String,
    },
    Input {
        input: String,
    },
    /// The second half of `load`, whose text the host has had read.
    Open {
        link: String,
    },
    /// The first half of `picture`: it is answered with the link whose figure the screen shows.
    Link,
}
