//! A small build leaves out parts of a game. Its rules refuse settings that need one, and name it.

use crate::text::Text;

/// Whether this is the figure of one game. It reads what the arcade's own links hold, and a file that can stand in one
/// as it is. For any other text it lacks the readers.
pub const IS_SMALL_FIGURE: bool = cfg!(all(feature = "figure", not(feature = "tools")));

/// The same refusal as for a record of a later release, so that whatever keeps those safe keeps these safe too.
const REFUSAL: &str = "record.newer";

pub fn lacking(part: &str) -> Text {
    Text::key(REFUSAL).arg(part)
}

/// The part that would have spared this refusal, or the one that it gives as its cause.
pub fn lacked(reason: &Text) -> Option<&str> {
    if reason.is(REFUSAL) { reason.arguments().first()?.as_plain() } else { lacked(reason.arguments().last()?) }
}
