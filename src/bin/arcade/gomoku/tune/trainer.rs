//! The optimiser (AdamW), which moves the weights against each batch's gradient.

use super::dataset::{Dataset, Example};
use super::gradient::{Gradient, Model};
use super::losses::Losses;
use arcade_core::Random;
use gomoku_engine::weights::*;
use rayon::prelude::*;
use std::ops::Range;

const WEIGHT_DECAY: f32 = 0.02;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.998;
/// A batch is always parted into this many, so that the number of cores changes nothing.
const SHARDS: usize = 4;

pub fn random_weights(random: &mut Random) -> Weights {
    let mut weights = vec![0.0; PARAMETERS];
    let of_head = |part: Range<usize>| SHARED_HEAD.start + part.start..SHARED_HEAD.start + part.end;
    let rows = [(SHARED_PROSPECTS, 0.1), (ARM_ROWS.start * CHANNELS..ARM_ROWS.end * CHANNELS, 0.05)];
    let head = [
        (FIRST_WEIGHTS, 0.2),
        (SECOND_WEIGHTS, 0.25),
        (VALUE_WEIGHTS, 0.1),
        (POLICY_WEIGHTS, 0.1),
        (POLICY_BIASES, 0.3),
    ];
    for (part, spread) in rows.into_iter().chain(head.map(|(part, spread)| (of_head(part), spread))) {
        weights[part].fill_with(|| random.between(-1000, 1000) as f32 / 1000.0 * spread);
    }
    weights[of_head(THRESHOLDS)].fill(0.5);
    Weights(weights)
}

pub struct Trainer {
    pub weights: Weights,
    model: Model,
    shards: [Gradient; SHARDS],
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Trainer {
    pub fn new(weights: Weights) -> Self {
        let (model, shards) = (Model::new(&weights), [(); SHARDS].map(|()| Gradient::new()));
        Self { weights, model, shards, means: vec![0.0; PARAMETERS], squares: vec![0.0; PARAMETERS], steps: 0 }
    }

    /// Over all the batches so far.
    pub fn losses(&self) -> Losses {
        let mut losses = Losses::default();
        self.shards.iter().for_each(|shard| losses += shard.losses);
        losses
    }

    /// Finds a batch's losses and their gradient.
    pub fn look_at(&mut self, dataset: &Dataset, mut batch: Vec<&Example>) {
        // A side's lines then stay in the processor's cache.
        batch.sort_by_key(|example| dataset.side(example));
        self.shards.par_iter_mut().enumerate().for_each(|(index, shard)| {
            let own = &batch[batch.len() * index / SHARDS..batch.len() * (index + 1) / SHARDS];
            shard.compute(&self.model, own.iter().map(|example| dataset.sample(example)));
        });
    }

    /// Learns from the last batch that was looked at.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let step_size = rate * (1.0 - SMOOTHING.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let mut gradient = vec![0.0; PARAMETERS];
        for shard in &self.shards {
            gradient.iter_mut().zip(shard.sums()).for_each(|(sum, part)| *sum += part);
        }
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, (mean, square)), gradient) in self.weights.0.iter_mut().zip(moments).zip(gradient) {
            // The tiny terms keep an unused row's moments from sinking into slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient + 1e-20;
            *square = SMOOTHING * *square + (1.0 - SMOOTHING) * gradient * gradient + 1e-20;
            *weight -= step_size * *mean / (square.sqrt() + 0.1) + rate * WEIGHT_DECAY * *weight;
        }
        let limit = f32::from(i8::MAX) / ROW_STEPS;
        self.weights.0[ROWS].iter_mut().for_each(|weight| *weight = (*weight).max(-limit).min(limit));
        self.weights.0[..BLANK_ROW.end * CHANNELS].iter_mut().for_each(|weight| *weight = weight.min(0.0));
        self.model.load(&self.weights);
    }
}
