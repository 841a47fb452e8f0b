//! `arcade blocks engine` speaks the protocol on standard input and output.

use crate::failure::Failure;
use crate::input::{open_text, read_bytes};
use crate::terminal::print_json;
use blocks_bot::levels::{Level, TOP_LEVEL};
use blocks_bot::network::Network;
use blocks_bot::protocol::{Interpreter, MAX_LINE, Strength};
use blocks_bot::search::MOST_NODES;
use std::error::Error;
use std::sync::mpsc::TryRecvError;
use training::lines;

#[derive(clap::Args)]
pub struct Options {
    /// Plays as this level does in the page, from 1 to 5 [default: thinks until it is asked]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(TOP_LEVEL)))]
    level: Option<u8>,
    /// Evaluates this many positions for each move, however long or short a time it is given
    #[arg(long, conflicts_with = "level", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_NODES)))]
    nodes: Option<u32>,
    /// Makes the slips of the low levels repeatable [default: differs each run]
    #[arg(long)]
    seed: Option<u32>,
    /// Weights written by `tune`, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<String>,
}

fn read_network(path: &str) -> Result<Network, Failure> {
    Network::from_bytes(&read_bytes(path)?).ok_or_else(|| Failure::NotWeights(path.into()))
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let network = options.weights.as_deref().map_or_else(|| Ok(Network::shipped()), read_network)?;
    let level = options.level.map(Level::numbered).or(options.nodes.map(Level::with_nodes));
    let seed = options.seed.unwrap_or_else(std::process::id);
    let strength = level.map_or(Strength::Full, |level| Strength::Fixed { level, seed });
    let (mut bot, lines) =
        (Interpreter::new(&network, strength), lines::in_background(|| open_text("-").ok(), MAX_LINE, |_| {}));
    print_json(&Interpreter::info())?;
    while !bot.has_quit() {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if bot.think() => continue,
            received => received.or_else(|_| lines.recv()),
        };
        let Ok(line) = line else { break };
        bot.reply(&line).iter().try_for_each(print_json)?;
    }
    Ok(())
}
