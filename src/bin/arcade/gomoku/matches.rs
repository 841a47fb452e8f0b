//! These are the arguments of `arcade gomoku match`.

use crate::input::read_text;
use crate::per_engine::PerEngine;
use crate::terminal::{print_line, progress};
use gomoku::board::{Rule, SIZES};
use std::error::Error;
use std::path::PathBuf;
use std::time::SystemTime;
use training::contest::Schedule;
use training::gomoku::game::{DEFAULT_SIZE, empty_game};
use training::gomoku::matches::{self, Openings, Plan};
use training::gomoku::openings;

#[derive(Debug, thiserror::Error)]
#[error("expected freestyle, standard or renju")]
struct UnknownRule;

#[derive(clap::Args)]
pub struct Options {
    /// The command of the engine whose score is printed, such as "arcade gomoku engine"
    first: String,
    /// The command of its opponent
    second: String,
    /// The number of games, rounded up to whole pairs; openings from a file repeat as needed
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move: one number, or FIRST,SECOND
    #[arg(long, default_value = "100", value_name = "MS")]
    time: PerEngine,
    /// Milliseconds that an engine keeps back from its time, and so is given on top: one number, or FIRST,SECOND
    #[arg(long, default_value = "0", value_name = "MS")]
    reserve: PerEngine,
    /// Nodes a move, 0 for no limit: one number, or FIRST,SECOND
    #[arg(long, default_value = "0")]
    nodes: PerEngine,
    /// An engine that is this many milliseconds late forfeits the game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    grace: u32,
    /// The least time from an engine's answer to its next question, as some drop one that comes at once
    #[arg(long, default_value_t = 10, value_name = "MS")]
    rest: u32,
    /// freestyle, standard or renju
    #[arg(long, default_value = "freestyle", value_parser = |name: &str| Rule::parse(name).ok_or(UnknownRule))]
    rule: Rule,
    /// Lines each way, from 9 to 20
    #[arg(long, default_value_t = DEFAULT_SIZE, value_parser = clap::value_parser!(u8).range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: u8,
    /// A file with one opening a line: points, Gomocup's offsets from the centre, or JSON with "moves" [default:
    /// generated]
    #[arg(long, value_name = "FILE")]
    openings: Option<String>,
    /// With swap2 the engines make the openings, and take turns to begin
    #[arg(long, default_value = "free", value_parser = ["free", "swap2"], conflicts_with = "openings")]
    opening: String,
    /// The seed of generated openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Nodes of the search that must find a generated opening balanced
    #[arg(long, default_value_t = 10_000, value_name = "NODES", value_parser = clap::value_parser!(u32).range(1..))]
    judge: u32,
    /// Plays each opening once, the first engine moving first
    #[arg(long)]
    unpaired: bool,
    /// Stops once a sequential test tells "this much stronger" from "no stronger"
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=1000))]
    sprt: Option<u16>,
    /// The folder for the games, an SGF file each [default: match-TIME]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

pub fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let Options { first, second, games, time, reserve, nodes, grace, rest, seed, judge, sprt, .. } = options;
    let empty = empty_game(options.rule, options.size);
    let openings = match &options.openings {
        Some(file) => Openings::Listed(openings::read(file, &read_text(file)?, &empty)?),
        None if options.opening == "swap2" => Openings::Swap2,
        None => Openings::Generated { seed, judge },
    };
    let folder = options.save.unwrap_or(format!("match-{}", SystemTime::UNIX_EPOCH.elapsed()?.as_secs()).into());
    let time = [0, 1].map(|side| time.0[side].saturating_add(reserve.0[side]));
    let plan = Plan { commands: [first, second], time, nodes: nodes.0, grace, rest, empty, openings, folder };
    let report = matches::run(&plan, &Schedule { games, is_paired: !options.unpaired, sprt }, progress)?;
    progress(format_args!("the games are in {}", plan.folder.display()));
    Ok(print_line(report)?)
}
