//! The Smart Game Format, read as leniently as real files need, and written back with nothing lost.

mod mending;
mod reader;
mod syntax;
mod values;
mod writer;

use super::NotationError;
pub use mending::{mend, trees};
pub use reader::{check_node, read, read_puzzle, read_unmended};
pub use syntax::{Piece, charset, is_tree, pieces, property_name};
pub use values::{is_move, read_move, read_text};
pub use values::{write_point, write_text};
pub use writer::{write, write_bare};

/// The most values that the properties of one game have, each mark in a rectangle of marks counted.
pub const MAX_VALUES: usize = 400_000;

fn too_many_values() -> NotationError {
    NotationError::TooManyValues { limit: MAX_VALUES }
}
