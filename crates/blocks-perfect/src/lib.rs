//! The solver of perfect clears. `docs/perfect-clears.md` is its manual.
//!
//! It fills the gaps with tiles first, and only then asks in which orders those can be played and which queues have such
//! an order.

mod adviser;
mod field;
mod orders;
mod queues;
mod reach;
mod shape;
mod single;
mod solution;
mod study;
mod survey;
mod tile;
mod tilings;

pub use adviser::Adviser;
pub use single::solve;
pub use solution::Solution;
pub use survey::{MOST_SOLUTIONS, Report, Survey};
pub use tile::Tile;
