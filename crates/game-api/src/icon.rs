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
    Friends,
    Fullscreen,
    Hand,
    Help,
    Hint,
    Keys,
    Learn,
    Left,
    Link,
    List,
    Menu,
    Mirror,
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
