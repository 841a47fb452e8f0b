//! The unit in which the networks and the search count.

/// Values are in this many steps to a row of attack, or of garbage in a dig.
pub const ROW: i32 = 1024;
/// This much of a value is left one piece later, in steps of `1 / ROW`.
pub const DISCOUNT: i32 = 993;
