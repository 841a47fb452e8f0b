//! The trainer holds the network in floats, and finds the gradient of its errors.

use super::selfplay::Example;
use crate::optimiser::Optimiser;
use arcade_core::Random;
use blocks_bot::features::Facts;
use blocks_bot::network::*;
use blocks_bot::position::{Outlook, Position};
use std::array::from_fn;

/// This steady pull holds the rows' idle weights at exactly zero, so that their file compresses well.
const SPARSITY: f32 = 0.012;
/// The risk's error counts this many times the value's, as it is far smaller and is paid on every move of a line.
const RISK_WEIGHT: f32 = 4.0;
/// An error that all moves of an example share counts this much. It is mostly the luck of the deal, and changes no
/// choice.
const SHARED_WEIGHT: f32 = 0.3;

/// A pass is what the network computed for one position.
struct Pass {
    facts: Facts,
    lanes: [f32; LANES],
    units: [f32; HIDDEN],
    /// The outputs are the value and the risk, in rows.
    outputs: [f32; 2],
}

pub struct Trainer {
    /// These are the weights as the file will have them. Training with these lets the others make up for each one's
    /// rounding.
    rounded: Vec<f32>,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    optimiser: Optimiser,
}

/// Tells where each half of a fact's lanes is among the weights.
fn halves(fact: u16) -> [usize; 2] {
    let (row, from_right) = (usize::from(fact / 2), usize::from(fact % 2));
    [from_right, 1 - from_right].map(|half| row * LANES + half * LANES / 2)
}

/// Gives the steps to 1.0 in which the file has a parameter.
fn steps(index: usize) -> f32 {
    (if ROWS.contains(&index) { ROW_STEPS } else { HEAD_STEPS }) as f32
}

fn to_byte(index: usize, weight: f32) -> i8 {
    (weight * steps(index) + 0.5f32.copysign(weight)) as i8
}

fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Trainer {
    pub fn new(random: &mut Random) -> Self {
        let weight = |index: usize| {
            let spread = if ROWS.contains(&index) { 0.04 } else { 0.25 };
            spread * random.between(-1000, 1000) as f32 / 1000.0
        };
        let weights: Vec<f32> = (0..PARAMETERS).map(weight).collect();
        Self {
            rounded: weights.clone(),
            weights,
            gradient: vec![0.0; PARAMETERS],
            optimiser: Optimiser::new(PARAMETERS, 0.995, 1.0),
        }
    }

    /// Gives the weights' file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().enumerate().map(|(index, &weight)| to_byte(index, weight) as u8).collect()
    }

    fn forward(&self, outlook: &Outlook, position: &Position) -> Pass {
        let (weights, mut facts, mut sums) = (&self.rounded, Facts::default(), [[0.0; LANES / 2]; 2]);
        facts.add_outlook(outlook);
        facts.add_position(position);
        for &fact in facts.list() {
            sums.iter_mut().zip(halves(fact)).for_each(|(sum, at)| add_scaled(sum, &weights[at..][..LANES / 2], 1.0));
        }
        let lanes: [f32; LANES] = from_fn(|lane| sums.as_flattened()[lane].max(0.0));
        let mut units: [f32; HIDDEN] = from_fn(|unit| weights[HIDDEN_BIASES][unit]);
        for (&input, weights) in lanes.iter().zip(weights[HIDDEN_WEIGHTS].chunks_exact(HIDDEN)) {
            add_scaled(&mut units, weights, input);
        }
        let units = units.map(|unit| unit.max(0.0));
        let output =
            |output: usize| dot(&units, &weights[OUTPUT_WEIGHTS][output * HIDDEN..]) + weights[OUTPUT_BIASES][output];
        Pass { facts, lanes, units, outputs: [0, 1].map(|index| output(index) * OUTPUT_ROWS as f32) }
    }

    /// Adds to the gradient, given the loss's slope for each output.
    fn backward(&mut self, Pass { facts, lanes, units, .. }: &Pass, slopes: [f32; 2]) {
        let (Self { rounded: weights, gradient, .. }, mut unit_slopes) = (self, [0.0; HIDDEN]);
        for (output, slope) in slopes.into_iter().enumerate() {
            gradient[OUTPUT_BIASES][output] += slope;
            add_scaled(&mut gradient[OUTPUT_WEIGHTS][output * HIDDEN..], units, slope);
            add_scaled(&mut unit_slopes, &weights[OUTPUT_WEIGHTS][output * HIDDEN..], slope);
        }
        let unit_slopes: [f32; HIDDEN] = from_fn(|unit| if units[unit] > 0.0 { unit_slopes[unit] } else { 0.0 });
        add_scaled(&mut gradient[HIDDEN_BIASES], &unit_slopes, 1.0);
        let mut lane_slopes = [[0.0; LANES / 2]; 2];
        for (lane, &input) in lanes.iter().enumerate().filter(|&(_, &input)| input > 0.0) {
            add_scaled(&mut gradient[HIDDEN_WEIGHTS][lane * HIDDEN..][..HIDDEN], &unit_slopes, input);
            lane_slopes.as_flattened_mut()[lane] =
                dot(&weights[HIDDEN_WEIGHTS][lane * HIDDEN..][..HIDDEN], &unit_slopes);
        }
        for &fact in facts.list() {
            for (slopes, at) in lane_slopes.iter().zip(halves(fact)) {
                add_scaled(&mut gradient[at..][..LANES / 2], slopes, 1.0);
            }
        }
    }

    /// Adds the example's gradient, and gives the mean square of the errors that its values do not share, in rows.
    pub fn add(&mut self, Example { outlook, targets }: &Example, random: &mut Random) -> f32 {
        // The deeper a position lies in a search, the fewer of the pieces after it are known.
        let outlook = outlook.limited_to(random.below(outlook.queue().len() as u32 + 1) as usize);
        let passes: Vec<Pass> = targets.iter().map(|target| self.forward(&outlook, &target.position)).collect();
        let errors = || passes.iter().zip(targets).map(|(pass, target)| pass.outputs[0] - target.value);
        let shared = errors().sum::<f32>() / targets.len() as f32;
        for ((pass, target), error) in passes.iter().zip(targets).zip(errors()) {
            let risk_error = pass.outputs[1] - target.risk;
            self.backward(pass, [error - (1.0 - SHARED_WEIGHT) * shared, RISK_WEIGHT * risk_error]);
        }
        errors().map(|error| (error - shared).powi(2)).sum::<f32>() / targets.len() as f32
    }

    /// Follows the gradient of the examples added since the last step.
    pub fn step(&mut self, rate: f32) {
        self.optimiser.step(&mut self.weights, &self.gradient, rate);
        self.gradient.fill(0.0);
        let pull = rate * SPARSITY;
        self.weights[ROWS].iter_mut().for_each(|weight| *weight -= weight.clamp(-pull, pull));
        for (index, (weight, rounded)) in self.weights.iter_mut().zip(&mut self.rounded).enumerate() {
            let largest = f32::from(i8::MAX) / steps(index);
            *weight = weight.clamp(-largest, largest);
            *rounded = f32::from(to_byte(index, *weight)) / steps(index);
        }
    }
}
