//! What can be asked about perfect clears. The solver is in `blocks-perfect`, which the page does not link.

mod pattern;
mod problem;

pub use pattern::{Pattern, PatternError};
pub use problem::{Depth, Limit, MOST_LINES, MOST_PIECES, MOST_QUEUES, Obstacle, Problem, Terms, depths};
