//! These are the arguments of `arcade blocks match`, `dig` and `tune`.

use crate::per_engine::PerEngine;
use crate::terminal::{print_line, progress};
use blocks_bot::search::MOST_NODES;
use std::error::Error;
use std::path::PathBuf;
use training::blocks::bot_match::EVEN_PACE;
use training::blocks::{dig, matches, tune};
use training::contest::Schedule;

const SLOWEST_PACE: u32 = 600;

#[derive(Debug, thiserror::Error)]
#[error("a pace is a whole number from 1 to {SLOWEST_PACE}")]
struct BadPace;

fn parse_paces(text: &str) -> Result<PerEngine, BadPace> {
    let is_allowed = |PerEngine(paces): &PerEngine| paces.iter().all(|pace| (1..=SLOWEST_PACE).contains(pace));
    text.parse().ok().filter(is_allowed).ok_or(BadPace)
}

#[derive(clap::Args)]
pub struct Match {
    /// The command of the bot whose score is printed, such as "arcade blocks engine"
    first: String,
    /// The command of its opponent
    second: String,
    /// The number of games, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds to think about a piece: one number, or FIRST,SECOND
    #[arg(long, default_value = "20", value_name = "MS")]
    time: PerEngine,
    /// Ticks of the game that a piece takes, 60 to a second: one number, or FIRST,SECOND
    #[arg(long, default_value_t = PerEngine([EVEN_PACE; 2]), value_name = "TICKS", value_parser = parse_paces)]
    pace: PerEngine,
    /// A bot that takes this many milliseconds to answer forfeits the game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    grace: u32,
    /// Pieces each, after which a game is drawn
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pieces: u32,
    /// The seed of the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stops once a sequential test tells "this much stronger" from "no stronger"
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=1000))]
    sprt: Option<u16>,
}

pub fn play(
    Match { first, second, games, time, pace, grace, pieces, seed, sprt }: Match,
) -> Result<(), Box<dyn Error>> {
    let plan = matches::Plan { commands: [first, second], time: time.0, pace: pace.0, grace, pieces, seed };
    Ok(print_line(matches::run(&plan, &Schedule { games, is_paired: true, sprt }, progress)?)?)
}

#[derive(clap::Args)]
pub struct Dig {
    /// The bot's command, such as "arcade blocks engine"
    bot: String,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Rows to dig in each game
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u32).range(1..=100))]
    garbage: u32,
    /// Milliseconds to think about a piece
    #[arg(long, default_value_t = 20, value_name = "MS")]
    time: u32,
    /// A bot that takes this many milliseconds to answer forfeits the game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    grace: u32,
    /// The seed of the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn dig(Dig { bot, games, garbage, time, grace, seed }: Dig) -> Result<(), Box<dyn Error>> {
    Ok(print_line(dig::run(&dig::Plan { bot, games, garbage, time, grace, seed }, progress)?)?)
}

#[derive(clap::Args)]
pub struct Tune {
    /// Learns the weights for digging, in place of those for matches
    #[arg(long)]
    dig: bool,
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
    /// The seed of the first weights, the deals and the order of training
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn tune(Tune { dig, output, rounds, pieces, nodes, seed }: Tune) -> Result<(), Box<dyn Error>> {
    let plan = tune::Plan { output, rounds, pieces, nodes, seed };
    if dig { tune::dig::run(&plan, progress) } else { tune::run(&plan, progress) }?;
    Ok(print_line(plan.output.display())?)
}
