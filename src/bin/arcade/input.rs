//! Commands read files and standard input through this module.

use crate::failure::Failure;
use crate::terminal;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gomoku_files::encoding::{self, Decoded, Preferences};
use gomoku_files::{MAX_BYTES as MAX_FILE_BYTES, read as read_file};
use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::sync::OnceLock;

/// This is above the limit of every format that is read whole, so that the format's own message usually speaks.
pub const MAX_BYTES: u64 = 16_000_000;

/// A smaller file is read in a moment.
const SLOW_BYTES: usize = 5_000_000;

/// The encoding that `--encoding` names holds for every file of every command.
pub static ENCODING: OnceLock<&'static Encoding> = OnceLock::new();

/// Opens a file, or standard input for `-`.
fn open(path: &str) -> Result<Box<dyn Read>, Failure> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|cause| Failure::Unreadable { path: path.into(), cause })?))
}

/// Opens text that is answered as it arrives. It is UTF-8, unless a byte-order mark or the user says otherwise.
pub fn open_text(path: &str) -> Result<impl BufRead, Failure> {
    let (mut decoder, encoding) =
        (DecodeReaderBytesBuilder::new(), ENCODING.get().copied().unwrap_or(encoding_rs::UTF_8));
    Ok(BufReader::new(decoder.encoding(Some(encoding)).bom_override(true).build(open(path)?)))
}

pub fn read_bytes(path: &str) -> Result<Vec<u8>, Failure> {
    read_up_to(path, MAX_BYTES)
}

fn read_up_to(path: &str, limit: u64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    open(path)?
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| Failure::Unreadable { path: path.into(), cause })?;
    if bytes.len() as u64 > limit {
        return Err(Failure::TooLarge(limit));
    }
    Ok(bytes)
}

fn preferences() -> Preferences {
    let languages: Vec<String> = sys_locale::get_locales().collect();
    Preferences::new(ENCODING.get().copied(), languages.iter().map(String::as_str))
}

fn text_of(Decoded { text, doubt, .. }: Decoded) -> String {
    if let Some(doubt) = doubt {
        terminal::note(format_args!("arcade: {doubt} Choose another with --encoding NAME, such as gbk or shift_jis."));
    }
    text
}

/// Reads a file of plain text, in any encoding.
pub fn read_text(path: &str) -> Result<String, Failure> {
    Ok(text_of(encoding::decode(&read_bytes(path)?, |_| None, preferences())))
}

/// Reads a file in any format that a game reads, as text.
pub fn read_games(path: &str) -> Result<String, Box<dyn Error>> {
    let bytes = read_up_to(path, MAX_FILE_BYTES as u64)?;
    let is_watched = bytes.len() > SLOW_BYTES && io::stderr().is_terminal();
    let show = |line: &str| is_watched.then(|| eprint!("\r{line:14}\r"));
    let file = read_file(&bytes, preferences(), &mut |percent| _ = show(&format!("reading: {percent} %")));
    show("");
    Ok(text_of(file?))
}

/// Gives a link, a record or a code as it was typed, or else the text of the file that it names.
pub fn read_source(source: &str) -> Result<String, Box<dyn Error>> {
    // A record's alphabet has no dot or slash, and the shortest one is longer than this.
    let is_bare_record = source.len() > 40 && !source.contains(['.', '/', '\\']);
    let is_inline = is_bare_record || source.contains("://") || source.contains(['=', '@']);
    if is_inline && !std::path::Path::new(source).exists() {
        return Ok(source.into());
    }
    read_games(source)
}
