//! How a game's own files and codes are opened, when they are picked, dropped or pasted.

use super::{Requests, Scene};
use arcade_core::text::Text;

pub struct Importer {
    /// Tells whether a text is plainly a file of this game, so that a link within it is only a remark.
    pub recognises: fn(&str) -> bool,
    /// Finds where a text opens that arrives while another screen is shown. It gives `None` for other formats.
    pub destination: fn(&str) -> Option<Result<Destination, Text>>,
    pub open: Open,
    /// This is `None` where a file holds only one game.
    pub collections: Option<Collections>,
}

/// Opens a text while its game is on screen. It gives `None` for other formats.
type Open = fn(&str, &Scene, &mut Requests) -> Option<Result<(), Text>>;

/// This is where a game's own file opens.
pub struct Destination {
    pub link: String,
    /// This is false where no link can hold the file, so that it has to be imported there.
    pub holds_file: bool,
}

/// These let the player choose among the games of one file.
pub struct Collections {
    /// Gives the text of each game. Anything but a collection gives one or none.
    pub games: fn(&str) -> Vec<&str>,
    pub title: fn(&str) -> Text,
    /// Gives the indices of the games that some words describe.
    pub search: fn(&[String], &str) -> Vec<usize>,
}
