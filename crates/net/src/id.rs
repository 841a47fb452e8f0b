//! Ids and secrets are written in one alphabet, and links carry them in their fragments.

/// Secrets and the names of keys are 128 bits in URL-safe Base64.
pub const ID_LENGTH: usize = 22;

/// Gives what follows `#NAME=` in a message, or `NAME=` at the start of a bare fragment. Mail wraps long lines, so
/// white space is dropped, and the words after the link may then be joined to it.
pub fn fragment_value(text: &str, name: &str) -> Option<String> {
    let bare = text.trim_start().strip_prefix(name).and_then(|rest| rest.strip_prefix('='));
    let value = arcade_core::link::after_mark(text, name).or(bare)?;
    Some(value.chars().filter(|c| !c.is_whitespace()).take_while(|&c| is_id_character(c) || c == '.').collect())
}

pub fn is_id_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.chars().all(is_id_character)
}
