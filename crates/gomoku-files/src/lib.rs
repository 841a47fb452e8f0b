//! Files that are no plain UTF-8 text, turned into text that [`notation`](super::notation) reads.
//!
//! Its tables of encodings are larger than a whole game, so a page runs it in a Worker of its own.

pub mod encoding;
mod error;
mod pos;
mod renlib;
mod rif;

use encoding::{Decoded, Preferences};
pub use error::FileError;
use gomoku::notation::{self, Transcript, USUAL_SIZE};

/// About twice the whole of renju.net's database.
pub const MAX_BYTES: usize = 100_000_000;

/// Formats that we know of and do not read, by how their files start.
const FOREIGN: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "ZIP"),
    (b"Rar!", "RAR"),
    (b"7z\xbc\xaf", "7z"),
    (b"\x1f\x8b", "gzip"),
    (b"\x04\x22\x4d\x18", "LZ4"),
    (b"%PDF", "PDF"),
    (b"SQLite", "SQLite"),
];

/// Hears how far the reading has come, in percent.
pub type Progress<'a> = &'a mut dyn FnMut(usize);

/// The format is told from the content. A database or a large library becomes a collection in SGF.
pub fn read(bytes: &[u8], preferences: Preferences, progress: Progress) -> Result<Decoded, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge { bytes: MAX_BYTES });
    }
    if let Some((_, name)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(FileError::Foreign { format: name });
    }
    if let Some(library) = renlib::read(bytes, preferences, progress) {
        return library;
    }
    let file = encoding::decode(bytes, |start| rif::charset(start).or_else(|| notation::charset(start)), preferences);
    if let Some(database) = rif::read(&file.text, progress) {
        return Ok(Decoded { text: database?, ..file });
    }
    // A .pos file has no mark of its own, and a short text can pass for one.
    Ok(match pos::read(bytes).filter(|_| Transcript::read(&file.text, USUAL_SIZE).is_err()) {
        Some(text) => Decoded { text, doubt: None, ..file },
        None => file,
    })
}

/// The text that [`read`] gives to someone with no preferences.
pub fn to_text(bytes: &[u8], progress: Progress) -> Result<String, FileError> {
    Ok(read(bytes, Preferences::default(), progress)?.text)
}

/// The node of the move with this index, in SGF. An empty `point` is a pass.
fn sgf_move(index: usize, point: &str) -> String {
    [[";B[", ";W["][index % 2], point, "]"].concat()
}
