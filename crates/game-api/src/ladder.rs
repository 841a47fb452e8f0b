//! Steps that a player climbs one after another, such as levels or lessons.

use arcade_core::text::Text;

pub struct Ladder {
    pub mode: &'static str,
    /// The easiest rung comes first.
    pub rungs: Vec<Rung>,
}

pub struct Rung {
    pub label: Text,
    pub link: String,
    pub is_done: bool,
}
