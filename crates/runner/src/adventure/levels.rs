//! The levels that come with the game. Records depend on their text.

use arcade_core::{AttachmentError, DataFile, Settings, data_file};

pub const COUNT: u32 = 24;
pub const IN_A_LAND: u32 = 6;

/// Each level has a line that starts with `==`, and then its course.
pub static LEVELS: DataFile = data_file!("runner", "levels", |given| {
    Settings::given(given, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("levels"))
        && Settings::given(given, "course").is_none()
});

/// Gives the rest of each heading of such a file, with the course under it.
pub fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("==").skip(1).filter_map(|entry| entry.split_once('\n'))
}

/// Gives the course of a level. They count from 1.
pub fn course(number: u32) -> Result<&'static str, AttachmentError> {
    Ok(entries(LEVELS.text()?).nth(number as usize - 1).map_or("", |(_, course)| course))
}
