//! `arcade gomoku tune-search`: the search's constants, by simultaneous perturbation (SPSA).
//!
//! Each pair of games has every constant nudged up for one side and down for the other. The constants then move a
//! little towards the side that scored more.

use super::engine::{clock, read_weights};
use super::game::{Game, empty_game_of, request};
use super::openings::{self, Balance};
use crate::output::save;
use arcade_core::Random;
use gomoku::advice::{Evaluation, Goal, TOP_LEVEL};
use gomoku_engine::Engine;
use gomoku_engine::constants::Constants;
use gomoku_engine::variant::Variant;
use gomoku_engine::weights::Weights;
use rayon::prelude::*;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

/// The steps that made the shipped constants.
const STEPS: u64 = 60;
/// The pairs of games in one step.
const PAIRS: u64 = 16;
/// A constant is nudged by this share of where it started, and by this many units more.
const NUDGE: (f64, f64) = (0.25, 8.0);
/// The share of its nudge by which a constant moves for each game that a side is ahead.
const RATE: f64 = 0.007;
/// A game this long counts as drawn.
const MAX_MOVES: usize = 90;

#[derive(clap::Args)]
pub struct Options {
    /// Holds the constants after each step, and the result in search.txt. A run carries on from what is there
    #[arg(long, default_value = "target/tune", value_name = "DIR")]
    folder: PathBuf,
    /// How many steps of 32 games there are to be in all
    #[arg(long, default_value_t = STEPS)]
    steps: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 8000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Weights written by `tune`, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn start() -> Vec<f64> {
    { Constants::START }.named().into_iter().map(|(_, value)| f64::from(*value)).collect()
}

fn rounded(values: impl Iterator<Item = f64>) -> Constants {
    let mut constants = Constants::START;
    constants.named().into_iter().zip(values).for_each(|((_, own), value)| *own = value.round() as i32);
    constants
}

/// 1 if the engine that moves first wins, and -1 if it loses. A game ends once a win is proved.
fn play(mut game: Game, engines: &mut [Engine; 2], first: usize, nodes: u32) -> f64 {
    engines.iter_mut().for_each(|engine| engine.reset_table(256 * nodes.min(1 << 20) as usize));
    for turn in 0..MAX_MOVES {
        let answer = engines[(first + turn) % 2].answer(&request(&game, Goal::Play(TOP_LEVEL), nodes, 0));
        if matches!(answer.evaluation, Evaluation::Win(_)) {
            return if turn % 2 == 0 { 1.0 } else { -1.0 };
        } else if answer.point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    0.0
}

/// How each constant should move, after one pair of games.
fn compare(values: &[f64], engines: &mut [Engine; 2], variant: Variant, nodes: u32, mut random: Random) -> Vec<f64> {
    let sign = |random: &mut Random| if random.below(2) == 0 { 1.0 } else { -1.0 };
    let nudges: Vec<f64> = start().iter().map(|start| (start.abs() * NUDGE.0 + NUDGE.1) * sign(&mut random)).collect();
    for (engine, side) in engines.iter_mut().zip([1.0, -1.0]) {
        engine.constants = rounded(values.iter().zip(&nudges).map(|(value, nudge)| value + side * nudge));
    }
    engines[0].reset_table(1 << 18);
    let balance = Balance { nodes: nodes / 4 + 1, tolerance: 150 };
    let opening = openings::generate(&empty_game_of(variant), &mut engines[0], &mut random, balance);
    let lead = play(opening.clone(), engines, 0, nodes) - play(opening, engines, 1, nodes);
    nudges.iter().map(|nudge| RATE * lead * nudge).collect()
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (folder, log) = (&options.folder, options.folder.join("search-steps.txt"));
    fs::create_dir_all(folder).map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
    let weights = options.weights.as_deref().map_or_else(|| Ok(Weights::shipped()), read_weights)?;
    let mut steps = if log.exists() { fs::read_to_string(&log)? } else { String::new() };
    let last = steps.lines().take(options.steps as usize).last().map(|line| line.split(' ').map(str::parse).collect());
    let values = last.unwrap_or(Ok(start())).ok().filter(|values: &Vec<f64>| values.len() == start().len());
    let mut values = values.ok_or_else(|| format!("{} is damaged", log.display()))?;
    for step in steps.lines().count() as u64..options.steps {
        let variant = [Variant::Freestyle, Variant::Renju, Variant::Standard][step as usize % 3];
        let pair = |engines: &mut [Engine; 2], pair: usize| {
            compare(
                &values,
                engines,
                variant,
                options.nodes,
                Random::new(options.seed, 1 << 60 | (step * PAIRS + pair as u64)),
            )
        };
        let engines = || [(); 2].map(|()| Engine::with(&weights, 0, clock));
        let moves: Vec<_> = (0..PAIRS as usize).into_par_iter().with_min_len(4).map_init(engines, pair).collect();
        moves.iter().for_each(|own| values.iter_mut().zip(own).for_each(|(value, change)| *value += change));
        steps += &(values.iter().map(f64::to_string).collect::<Vec<_>>().join(" ") + "\n");
        save(&log, steps.as_bytes())?;
        eprintln!("{}/{}", step + 1, options.steps);
    }
    let result = folder.join("search.txt");
    save(&result, rounded(values.into_iter()).to_string().as_bytes())?;
    println!("{}", result.display());
    Ok(())
}
