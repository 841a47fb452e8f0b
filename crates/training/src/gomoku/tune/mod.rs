//! The engine starts from random weights, and learns from rounds of self-play.

mod dataset;
mod gradient;
mod losses;
mod selfplay;
mod trainer;
mod vectors;

use super::game::clock;
use super::weights::read_weights;
use crate::Progress;
use crate::error::Error;
use crate::files::{make_folder, read_text, save};
use arcade_core::Random;
use dataset::{Dataset, Example};
use gomoku_engine::Engine;
use gomoku_engine::constants::Constants;
use gomoku_engine::variant::Variant;
use gomoku_engine::weights::Weights;
use losses::Losses;
use rayon::prelude::*;
use selfplay::GameRecord;
use std::path::{Path, PathBuf};
use trainer::Trainer;

/// This many rounds made the shipped weights.
const ROUNDS: u32 = 52;
/// Self-play has at most this many nodes a move, unless more are asked for.
const MOST_NODES: u32 = 450;
const BATCH: usize = 512;
/// Each variant has this many tenths of a round's games.
const SHARES: [(Variant, u32); 4] =
    [(Variant::Freestyle, 2), (Variant::Standard, 3), (Variant::Renju, 4), (Variant::Large, 1)];
/// The last pass is this many rounds' training, with no games between.
const LAST_PASS: usize = 40;

/// A plan holds what `arcade gomoku tune` is told, whose help describes each field.
pub struct Plan {
    pub folder: PathBuf,
    pub rounds: Option<u32>,
    pub games: u32,
    pub nodes: Option<u32>,
    pub samples: usize,
    pub window: Option<usize>,
    pub rate: f32,
    pub seed: u64,
}

impl Plan {
    fn games_file(&self, round: u32) -> PathBuf {
        self.folder.join(format!("games-{round:03}.txt"))
    }

    /// This file is written last, so a round that has one is complete.
    fn weights_file(&self, round: u32) -> PathBuf {
        self.folder.join(format!("weights-{round:03}.bin"))
    }
}

fn read_games(path: &Path) -> Result<Vec<GameRecord>, Error> {
    let records: Option<_> = read_text(path)?.lines().map(GameRecord::parse).collect();
    records.ok_or_else(|| Error::DamagedGame(path.into()))
}

/// Each game has its own random numbers and an empty table, so the number of cores changes nothing.
fn play_round(weights: &Weights, plan: &Plan, round: u32) -> Vec<GameRecord> {
    let nodes = plan.nodes.unwrap_or(MOST_NODES.min(100 + 15 * round));
    let variants = SHARES.iter().flat_map(|&(variant, tenths)| std::iter::repeat_n(variant, tenths as usize));
    let variants: Vec<_> = variants.collect();
    let play = |engine: &mut Engine, game: usize| {
        // The shipped constants are tuned for the result, so it must not depend on them.
        engine.constants = Constants::START;
        engine.reset_table(256 * nodes.min(1 << 20) as usize);
        let mut random = Random::new(plan.seed, (u64::from(round) + 1) << 32 | game as u64);
        GameRecord::play(variants[game * variants.len() / plan.games as usize], engine, &mut random, nodes)
    };
    let games = (0..plan.games as usize).into_par_iter().with_min_len(50);
    games.map_init(|| Engine::with(weights, 0, clock), play).collect()
}

fn train(weights: Weights, dataset: &Dataset, samples: usize, plan: &Plan, stream: u32, progress: Progress) -> Weights {
    let examples = dataset.latest(plan.window.unwrap_or((2 * dataset.games()).div_ceil(3).max(plan.games as usize)));
    let batches = if examples.is_empty() { 0 } else { samples.div_ceil(BATCH) };
    let (mut trainer, mut random) = (Trainer::new(weights), Random::new(plan.seed, stream.into()));
    for step in 0..batches {
        trainer.look_at(dataset, (0..BATCH).map(|_| &examples[random.below(examples.len() as u32) as usize]).collect());
        let done = step as f32 / batches as f32;
        trainer.step(plan.rate * (1.0 - done).min(30.0 * done + 0.1));
    }
    progress(format_args!("  trained on {} positions: {}", examples.len(), trainer.losses()));
    // The weights are rounded as their file is, so that a run that was resumed goes on as one that was not.
    Weights::from_bytes(&trainer.weights.to_bytes()).expect("weights of the right length")
}

/// Gives the losses on positions that the weights have not been trained on.
fn test(weights: &Weights, dataset: &Dataset, examples: &[Example]) -> Losses {
    let mut trainer = Trainer::new(weights.clone());
    trainer.look_at(dataset, examples.iter().step_by(8).collect());
    trainer.losses()
}

/// Gives the file that holds the result.
pub fn run(plan: &Plan, progress: Progress) -> Result<PathBuf, Error> {
    let folder = &plan.folder;
    make_folder(folder)?;
    let result = folder.join("weights.bin");
    let played = (0..).take_while(|&round| plan.weights_file(round).exists()).count() as u32;
    let mut weights = match played.checked_sub(1) {
        Some(last) => read_weights(Some(&plan.weights_file(last)))?,
        None if result.exists() => read_weights(Some(&result))?,
        None => trainer::random_weights(&mut Random::new(plan.seed, u64::MAX)),
    };
    let mut dataset = Dataset::new();
    for round in 0..played {
        dataset.add(read_games(&plan.games_file(round))?);
    }
    let end = plan.rounds.map_or(ROUNDS.max(played), |more| played.saturating_add(more));
    for round in played..end {
        let start = clock();
        let games = play_round(&weights, plan, round);
        save(&plan.games_file(round), games.iter().map(|game| format!("{game}\n")).collect::<String>().as_bytes())?;
        dataset.add(games);
        let losses = test(&weights, &dataset, dataset.latest(plan.games as usize));
        progress(format_args!(
            "round {round}: {} games in {:.0} s; on these, {losses}",
            plan.games,
            (clock() - start) / 1000.0
        ));
        weights = train(weights, &dataset, plan.samples, plan, round, progress);
        save(&plan.weights_file(round), &weights.to_bytes())?;
    }
    let samples = plan.samples.saturating_mul(LAST_PASS);
    save(&result, &train(weights, &dataset, samples, plan, end, progress).to_bytes())?;
    Ok(result)
}
