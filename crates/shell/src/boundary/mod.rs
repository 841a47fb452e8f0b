//! What the shell and the host say to each other. `web/protocol.ts` is generated from these types.

mod effect;
mod input;
mod ui;

pub use effect::{Answer, Effect, EventKind, HandOver, Navigation, PictureFormat, PlacedLabel, StorageRequest, Use};
pub use input::{Carried, Colours, Focus, Forgetting, Gamepad, Input, KeyEvent, Message, Page, PageCommand};
pub use ui::{Card, CardKind, GameUi, Header, Layout, Pad, PadButton, PageUi, ScreenUi, Ui};

/// For anything that is picked, dropped or pasted, apart from an export and a game's own files.
pub const MAX_IMPORT_BYTES: usize = 12_000_000;
