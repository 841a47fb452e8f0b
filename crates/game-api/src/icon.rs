//! The icons that `web/ui/icons.tsx` draws.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    /// This is a dark disc, in either theme.
    Black,
    Chart,
    Check,
    Close,
    Comment,
    Copy,
    Down,
    Drop,
    Edit,
    Equal,
    Figure,
    File,
    First,
    Flag,
    Fullscreen,
    Hand,
    Help,
    Hint,
    Keys,
    Left,
    Link,
    List,
    Menu,
    More,
    Mute,
    Pause,
    Play,
    Plus,
    Restart,
    Right,
    Search,
    Send,
    Settings,
    Share,
    Sound,
    Star,
    Tab,
    Trash,
    Trophy,
    Undo,
    White,
}
