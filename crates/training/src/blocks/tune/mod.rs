//! The bot starts from random weights, and learns from rounds of self-play.

pub mod dig;
mod selfplay;
mod trainer;

use super::deals::tuning_deal;
use crate::Progress;
use crate::error::Error;
use arcade_core::Random;
use blocks_bot::network::Network;
use selfplay::{Example, SelfPlay, Statistics};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;
use trainer::Trainer;

const BATCH: usize = 128;
/// The learning rate falls from this in the first round to none.
const RATE: f32 = 0.0035;
/// An example is trained on this many times, on average.
const REUSE: usize = 16;
/// The examples that are trained on come from the latest rounds: about one in this many of all so far.
const WINDOW_SHARE: usize = 4;

/// A plan holds what `arcade blocks tune` is told, whose help describes each field.
pub struct Plan {
    pub output: PathBuf,
    pub rounds: u32,
    pub pieces: u32,
    pub nodes: u32,
    pub seed: u64,
}

pub fn run(plan: &Plan, progress: Progress) -> Result<(), Error> {
    let (start, mut random) = (Instant::now(), Random::new(plan.seed, 0));
    let (mut trainer, mut examples) = (Trainer::new(&mut random), VecDeque::<Example>::new());
    let (mut earlier, mut games) = (Statistics::default(), 0);
    for round in 0..plan.rounds {
        let done = round as f32 / plan.rounds as f32;
        let network = Network::from_bytes(&trainer.to_bytes()).expect("the trainer's own weights");
        let nodes = (plan.nodes as f32 * done) as u32;
        let mut play = SelfPlay { network: &network, nodes, earlier: &earlier, statistics: Statistics::default() };
        let mut fresh = Vec::new();
        while play.statistics.pieces < plan.pieces {
            play.play(tuning_deal(plan.seed, games), &mut random, &mut fresh);
            games += 1;
        }
        earlier = play.statistics;
        // Only differences of value count. Left to themselves, all values would drift up for many rounds.
        let usual = earlier.value / earlier.pieces as f32;
        fresh.iter_mut().flat_map(|example| &mut example.targets).for_each(|target| target.value -= usual);
        examples.extend(fresh);
        let window = (2 + round as usize / WINDOW_SHARE) * plan.pieces as usize;
        examples.drain(..examples.len().saturating_sub(window));

        let (batches, mut squares) = ((REUSE * plan.pieces as usize).div_ceil(BATCH), 0.0);
        for _ in 0..batches {
            for _ in 0..BATCH {
                let index = random.below(examples.len() as u32) as usize;
                examples[index].mirror();
                squares += trainer.add(&examples[index], &mut random);
            }
            trainer.step(RATE * (1.0 - done));
        }
        crate::files::save(&plan.output, &trainer.to_bytes())?;
        progress(format_args!(
            "round {}, {:.0} s: {:.3} rows of attack a piece, {} pieces each a game, value error {:.2} rows",
            round + 1,
            start.elapsed().as_secs_f32(),
            earlier.attack as f32 / earlier.pieces as f32,
            earlier.pieces / earlier.games / 2,
            (squares / (batches * BATCH) as f32).sqrt(),
        ));
    }
    Ok(())
}
