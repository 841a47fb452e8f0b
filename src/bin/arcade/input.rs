//! Files and standard input.

use encoding_rs_io::DecodeReaderBytesBuilder;
use pocket_arcade::games::read_file;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

/// Above the limit of every format that is read whole, so that the format's own message usually speaks.
pub const MAX_BYTES: u64 = 16_000_000;

/// Opens a file, or standard input for `-`.
fn open(path: &str) -> Result<Box<dyn Read>, Box<dyn Error>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|cause| unreadable(path, &cause))?))
}

fn unreadable(path: &str, cause: &io::Error) -> String {
    format!("cannot read {}: {cause}", path.replace(char::is_control, "\u{fffd}"))
}

/// For text that is answered as it arrives. It gives UTF-8, from that or from whatever a byte-order mark names.
pub fn open_text(path: &str) -> Result<impl BufRead, Box<dyn Error>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(open(path)?)))
}

/// The next line, if any. One of over `longest` bytes is cut just past that limit, so that it is still refused.
pub fn read_line(input: &mut impl BufRead, longest: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(longest as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > longest && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

pub fn read_bytes(path: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    read_up_to(path, MAX_BYTES)
}

pub fn read_up_to(path: &str, limit: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    open(path)?.take(limit + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(path, &cause))?;
    if bytes.len() as u64 > limit {
        return Err(format!("the input is too large: the limit is {limit} bytes").into());
    }
    Ok(bytes)
}

/// UTF-8, or whatever a byte-order mark names.
pub fn read_text(path: &str) -> Result<String, Box<dyn Error>> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.into_owned())
}

/// A link, a record or a code as it was typed, or else the text of the file that it names.
pub fn read_source(source: &str) -> Result<String, Box<dyn Error>> {
    // A record's alphabet has no dot or slash, and the shortest one is longer than this.
    let is_bare_record = source.len() > 40 && !source.contains(['.', '/', '\\']);
    let is_inline = is_bare_record || source.contains("://") || source.contains(['=', '@']);
    if is_inline && !std::path::Path::new(source).exists() {
        return Ok(source.into());
    }
    Ok(read_file(&read_bytes(source)?, &mut |_| {})?)
}
