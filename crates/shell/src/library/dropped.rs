//! The files that the player has dropped on the page, such as skins. All are kept, since a game opens only with its own.

use super::Store;
use super::archive::{Change, Write};
use arcade_core::checksum;
use game_api::Storage;

const DROPPED: &str = "tried:";
/// The latest is in `localStorage` as well, where the host finds it for a picture.
const LATEST: &str = "tried:file";
/// A larger one would take too much of that.
const MOST_LOCAL_CHARACTERS: usize = 200_000;

/// Gives the key in the archive of a file in base64.
pub(super) fn key_of(file: &str) -> String {
    format!("{DROPPED}{:08x}", checksum(file.as_bytes()))
}

impl Store {
    pub fn fetch_dropped_files(&mut self) -> bool {
        self.archive.fetch_under(DROPPED)
    }

    /// Gives the files in base64, the latest last.
    pub fn dropped_files(&self) -> Vec<String> {
        self.archive.under(DROPPED).map(|(_, file)| file.into()).chain(self.local.get(LATEST)).collect()
    }

    pub fn keep_dropped_file(&mut self, file: &str) {
        // Earlier versions kept the latest alone, and only in `localStorage`.
        let put = self.local.get(LATEST).into_iter().chain([file.into()]).map(|file| (key_of(&file), file)).collect();
        self.archive.write(Write { changes: vec![Change { put, ..Change::default() }], ..Write::default() });
        if file.len() <= MOST_LOCAL_CHARACTERS {
            self.set(LATEST, file);
        }
    }
}
