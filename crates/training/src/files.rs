//! A long job keeps its work in files, so that it can be stopped and resumed.

use crate::error::Error;
use std::fs;
use std::path::Path;

pub fn read_text(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(|cause| Error::Read(path.into(), cause))
}

pub fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|cause| Error::MakeFolder(path.into(), cause))
}

/// Writes under another name and then renames, so that an interrupted run leaves no half-written file.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).map_err(|cause| Error::Write(path.into(), cause))
}
