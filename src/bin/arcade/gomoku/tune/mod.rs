//! `arcade gomoku tune`: from random weights, rounds of self-play and of learning from it.

mod dataset;
mod gradient;
mod losses;
mod selfplay;
mod trainer;
mod vectors;

use super::engine::{clock, read_weights};
use crate::output::save;
use arcade_core::Random;
use dataset::{Dataset, Example};
use gomoku_engine::Engine;
use gomoku_engine::constants::Constants;
use gomoku_engine::variant::Variant;
use gomoku_engine::weights::Weights;
use losses::Losses;
use rayon::prelude::*;
use selfplay::GameRecord;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use trainer::Trainer;

/// The rounds that made the shipped weights.
const ROUNDS: u32 = 52;
/// The most nodes a move in self-play, unless asked for.
const MOST_NODES: u32 = 450;
const BATCH: usize = 512;
/// Each variant's share of a round's games, in tenths.
const SHARES: [(Variant, u32); 4] =
    [(Variant::Freestyle, 2), (Variant::Standard, 3), (Variant::Renju, 4), (Variant::Large, 1)];
/// The last pass is this many rounds' training, with no games between.
const LAST_PASS: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// Holds each round's games and weights, and the result in weights.bin. A run carries on from what is there
    #[arg(long, default_value = "target/tune", value_name = "DIR")]
    folder: PathBuf,
    /// How many more rounds to play [default: as many as the folder lacks of the shipped weights']
    #[arg(long)]
    rounds: Option<u32>,
    /// Self-play games in each round
    #[arg(long, default_value_t = 4000)]
    games: u32,
    /// Nodes a move in self-play [default: 100, and 15 more with each round up to 450]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// Positions trained on in each round
    #[arg(long, alias = "studies", default_value_t = 600_000)]
    samples: usize,
    /// How many of the latest games they are drawn from [default: two thirds of all]
    #[arg(long)]
    window: Option<usize>,
    /// The learning rate that each round starts at
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Options {
    fn games_file(&self, round: u32) -> PathBuf {
        self.folder.join(format!("games-{round:03}.txt"))
    }

    /// It is written last, so a round that has one is complete.
    fn weights_file(&self, round: u32) -> PathBuf {
        self.folder.join(format!("weights-{round:03}.bin"))
    }
}

fn read_games(path: &Path) -> Result<Vec<GameRecord>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    let records: Option<_> = text.lines().map(GameRecord::parse).collect();
    Ok(records.ok_or_else(|| format!("{} holds a damaged game", path.display()))?)
}

/// Each game has its own random numbers and an empty table, so the number of cores changes nothing.
fn play_round(weights: &Weights, options: &Options, round: u32) -> Vec<GameRecord> {
    let nodes = options.nodes.unwrap_or(MOST_NODES.min(100 + 15 * round));
    let variants = SHARES.iter().flat_map(|&(variant, tenths)| std::iter::repeat_n(variant, tenths as usize));
    let variants: Vec<_> = variants.collect();
    let play = |engine: &mut Engine, game: usize| {
        // The shipped constants are tuned for the result, so it must not depend on them.
        engine.constants = Constants::START;
        engine.reset_table(256 * nodes.min(1 << 20) as usize);
        let mut random = Random::new(options.seed, (u64::from(round) + 1) << 32 | game as u64);
        GameRecord::play(variants[game * variants.len() / options.games as usize], engine, &mut random, nodes)
    };
    let games = (0..options.games as usize).into_par_iter().with_min_len(50);
    games.map_init(|| Engine::with(weights, 0, clock), play).collect()
}

fn train(weights: Weights, dataset: &Dataset, samples: usize, options: &Options, mut random: Random) -> Weights {
    let examples =
        dataset.latest(options.window.unwrap_or((2 * dataset.games()).div_ceil(3).max(options.games as usize)));
    let batches = if examples.is_empty() { 0 } else { samples.div_ceil(BATCH) };
    let mut trainer = Trainer::new(weights);
    for step in 0..batches {
        trainer.look_at(dataset, (0..BATCH).map(|_| &examples[random.below(examples.len() as u32) as usize]).collect());
        let progress = step as f32 / batches as f32;
        trainer.step(options.rate * (1.0 - progress).min(30.0 * progress + 0.1));
    }
    eprintln!("  trained on {} positions: {}", examples.len(), trainer.losses());
    // Rounded as their file is, so that a run that was resumed goes on as one that was not.
    Weights::from_bytes(&trainer.weights.to_bytes()).expect("weights of the right length")
}

/// The losses on positions that the weights have not been trained on.
fn test(weights: &Weights, dataset: &Dataset, examples: &[Example]) -> Losses {
    let mut trainer = Trainer::new(weights.clone());
    trainer.look_at(dataset, examples.iter().step_by(8).collect());
    trainer.losses()
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let folder = &options.folder;
    fs::create_dir_all(folder).map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
    let result = folder.join("weights.bin");
    let played = (0..).take_while(|&round| options.weights_file(round).exists()).count() as u32;
    let mut weights = match played.checked_sub(1) {
        Some(last) => read_weights(&options.weights_file(last))?,
        None if result.exists() => read_weights(&result)?,
        None => trainer::random_weights(&mut Random::new(options.seed, u64::MAX)),
    };
    let mut dataset = Dataset::new();
    for round in 0..played {
        dataset.add(read_games(&options.games_file(round))?);
    }
    let end = options.rounds.map_or(ROUNDS.max(played), |more| played.saturating_add(more));
    for round in played..end {
        let start = clock();
        let games = play_round(&weights, options, round);
        save(&options.games_file(round), games.iter().map(|game| format!("{game}\n")).collect::<String>().as_bytes())?;
        dataset.add(games);
        let losses = test(&weights, &dataset, dataset.latest(options.games as usize));
        eprintln!("round {round}: {} games in {:.0} s; on these, {losses}", options.games, (clock() - start) / 1000.0);
        weights = train(weights, &dataset, options.samples, options, Random::new(options.seed, round.into()));
        save(&options.weights_file(round), &weights.to_bytes())?;
    }
    let samples = options.samples.saturating_mul(LAST_PASS);
    save(&result, &train(weights, &dataset, samples, options, Random::new(options.seed, end.into())).to_bytes())?;
    println!("{}", result.display());
    Ok(())
}
