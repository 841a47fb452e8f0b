//! The trainer shares each batch among threads, and hands the sum of their gradients to the optimiser.

use super::dataset::{Dataset, Example};
use super::gradient::{Gradient, Model};
use super::losses::Losses;
use crate::optimiser::Optimiser;
use arcade_core::Random;
use gomoku_engine::weights::*;
use rayon::prelude::*;
use std::ops::Range;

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
    optimiser: Optimiser,
}

impl Trainer {
    pub fn new(weights: Weights) -> Self {
        let (model, shards) = (Model::new(&weights), [(); SHARDS].map(|()| Gradient::new()));
        Self { weights, model, shards, optimiser: Optimiser::new(PARAMETERS, 0.998, 0.1) }
    }

    /// Gives the losses over all the batches so far.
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
            let share = &batch[batch.len() * index / SHARDS..batch.len() * (index + 1) / SHARDS];
            shard.compute(&self.model, share.iter().map(|example| dataset.sample(example)));
        });
    }

    /// Learns from the last batch that was looked at.
    pub fn step(&mut self, rate: f32) {
        let mut gradient = vec![0.0; PARAMETERS];
        for shard in &self.shards {
            gradient.iter_mut().zip(shard.sums()).for_each(|(sum, part)| *sum += part);
        }
        self.optimiser.step(&mut self.weights.0, &gradient, rate);
        let limit = f32::from(i8::MAX) / ROW_STEPS;
        self.weights.0[ROWS].iter_mut().for_each(|weight| *weight = weight.clamp(-limit, limit));
        self.weights.0[..BLANK_ROW.end * CHANNELS].iter_mut().for_each(|weight| *weight = weight.min(0.0));
        self.model.load(&self.weights);
    }
}
