//! Text that comes with a game and that only some of its modes need, such as puzzles. A page fetches it when it is
//! needed, as it does a file that a setting names. A native program has it built in.

use crate::AttachmentError;
use crate::attachment::{Attachment, Contents, Wanted};
use std::rc::Rc;

static DATA: Attachment = Attachment {
    folder: "data",
    extension: "txt",
    samples: &[],
    // A page reads each file once, and keeps it for as long as it runs.
    read: |bytes| Ok(Contents { digest: 0, value: Rc::new(&*String::from_utf8_lossy(bytes).into_owned().leak()) }),
};

/// [`data_file!`](crate::data_file) makes one.
pub struct DataFile {
    pub name: &'static str,
    /// Whether a game with these parameters cannot start without it.
    pub is_needed: fn(&[(String, String)]) -> bool,
    pub built_in: Option<&'static str>,
}

/// Declares `assets/GAME/data/NAME.txt`, from the game, the name and the function for `is_needed`.
#[macro_export]
macro_rules! data_file {
    ($game:literal, $name:literal, $is_needed:expr) => {
        $crate::DataFile {
            name: concat!($game, "-", $name),
            is_needed: $is_needed,
            #[cfg(target_arch = "wasm32")]
            built_in: None,
            #[cfg(not(target_arch = "wasm32"))]
            built_in: Some(include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../assets/",
                $game,
                "/data/",
                $name,
                ".txt"
            ))),
        }
    };
}

impl DataFile {
    pub fn text(&self) -> Result<&'static str, AttachmentError> {
        self.built_in.map_or_else(|| Ok(DATA.contents_of(self.name, 0)?.map_or("", |text| *text)), Ok)
    }

    /// Gives what to ask the host for, unless the text is at hand or has failed to come.
    pub fn wanted(&self) -> Option<Wanted> {
        let name = DATA.unattached(self.name).filter(|_| self.built_in.is_none())?;
        Some(Wanted { setting: "", kind: &DATA, name: name.into() })
    }
}
