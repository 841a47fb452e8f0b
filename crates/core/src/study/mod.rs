//! A study is a document: a tree of positions, with notes on each and facts about the game. The cursor is a [`Path`]
//! that a [`Viewer`] holds. A [`Review`] is a viewer with a game's rules, and a [`Lesson`] judges a line of play.

mod edits;
mod lesson;
mod notes;
mod review;
mod saved;
mod tree;
mod variations;
mod viewer;

pub use lesson::{Goal, Lesson};
pub use notes::{Annotation, Facts, Line, Mark, Notes, Pen, Property, Symbol};
pub use review::{AnyReview, Change, MAX_EDIT_BYTES, Playable, Review};
pub use saved::{Lineage, SETTING, Saved};
pub use tree::{MAX_NODES, Path, Study, StudyError};
pub use variations::Variation;
pub use viewer::Viewer;
