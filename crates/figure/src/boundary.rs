//! The figure's wasm answers its host with these types. `web/protocol.ts` is generated from them too.

use arcade_core::presentation::ControlSet;
use arcade_core::text::Text;
use game_api::Sideline;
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
    /// An explorable has opened, or has taken an input. If it has a new trace, the viewer may play that.
    #[serde(rename_all = "camelCase")]
    Explored {
        figure: FigureFacts,
        moment: Moment,
        exploration: Exploration,
        has_new_trace: bool,
    },
    /// The link needs a file of the site. `reason` is for a host that has none to give.
    Wants {
        path: String,
        reason: Text,
    },
    Moment(Moment),
    Link(String),
    /// The poster is an SVG of the step on show, in the colours of the text around it.
    Drawn {
        poster: String,
        steps: Option<DrawnSteps>,
    },
    Svg {
        text: String,
        width: u32,
        height: u32,
    },
    Error(Text),
}

/// The wasm sends its host these requests while it writes a GIF.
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

/// These facts hold at every step.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FigureFacts {
    pub game: &'static str,
    pub caption: String,
    /// The host keeps room for this comment, so that the diagram stays the same size.
    pub longest_comment: String,
    /// The width and the height are the diagram's own.
    pub width: u32,
    pub height: u32,
    pub controls: ControlSet,
    pub loops: bool,
    /// A step lasts this many microseconds in a loop.
    pub step_length: u32,
    pub first: u32,
    /// This is the last step of the main line.
    pub last: u32,
    pub sidelines: Vec<Sideline>,
}

/// These facts of an explorable hold until its next input.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exploration {
    pub knobs: Vec<Vec<KnobFacts>>,
    /// Each pair is a `KeyboardEvent.key` in lower case, and its input.
    pub keys: &'static [(&'static str, &'static str)],
    /// A drag from within this left, top, width and height does not scroll. They are percentages of the diagram.
    pub grip: Option<[u32; 4]>,
    /// Play opens this link.
    pub game_link: String,
}

/// A knob with bounds is a slider, and any other a button.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KnobFacts {
    pub input: String,
    pub label: String,
    pub glyph: &'static str,
    pub is_chosen: Option<bool>,
    /// These are the least value, the greatest and the step.
    pub bounds: Option<[&'static str; 3]>,
    pub value: String,
}

/// A place is a step of a line. The main line is variation 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    pub variation: u32,
    pub at: u32,
}

/// The steps count from 0: first the main line's, and then each sideline's own.
#[derive(Debug, Serialize, TS)]
pub struct DrawnSteps {
    /// The poster shows this step.
    pub shown: u32,
    /// A step's strands are its SVG elements. A text holds those that the poster lacks, one on each line.
    pub parts: Runs,
    /// A step's strands join into the JSON of its comment, its description and its state. The comment is null if the
    /// state's detail has it.
    pub texts: Runs,
}

/// Each strand belongs to a run of steps. The three lists stand apart because gzip then finds their patterns.
#[derive(Debug, Default, Serialize, TS)]
pub struct Runs {
    /// A run starts this many steps after the one before it.
    pub starts: Vec<i32>,
    /// A run of length 0 goes on to the last step.
    pub lengths: Vec<u32>,
    pub strands: Vec<Strand>,
}

#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Strand {
    /// The strand is this many of the poster's elements, which are taken in order.
    Poster(u32),
    Text(String),
}

#[derive(Debug, Serialize, TS)]
pub struct Moment {
    pub place: Place,
    /// The progress reads like "3 / 12".
    pub progress: Text,
    pub comment: String,
    pub description: Text,
    /// This link opens the game at this step.
    pub link: String,
    /// This is the public state.
    #[ts(type = "unknown")]
    pub state: Value,
}
