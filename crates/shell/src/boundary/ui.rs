//! The words and buttons of a screen.

use arcade_core::Slot;
use arcade_core::text::Text;
use game_api::{Art, Control, KeyCap, Sheet, Tip};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ui {
    pub screen: ScreenUi,
    /// The phase is named as in the public state.
    pub phase: &'static str,
    pub document_title: Text,
    pub sheet: Option<Sheet>,
    /// The author's words under the game.
    pub caption: Option<String>,
    /// A lasting warning, such as that nothing is being saved.
    pub note: Option<Text>,
    /// What the player can do about the note.
    pub remedies: Vec<Control>,
    /// The volume runs from 0 to 100.
    pub volume: u32,
    /// The game whose tune is playing.
    pub tune: Option<&'static str>,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum ScreenUi {
    Menu(PageUi),
    Today(PageUi),
    Leaderboard(PageUi),
    Error(PageUi),
    Game(Box<GameUi>),
}

#[derive(Debug, Serialize, TS)]
pub struct PageUi {
    pub title: Text,
    pub status: Text,
    /// Above the tiles: the way back into the latest game.
    pub lead: Vec<Control>,
    pub tiles: Vec<Control>,
    /// Today's button or its tasks, or the standings.
    pub body: Vec<Control>,
    pub tools: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Touch buttons lie under the thumbs.
    Padded,
    /// Tools stand beside or below a board.
    Board,
    /// A replay's controls stand below the picture.
    Plain,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameUi {
    pub game: &'static str,
    pub layout: Layout,
    /// It comes from `Panel::is_wide`.
    pub is_wide: bool,
    /// The card lies over the picture, which so keeps its place from the start to the end.
    pub is_card_floating: bool,
    pub name: Text,
    pub header: Option<Header>,
    pub status: Option<Text>,
    /// It comes from `Panel::comment`.
    pub comment: Option<Text>,
    pub tip: Option<Tip>,
    /// These are the keys of the button that the tip teaches, on the device in hand.
    pub tip_keys: Vec<KeyCap>,
    pub tools: Vec<Control>,
    pub pad: Pad,
    /// A game played with the thumbs keeps the swipes. Any other lets them scroll the page around it.
    pub keeps_swipes: bool,
    /// The beat of a count-in.
    pub count: Option<Text>,
    pub card: Option<Card>,
}

#[derive(Debug, Serialize, TS)]
pub struct Header {
    pub menu: Option<Control>,
    /// The game's name, with its mode as `about`. It opens the list of modes.
    pub heading: Option<Control>,
    pub bar: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    Ready,
    Paused,
    Over,
}

/// It takes the place of the status.
#[derive(Debug, Serialize, TS)]
pub struct Card {
    pub kind: CardKind,
    pub art: Option<Art>,
    pub title: Text,
    /// The result, in large figures.
    pub figure: Option<Text>,
    pub remark: Option<Text>,
    pub table: Option<Control>,
    pub buttons: Vec<Control>,
}

/// These are the touch buttons.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pad {
    pub buttons: Vec<PadButton>,
    pub size: u32,
    /// The two thumbs have changed sides.
    pub is_mirrored: bool,
    /// A finger drags a button, and does not press it.
    pub is_being_arranged: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct PadButton {
    pub name: &'static str,
    pub label: Text,
    pub slot: Slot,
    pub keys: Vec<KeyCap>,
    /// It is held down, so a thumb may roll onto it from its neighbour.
    pub repeats: bool,
    /// This is where it was moved to on an upright screen, and on one held sideways.
    pub places: [Option<(u16, u16)>; 2],
}
