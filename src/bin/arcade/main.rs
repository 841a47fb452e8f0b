//! This is the native command line. Refused input exits with 1; clap exits with 2 on wrong usage.

mod blocks;
mod failure;
mod gomoku;
mod input;
mod per_engine;
mod play;
mod rank;
mod render;
mod runner;
mod runner_adventure;
mod scripts;
mod site_files;
mod terminal;
mod today;

use arcade_core::Record;
use clap::{Parser, Subcommand, value_parser};
use encoding_rs::Encoding;
use game_api::{DailyTask, Game};
use gomoku_files::encoding;
use pocket_arcade::GAMES;
use std::error::Error;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "arcade", version, about = "Pocket Arcade's rules, records and engines")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Reads the text of files in this encoding, such as gbk, big5 or shift_jis [default: as a file says, or a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding::named)]
    encoding: Option<&'static Encoding>,
}

#[derive(Subcommand)]
enum Command {
    /// Checks a record and prints its final state
    Replay {
        /// A file, a link, a bare record, or - for standard input
        #[arg(value_name = "FILE|LINK|-")]
        source: String,
    },
    /// For each JSON object {"game", "settings", "seed", "inputs"} prints the state reached
    Play {
        /// A file, or - for standard input
        #[arg(default_value = "-")]
        file: String,
    },
    /// Replays every record in a text, and prints them best first within each course
    Rank {
        /// A file, such as a comment thread, or - for standard input
        #[arg(value_name = "FILE|-")]
        file: String,
    },
    /// Blocks' studies and bot
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// Writes a position, a study or a record as a picture, to standard output
    Render(render::Render),
    /// Runner's skins, and checks of its courses
    #[command(subcommand)]
    Runner(runner::Command),
    /// Gomoku's engine and records
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Has the bot or the solver play a game's task of each day, and prints the lines of assets/GAME/today.txt
    Today {
        #[arg(value_parser = ["blocks", "runner", "gomoku"])]
        game: String,
        /// Days from 1 January
        #[arg(long, default_value_t = DailyTask::DAYS, value_parser = value_parser!(u32).range(1..=DailyTask::DAYS.into()))]
        days: u32,
    },
}

fn replay(source: &str) -> Result<(), Box<dyn Error>> {
    let text = input::read_source(source)?;
    let record = Record::decode(&text)?;
    site_files::attach(Game::find(GAMES, &record.game).ok().and_then(|game| game.spec.wanted_file(&record.settings)));
    let (_, session) = Game::open_record(GAMES, &text)?;
    Ok(terminal::print_json(&session.to_json())?)
}

/// Wrong usage is answered with the word at fault, which may be the name of someone else's file.
fn arguments() -> Arguments {
    let words = gomoku::expand_pbrain(std::env::args_os().collect());
    Arguments::try_parse_from(&words).unwrap_or_else(|fault| {
        let defused = words.iter().map(|word| terminal::defused(word.display()));
        Arguments::try_parse_from(defused).err().unwrap_or(fault).exit()
    })
}

fn main() -> ExitCode {
    let Arguments { command, encoding } = arguments();
    if let Some(encoding) = encoding {
        input::ENCODING.get_or_init(|| encoding);
    }
    let result = match command {
        Command::Replay { source } => replay(&source),
        Command::Play { file } => play::run(&file),
        Command::Rank { file } => rank::run(&file),
        Command::Blocks(command) => blocks::run(command),
        Command::Render(options) => render::run(options),
        Command::Runner(command) => runner::run(command),
        Command::Gomoku(command) => gomoku::run(command),
        Command::Today { game, days } => today::run(&game, days),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::note(format_args!("arcade: {error}"));
            ExitCode::FAILURE
        }
    }
}
