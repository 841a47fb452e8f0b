//! The head is the network's layers after the sums over the board, in 16-bit integers.

use super::score::{LOGIT, MAX_VALUE};
use super::weights::*;
use bytemuck::{cast, cast_slice};
use gomoku::board::Stone;
use std::array::from_fn;
use wide::{i16x8, i32x4, i32x8};

const INPUT_STEPS: f32 = ROW_STEPS * POOLING;

/// The inputs are Black's lanes and then White's, first for the board and then for the regions.
pub type Inputs = [i16x8; INPUTS / 8];
/// This is the first layer's output for one position.
pub type Hidden = [i16x8; FIRST / 8];

/// An estimate is what the network expects of a search, for the side to move.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// The value is the log-odds of a win.
    pub value: i16,
    /// The search ends this far above the value on average, counting an end below it as none.
    pub rise: u8,
    /// The search ends this far below the value on average, counting an end above it as none.
    pub fall: u8,
}

/// This many outputs are summed at once.
const GROUP: usize = 16;

/// A layer's sizes are no constants, so that its loops are not unrolled: wasm compilers then keep the sums in
/// registers.
struct Layer {
    /// Each group has, for each pair of inputs, the two weights of each output side by side.
    weights: Vec<[i16x8; GROUP / 4]>,
    biases: Vec<[i32x4; GROUP / 4]>,
    shift: i32,
}

impl Layer {
    /// `weight` takes an input and an output. The inputs are in `steps` to 1.0.
    fn new(
        [inputs, outputs]: [usize; 2],
        weight: &dyn Fn(usize, usize) -> f32,
        bias: &dyn Fn(usize) -> f32,
        steps: f32,
    ) -> Self {
        let scale = steps * HEAD_STEPS;
        let shift = (scale as i32 / LOGIT).ilog2() as i32;
        let mut layer = Self { weights: Vec::new(), biases: Vec::new(), shift };
        for first in (0..outputs).step_by(GROUP) {
            // With half a step added, the shift rounds to the nearest.
            let biases: [i32; GROUP] = from_fn(|at| (bias(first + at) * scale) as i32 + (1 << (shift - 1)));
            layer.biases.push(cast(biases));
            for input in (0..inputs).step_by(2) {
                let pairs: [i16; 2 * GROUP] =
                    from_fn(|at| (weight(input + at % 2, first + at / 2) * HEAD_STEPS) as i16);
                layer.weights.push(cast(pairs));
            }
        }
        layer
    }

    /// No output is less than `least`.
    #[inline(always)]
    fn apply<const OUT: usize>(&self, inputs: &[i16x8], least: i16) -> [i16x8; OUT] {
        let mut outputs = [i16x8::ZERO; OUT];
        self.fill(cast_slice(inputs), outputs.as_chunks_mut().0, least);
        outputs
    }

    #[inline(never)]
    fn fill(&self, pairs: &[i32], outputs: &mut [[i16x8; GROUP / 8]], least: i16) {
        for ((outputs, weights), &biases) in
            outputs.iter_mut().zip(self.weights.chunks_exact(pairs.len())).zip(&self.biases)
        {
            let mut sums = biases;
            for (&pair, weights) in pairs.iter().zip(weights) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                sums.iter_mut().zip(weights).for_each(|(sum, weights)| *sum += weights.dot(pair));
            }
            let halves: [i32x8; GROUP / 8] = cast(sums.map(|sum| sum >> self.shift));
            *outputs = halves.map(|half| i16x8::from_i32x8_saturate(half).max(i16x8::splat(least)));
        }
    }
}

/// Each side to move has a copy, with the colours' lanes in its own order.
pub struct Head {
    pub thresholds: [i16x8; REGIONAL.len()],
    first: Layer,
    second: Layer,
    policy: Layer,
    value_weights: [i16x8; (FIRST + SECOND) / 8],
    value_bias: i32,
}

impl Head {
    pub fn new(head: &[f32], to_move: Stone) -> Self {
        let turned = |lane: usize, lanes: usize| (lane + to_move as usize * lanes / 2) % lanes;
        let input = |at: usize| if at < LANES { turned(at, LANES) } else { LANES + turned(at - LANES, REGION_LANES) };
        let share = |at: usize| if at < LANES { 1.0 } else { 1.0 / REGIONS_A_POINT as f32 };
        let units = LOGIT as f32;
        Self {
            thresholds: vectors(|at| head[THRESHOLDS][turned(at, REGION_LANES)] * ROW_STEPS),
            first: Layer::new(
                [INPUTS, FIRST],
                &|at, unit| head[FIRST_WEIGHTS][input(at) * FIRST + unit],
                &|unit| head[FIRST_BIASES][unit],
                INPUT_STEPS,
            ),
            second: Layer::new(
                [FIRST, SECOND],
                &|at, unit| head[SECOND_WEIGHTS][at * SECOND + unit],
                &|unit| head[SECOND_BIASES][unit],
                units,
            ),
            policy: Layer::new(
                [FIRST, INPUTS],
                &|unit, at| head[POLICY_WEIGHTS][unit * INPUTS + input(at)] * share(at),
                &|at| head[POLICY_BIASES][input(at)] * share(at),
                units,
            ),
            value_weights: vectors(|unit| head[VALUE_WEIGHTS][unit] * HEAD_STEPS),
            value_bias: (head[VALUE_BIAS.start] * units) as i32,
        }
    }

    pub fn hidden(&self, inputs: &Inputs) -> Hidden {
        self.first.apply(inputs, 0)
    }

    pub fn estimate(&self, hidden: &Hidden) -> Estimate {
        let units = self.second.apply::<{ SECOND / 8 }>(hidden, 0);
        let (first, second) = self.value_weights.split_at(hidden.len());
        let value = (dot(hidden, first) + dot(&units, second)).reduce_add() / HEAD_STEPS as i32 + self.value_bias;
        let [rise, fall] =
            [RISE_UNIT, FALL_UNIT].map(|unit| cast_slice::<_, i16>(&units)[unit].min(u8::MAX.into()) as u8);
        Estimate { value: value.clamp(-MAX_VALUE, MAX_VALUE) as i16, rise, fall }
    }

    /// Gives the weights that score moves in this position.
    pub fn policy(&self, hidden: &Hidden) -> Inputs {
        self.policy.apply(hidden, i16::MIN)
    }
}

/// Gives the product in four parts, which are still to be added.
#[inline(always)]
pub fn dot(left: &[i16x8], right: &[i16x8]) -> i32x4 {
    left.iter().zip(right).fold(i32x4::ZERO, |sum, (left, &right)| sum + left.dot(right))
}

fn vectors<const N: usize>(item: impl Fn(usize) -> f32) -> [i16x8; N] {
    from_fn(|vector| i16x8::new(from_fn(|lane| item(8 * vector + lane).round() as i16)))
}
