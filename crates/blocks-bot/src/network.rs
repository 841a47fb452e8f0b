//! The evaluator is a small network in whole numbers, so that every machine gets the same values.
//!
//! The rows that a position's [facts](super::features) select are summed. One hidden layer then gives an [`Estimate`].

use super::dig::network::DigNetwork;
use super::features::{FEATURES, Facts};
use super::position::{Outlook, Position};
use super::value::ROW;
use bytemuck::cast;
use std::array::from_fn;
use std::ops::Range;
use wide::{i16x8, i32x4, i32x8};

/// A row of weights has this many numbers. A fact that is seen from the right wall swaps the two halves.
pub const LANES: usize = 32;
pub const HIDDEN: usize = 16;
/// An output of 1.0 stands for this many rows of attack.
pub const OUTPUT_ROWS: i32 = 8;

/// The weights' file has a signed byte for each parameter. Those of the rows are in this many steps to 1.0.
pub const ROW_STEPS: i32 = 32;
/// The other parameters are in this many steps to 1.0.
pub const HEAD_STEPS: i32 = 64;
const HIDDEN_STEPS: i32 = 256;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

pub const ROWS: Range<usize> = 0..FEATURES * LANES;
/// The hidden weights go by lane, then by hidden unit.
pub const HIDDEN_WEIGHTS: Range<usize> = after(ROWS, LANES * HIDDEN);
pub const HIDDEN_BIASES: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
/// The value's output weights come before the risk's.
pub const OUTPUT_WEIGHTS: Range<usize> = after(HIDDEN_BIASES, 2 * HIDDEN);
pub const OUTPUT_BIASES: Range<usize> = after(OUTPUT_WEIGHTS, 2);
pub const PARAMETERS: usize = OUTPUT_BIASES.end;

#[derive(Clone, Copy)]
pub struct Estimate {
    /// The value is the attack still to come, discounted, less the cost of topping out.
    pub value: i32,
    /// The risk is what it costs to get here without a clear: garbage may enter unannounced, and buried holes stay
    /// buried.
    pub risk: i32,
}

/// Lanes are a row of weights, or a sum of rows.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes([i16x8; LANES / 8]);

pub struct Network {
    /// Each fact has a row.
    rows: Vec<Lanes>,
    /// Each pair of lanes has both weights of four hidden units at a time.
    hidden_weights: [[i16x8; HIDDEN / 4]; LANES / 2],
    hidden_biases: [i32x4; HIDDEN / 4],
    output_weights: [[i16x8; HIDDEN / 8]; 2],
    output_biases: [i32; 2],
    /// This one judges positions that have garbage to dig.
    dig: DigNetwork,
}

fn vectors<const N: usize>(item: impl Fn(usize) -> i16) -> [i16x8; N] {
    from_fn(|vector| i16x8::new(from_fn(|lane| item(8 * vector + lane))))
}

impl Network {
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("../../../assets/blocks/weights.bin")).expect("weights for this network")
    }

    /// Reads a file of the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != PARAMETERS {
            return None;
        }
        let row = |fact: usize| {
            Lanes(vectors(|lane| (bytes[fact / 2 * LANES + (lane + fact % 2 * LANES / 2) % LANES] as i8).into()))
        };
        let head = |part: Range<usize>, index: usize| i16::from(bytes[part.start + index] as i8);
        let hidden_bias = |unit: usize| i32::from(head(HIDDEN_BIASES, unit)) * ROW_STEPS;
        Some(Self {
            rows: (0..2 * FEATURES).map(row).collect(),
            hidden_weights: from_fn(|pair| vectors(|at| head(HIDDEN_WEIGHTS, (2 * pair + at % 2) * HIDDEN + at / 2))),
            hidden_biases: from_fn(|vector| i32x4::new(from_fn(|lane| hidden_bias(4 * vector + lane)))),
            output_weights: from_fn(|output| vectors(|unit| head(OUTPUT_WEIGHTS, output * HIDDEN + unit))),
            output_biases: from_fn(|output| i32::from(head(OUTPUT_BIASES, output)) * HIDDEN_STEPS),
            dig: DigNetwork::shipped(),
        })
    }

    pub fn digging_by(self, dig: DigNetwork) -> Self {
        Self { dig, ..self }
    }

    #[inline(always)]
    fn sum(&self, mut sum: Lanes, facts: &Facts) -> Lanes {
        for &fact in facts.list() {
            sum.0.iter_mut().zip(&self.rows[usize::from(fact)].0).for_each(|(sum, &row)| *sum += row);
        }
        sum
    }

    /// Gives the part of the sum that all positions with the same pieces to come share.
    pub fn context(&self, outlook: &Outlook) -> Lanes {
        let mut facts = Facts::default();
        facts.add_outlook(outlook);
        self.sum(Lanes::default(), &facts)
    }

    pub fn estimate(&self, position: &Position, context: &Lanes) -> Estimate {
        if let Some(garbage) = position.garbage {
            return Estimate { value: self.dig.value(&position.field, position.spare, garbage), risk: 0 };
        }
        let mut facts = Facts::default();
        facts.add_position(position);
        let pairs: [i32; LANES / 2] = cast(self.sum(*context, &facts).0.map(|lanes| lanes.max(i16x8::ZERO)));
        let mut units = self.hidden_biases;
        for (&pair, weights) in pairs.iter().zip(&self.hidden_weights) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            units.iter_mut().zip(weights).for_each(|(unit, &weights)| *unit += pair.dot(weights));
        }
        let units: [i32x8; HIDDEN / 8] =
            cast(units.map(|units| units >> (ROW_STEPS * HEAD_STEPS / HIDDEN_STEPS).ilog2()));
        let units = units.map(|units| i16x8::from_i32x8_saturate(units).max(i16x8::ZERO));
        let [value, risk] = from_fn(|output| {
            let products = units.iter().zip(self.output_weights[output]).map(|(units, weights)| units.dot(weights));
            let sum = products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add();
            sum.wrapping_add(self.output_biases[output]) >> (HIDDEN_STEPS * HEAD_STEPS / OUTPUT_ROWS / ROW).ilog2()
        });
        Estimate { value, risk }
    }
}
