//! A study is a tree of positions with notes on each and facts about the game. A game record with its variations, a
//! review and a lesson are all studies, and the cursor in one is a [`Path`].

mod notes;
mod tree;

pub use notes::{Annotation, Facts, Line, Mark, Notes, Property, Symbol};
pub use tree::{MAX_NODES, Path, Study};
