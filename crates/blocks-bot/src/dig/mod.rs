//! In the dig mode the search has another aim, which is to clear the garbage with the fewest pieces.

pub mod features;
pub mod network;

use crate::value::ROW;

/// Good play digs about this much with each piece, in steps of `1 / ROW` of a row.
pub const A_PIECE: i32 = ROW * 6 / 10;
