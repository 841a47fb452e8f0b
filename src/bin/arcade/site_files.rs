//! Files of the site that games name, such as skins, are looked for from the current folder.

use crate::input;
use arcade_core::attachment::Wanted;
use arcade_core::text::Text;

/// A fault shows when the game that names the file is opened.
pub fn attach(wanted: Option<Wanted>) {
    let Some(wanted) = wanted else { return };
    let bytes = input::read_bytes(&wanted.path());
    let _ = wanted.attach(bytes.as_deref().map_err(Text::plain));
}
