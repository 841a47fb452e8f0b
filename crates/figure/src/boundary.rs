//! What the figure's wasm answers its host. `web/protocol.ts` is generated from these types too.

use arcade_core::presentation::ControlSet;
use arcade_core::text::Text;
use picture::Line;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum FigureReply {
    /// The link or text holds nothing to show, a file was taken, or a GIF is complete.
    Nothing,
    Opened {
        figure: FigureFacts,
        moment: Moment,
    },
    /// The link needs a file of the site. `reason` is for a host that has none to give.
    Wants {
        path: String,
        reason: Text,
    },
    Moment(Moment),
    Link(String),
    Svg {
        text: String,
        width: u32,
        height: u32,
    },
    Error(Text),
}

/// What the wasm tells its host while it writes a GIF.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum GifRequest {
    /// The host draws the line on a clear image of this size, and leaves the RGBA bytes in the inbox.
    Typeset {
        line: Line,
        colour: String,
        width: u32,
        height: u32,
    },
    Progress {
        percent: u32,
    },
}

/// What holds at every step.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FigureFacts {
    pub game: &'static str,
    pub caption: String,
    /// To keep room for, so that the diagram stays the same size.
    pub longest_comment: String,
    /// The diagram's own size.
    pub width: u32,
    pub height: u32,
    pub controls: ControlSet,
    pub loops: bool,
    /// How long a step lasts in a loop, in microseconds.
    pub step_length: u32,
    pub first: u32,
    pub last: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct Moment {
    pub at: u32,
    /// As in "3 / 12".
    pub progress: Text,
    pub comment: String,
    pub description: Text,
    /// Opens the game at this step.
    pub link: String,
    /// The public state.
    #[ts(type = "unknown")]
    pub state: Value,
}
