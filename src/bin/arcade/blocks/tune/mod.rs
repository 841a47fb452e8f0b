//! `arcade blocks tune`: from random weights, rounds of self-play and of learning from it.

mod selfplay;
mod trainer;

use super::deals::tuning_deal;
use arcade_core::Random;
use blocks_bot::network::Network;
use blocks_bot::search::MOST_NODES;
use selfplay::{Example, SelfPlay, Statistics};
use std::collections::VecDeque;
use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;
use trainer::Trainer;

const BATCH: usize = 128;
/// The learning rate of the first round. It falls from this to none.
const RATE: f32 = 0.0035;
/// How often an example is trained on, on average.
const REUSE: usize = 16;
/// The examples that are trained on come from the latest rounds: about one in this many of all so far.
const WINDOW_SHARE: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The file for the weights, which is written after every round
    #[arg(long, default_value = "target/blocks-weights.bin", value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Pieces of self-play in each round
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pieces: u32,
    /// Nodes a move in the last round. They rise to this from none
    #[arg(long, default_value_t = 700, value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_NODES)))]
    nodes: u32,
    /// For the first weights, the deals and the order of training
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (start, mut random) = (Instant::now(), Random::new(options.seed, 0));
    let (mut trainer, mut examples) = (Trainer::new(&mut random), VecDeque::<Example>::new());
    let (mut earlier, mut games) = (Statistics::default(), 0);
    for round in 0..options.rounds {
        let progress = round as f32 / options.rounds as f32;
        let network = Network::from_bytes(&trainer.to_bytes()).expect("the trainer's own weights");
        let nodes = (options.nodes as f32 * progress) as u32;
        let mut play = SelfPlay { network: &network, nodes, earlier: &earlier, statistics: Statistics::default() };
        let mut fresh = Vec::new();
        while play.statistics.pieces < options.pieces {
            play.play(tuning_deal(options.seed, games), &mut random, &mut fresh);
            games += 1;
        }
        earlier = play.statistics;
        // Only differences of value count. Left to themselves, all values would drift up for many rounds.
        let usual = earlier.value / earlier.pieces as f32;
        fresh.iter_mut().flat_map(|example| &mut example.targets).for_each(|target| target.value -= usual);
        examples.extend(fresh);
        let window = (2 + round as usize / WINDOW_SHARE) * options.pieces as usize;
        examples.drain(..examples.len().saturating_sub(window));

        let (batches, mut squares) = ((REUSE * options.pieces as usize).div_ceil(BATCH), 0.0);
        for _ in 0..batches {
            for _ in 0..BATCH {
                let index = random.below(examples.len() as u32) as usize;
                examples[index].mirror();
                squares += trainer.add(&examples[index], &mut random);
            }
            trainer.step(RATE * (1.0 - progress));
        }
        crate::output::save(&options.output, &trainer.to_bytes())?;
        eprintln!(
            "round {}, {:.0} s: {:.3} rows of attack a piece, {} pieces each a game, value error {:.2} rows",
            round + 1,
            start.elapsed().as_secs_f32(),
            earlier.attack as f32 / earlier.pieces as f32,
            earlier.pieces / earlier.games / 2,
            (squares / (batches * BATCH) as f32).sqrt(),
        );
    }
    println!("{}", options.output.display());
    Ok(())
}
