//! `arcade gomoku engine` speaks the protocol on standard input and output.

use crate::failure::Failure;
use crate::input::read_text;
use gomoku::advice::TOP_LEVEL;
use gomoku_engine::Engine;
use gomoku_engine::constants::Constants;
use gomoku_engine::protocol::{Interpreter, MAX_LINE, is_stop};
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use training::gomoku::game::clock;
use training::gomoku::weights::read_weights;
use training::lines;

/// This many stops have been read and not yet reached. While there is one, every search that was asked for before it
/// ends.
static STOPS_AHEAD: AtomicUsize = AtomicUsize::new(0);

#[derive(clap::Args)]
pub struct Options {
    /// The level, from 1, which a child can beat, to full strength
    #[arg(long, default_value_t = TOP_LEVEL, value_parser = clap::value_parser!(u8).range(1..=i64::from(TOP_LEVEL)))]
    level: u8,
    /// Makes the choice among near-equal moves repeatable [default: differs each run]
    #[arg(long)]
    seed: Option<u32>,
    /// Weights written by `tune`, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Constants written by `tune-search`, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    constants: Option<String>,
}

/// Gomocup's managers start a program named `pbrain-*` with no command, so under that name it is `gomoku engine`.
pub fn expand_pbrain(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let name = arguments.first().and_then(|program| Path::new(program).file_name());
    let is_pbrain = name.is_some_and(|name| name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-"));
    let has_command = arguments.get(1).is_some_and(|word| !word.to_string_lossy().starts_with('-'));
    if is_pbrain && !has_command {
        arguments.splice(1..1, ["gomoku", "engine"].map(OsString::from));
    }
    arguments
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let weights = read_weights(options.weights.as_deref())?;
    let seed = options.seed.unwrap_or_else(std::process::id);
    let mut engine = Engine::with(&weights, 0, clock);
    if let Some(path) = &options.constants {
        let constants = Constants::parse(&read_text(path)?);
        engine.constants = constants.ok_or_else(|| Failure::NotConstants(path.clone()))?;
    }
    engine.is_interrupted = || STOPS_AHEAD.load(Relaxed) > 0;
    let (mut interpreter, mut output) = (Interpreter::new(engine, options.level, seed), io::stdout().lock());
    let count_stop = |line: &str| _ = STOPS_AHEAD.fetch_add(is_stop(line).into(), Relaxed);
    for line in lines::in_background(|| Some(io::stdin().lock()), MAX_LINE, count_stop) {
        STOPS_AHEAD.fetch_sub(is_stop(&line).into(), Relaxed);
        let Some(replies) = interpreter.reply(&line) else { break };
        replies.iter().try_for_each(|reply| writeln!(output, "{reply}"))?;
    }
    Ok(())
}
