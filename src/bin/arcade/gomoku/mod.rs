//! `arcade gomoku` has the engine and the tools that make and measure it.

mod analyse;
mod engine;
mod matches;
mod show;
mod source;
mod training;

use std::error::Error;

pub use engine::expand_pbrain;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads a game in any format, and prints its position or converts it
    Show(show::Options),
    /// Prints a position's best moves, each with its value and line
    Analyse(analyse::Options),
    /// Plays by the Gomocup protocol on standard input and output
    Engine(engine::Options),
    /// Plays two Gomocup-protocol engines against each other over paired openings
    Match(matches::Options),
    /// Learns the engine's weights from self-play
    Tune(training::Tune),
    /// Tunes the search's constants by self-play
    TuneSearch(training::TuneSearch),
    /// Finds and proves puzzles in self-play
    Puzzles(training::Puzzles),
    /// Finds the course's positions in self-play, and proves the answer to every move
    Lessons(training::Lessons),
}

pub fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Show(options) => show::run(&options),
        Command::Analyse(options) => analyse::run(&options),
        Command::Engine(options) => engine::run(&options),
        Command::Match(options) => matches::run(options),
        Command::Tune(options) => training::tune(options),
        Command::TuneSearch(options) => training::tune_search(options),
        Command::Puzzles(options) => training::puzzles(options),
        Command::Lessons(options) => training::lessons(options),
    }
}
