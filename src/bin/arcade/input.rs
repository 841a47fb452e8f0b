//! Files and standard input.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

/// Above the limit of every format that is read whole, so that the format's own message usually speaks.
pub const MAX_BYTES: u64 = 16_000_000;

/// Opens a file, or standard input for `-`.
pub fn open(path: &str) -> Result<Box<dyn BufRead>, Box<dyn Error>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(path).map_err(|cause| format!("cannot read {path}: {cause}"))?)))
}

pub fn read_text(path: &str) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|cause| format!("cannot read {path}: {cause}"))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(format!("{path} is too large: the limit is {MAX_BYTES} bytes").into());
    }
    Ok(decode(&bytes))
}

/// UTF-8, or whatever a byte-order mark names.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
