//! The search's constants are tuned by simultaneous perturbation (SPSA).
//!
//! Each pair of games has every constant nudged up for one side and down for the other. The constants then move a
//! little towards the side that scored more.

use super::game::{Game, clock, empty_game_of, request};
use super::openings::{self, Balance};
use super::weights::read_weights;
use crate::Progress;
use crate::error::Error;
use crate::files::{make_folder, read_text, save};
use arcade_core::Random;
use gomoku::advice::{Evaluation, Goal, TOP_LEVEL};
use gomoku_engine::Engine;
use gomoku_engine::constants::Constants;
use gomoku_engine::variant::Variant;
use rayon::prelude::*;
use std::path::PathBuf;

/// This many steps made the shipped constants.
pub const STEPS: u64 = 60;
/// One step has this many pairs of games.
const PAIRS: u64 = 16;
/// A constant is nudged by this share of where it started, and by this many units more.
const NUDGE: (f64, f64) = (0.25, 8.0);
/// A constant moves by this share of its nudge for each game that a side is ahead.
const RATE: f64 = 0.007;
/// A game this long counts as drawn.
const MAX_MOVES: usize = 90;

/// A plan holds what `arcade gomoku tune-search` is told, whose help describes each field.
pub struct Plan {
    pub folder: PathBuf,
    pub steps: u64,
    pub nodes: u32,
    pub weights: Option<PathBuf>,
    pub seed: u64,
}

fn start() -> Vec<f64> {
    { Constants::START }.named().into_iter().map(|(_, value)| f64::from(*value)).collect()
}

fn rounded(values: impl Iterator<Item = f64>) -> Constants {
    let mut constants = Constants::START;
    constants.named().into_iter().zip(values).for_each(|((_, constant), value)| *constant = value.round() as i32);
    constants
}

/// Gives 1 if the engine that moves first wins, and -1 if it loses. A game ends once a win is proved.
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

/// Tells how each constant should move, after one pair of games.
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

/// Gives the file that holds the result.
pub fn run(plan: &Plan, progress: Progress) -> Result<PathBuf, Error> {
    let (folder, log) = (&plan.folder, plan.folder.join("search-steps.txt"));
    make_folder(folder)?;
    let weights = read_weights(plan.weights.as_deref())?;
    let mut steps = if log.exists() { read_text(&log)? } else { String::new() };
    let last = steps.lines().take(plan.steps as usize).last().map(|line| line.split(' ').map(str::parse).collect());
    let values = last.unwrap_or(Ok(start())).ok().filter(|values: &Vec<f64>| values.len() == start().len());
    let mut values = values.ok_or_else(|| Error::DamagedSteps(log.clone()))?;
    for step in steps.lines().count() as u64..plan.steps {
        let variant = [Variant::Freestyle, Variant::Renju, Variant::Standard][step as usize % 3];
        let pair = |engines: &mut [Engine; 2], pair: usize| {
            compare(
                &values,
                engines,
                variant,
                plan.nodes,
                Random::new(plan.seed, 1 << 60 | (step * PAIRS + pair as u64)),
            )
        };
        let engines = || [(); 2].map(|()| Engine::with(&weights, 0, clock));
        let moves: Vec<_> = (0..PAIRS as usize).into_par_iter().with_min_len(4).map_init(engines, pair).collect();
        moves.iter().for_each(|changes| values.iter_mut().zip(changes).for_each(|(value, change)| *value += change));
        steps += &(values.iter().map(f64::to_string).collect::<Vec<_>>().join(" ") + "\n");
        save(&log, steps.as_bytes())?;
        progress(format_args!("{}/{}", step + 1, plan.steps));
    }
    let result = folder.join("search.txt");
    save(&result, rounded(values.into_iter()).to_string().as_bytes())?;
    Ok(result)
}
