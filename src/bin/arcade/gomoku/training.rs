//! These are the arguments of `arcade gomoku tune`, `tune-search`, `puzzles` and `lessons`.

use crate::terminal::{print_line, progress};
use std::error::Error;
use std::path::PathBuf;
use training::gomoku::{course, puzzles, themes, tune, tune_search};

#[derive(clap::Args)]
pub struct Tune {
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
    #[arg(long, default_value_t = 600_000)]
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

pub fn tune(Tune { folder, rounds, games, nodes, samples, window, rate, seed }: Tune) -> Result<(), Box<dyn Error>> {
    let plan = tune::Plan { folder, rounds, games, nodes, samples, window, rate, seed };
    Ok(print_line(tune::run(&plan, progress)?.display())?)
}

#[derive(clap::Args)]
pub struct TuneSearch {
    /// Holds the constants after each step, and the result in search.txt. A run carries on from what is there
    #[arg(long, default_value = "target/tune", value_name = "DIR")]
    folder: PathBuf,
    /// How many steps of 32 games there are to be in all
    #[arg(long, default_value_t = tune_search::STEPS)]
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

pub fn tune_search(TuneSearch { folder, steps, nodes, weights, seed }: TuneSearch) -> Result<(), Box<dyn Error>> {
    let plan = tune_search::Plan { folder, steps, nodes, weights, seed };
    Ok(print_line(tune_search::run(&plan, progress)?.display())?)
}

#[derive(clap::Args)]
pub struct Puzzles {
    /// Puzzles of each theme under each rule, in place of the five grades
    #[arg(long)]
    themed: bool,
    /// Wins in one and two moves and simple defences, in place of the five grades
    #[arg(long, conflicts_with = "themed")]
    easy: bool,
    /// How many of each grade, of each theme under each rule, or of each kind of easy defence
    #[arg(long, default_value_t = 15)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn puzzles(Puzzles { themed, easy, each, seed }: Puzzles) -> Result<(), Box<dyn Error>> {
    let find = if themed {
        themes::all
    } else if easy {
        course::easy::all
    } else {
        puzzles::all
    };
    Ok(find(each, seed, progress).iter().try_for_each(print_line)?)
}

#[derive(clap::Args)]
pub struct Lessons {
    /// The lessons to make [default: all]
    names: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn lessons(Lessons { names, seed }: Lessons) -> Result<(), Box<dyn Error>> {
    Ok(course::lessons(&names, seed, progress)?.iter().try_for_each(print_line)?)
}
