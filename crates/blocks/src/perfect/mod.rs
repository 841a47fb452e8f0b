//! What can be asked about perfect clears. The solver is in `blocks-perfect`, which the page does not link.

mod inquiry;
mod pattern;
mod problem;

pub use inquiry::{Finding, Inquiry, MOST_SHOWN, Rate, percentage};
pub use pattern::{Pattern, PatternError};
pub use problem::{Depth, Limit, MOST_LINES, MOST_QUEUES, Obstacle, Problem, Terms, depths};
