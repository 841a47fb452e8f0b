//! RenLib's .lib: a tree of moves on 15 × 15, with comments and labels.

mod nodes;
mod parts;

use super::Progress;
use super::encoding::{Decoded, Preferences};
use crate::FileError;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The oldest libraries have no header, and start with this, which is h8.
const CENTRE: u8 = 0x78;

/// Gives a library as SGF, and `None` for any other file.
pub fn read(bytes: &[u8], preferences: Preferences, progress: Progress) -> Option<Result<Decoded, FileError>> {
    let body = match bytes {
        _ if bytes.starts_with(SIGNATURE) => bytes.get(HEADER_BYTES..).unwrap_or_default(),
        // A lone first move has no flags. A .pos file of as many moves starts the same way, and is one byte longer.
        [CENTRE, 0, ..] if bytes.len() != usize::from(CENTRE) + 1 => bytes,
        _ => return None,
    };
    Some(nodes::read(body, preferences).and_then(|tree| {
        Ok(Decoded { text: parts::write(&tree, progress)?, encoding: tree.encoding, doubt: tree.doubt })
    }))
}
