//! The evaluator for digging sums the rows that a position's features select, and weighs the sums that are positive.

use super::A_PIECE;
use super::features::{self, FEATURES};
use crate::field::{Field, height_of};
use crate::garbage::Garbage;
use crate::value::{DISCOUNT, ROW};
use blocks::piece::Kind;
use std::array::from_fn;
use wide::i16x8;

pub const LANES: usize = 16;
/// The weights' file has a signed byte for each lane of each feature, and then for each lane of the output.
pub const PARAMETERS: usize = (FEATURES + 1) * LANES;
/// The file's weights are in this many steps to 1.0. An output of 1.0 is one row of garbage.
pub const STEPS: i32 = 96;
/// This is the value of digging for ever at the usual rate. A finished dig is worth just that, so no piece is wasted on
/// the way to it.
pub const USUAL: i32 = A_PIECE * ROW / (ROW - DISCOUNT);
/// The garbage will rise again, so a stack of more rows than this is in danger even if the field looks low.
const SAFE_STACK: u32 = 8;

pub struct DigNetwork(Vec<[i16x8; LANES / 8]>);

impl DigNetwork {
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("../../../../assets/blocks/dig-weights.bin")).expect("weights for this network")
    }

    /// Reads a file of the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |row: &[u8]| from_fn(|vector| i16x8::new(from_fn(|lane| (row[8 * vector + lane] as i8).into())));
        (bytes.len() == PARAMETERS).then(|| Self(bytes.chunks(LANES).map(row).collect()))
    }

    /// Gives the rows of garbage that are still to be dug from here, discounted.
    pub fn value(&self, field: &Field, spare: Option<Kind>, garbage: Garbage) -> i32 {
        let mut sums = [i16x8::ZERO; LANES / 8];
        features::visit(field, spare, garbage, |feature| {
            sums.iter_mut().zip(self.0[feature]).for_each(|(sum, row)| *sum += row);
        });
        let weighed = sums.into_iter().zip(self.0[FEATURES]).map(|(sum, weights)| sum.max(i16x8::ZERO).dot(weights));
        let output = i64::from(weighed.map(|products| products.reduce_add()).sum::<i32>());
        let excess = height_of(field.used_rows() >> garbage.shown).saturating_sub(SAFE_STACK);
        USUAL + (output * i64::from(ROW) / i64::from(STEPS * STEPS)) as i32 - excess as i32 * ROW
    }
}
