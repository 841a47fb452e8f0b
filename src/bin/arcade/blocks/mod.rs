//! `arcade blocks` has studies, perfect clears, the bot, and the tools that make and measure it.

mod engine;
mod perfect;
mod show;
mod training;

use std::error::Error;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the pages of a fumen, or converts it
    Show(show::Options),
    /// Counts the queues of a pattern for which a board has a perfect clear
    Perfect(perfect::Options),
    /// Plays by the Tetris Bot Protocol on standard input and output
    Engine(engine::Options),
    /// Plays two such bots against each other over paired deals
    Match(training::Match),
    /// Counts the pieces that such a bot takes to dig through garbage
    Dig(training::Dig),
    /// Learns the bot's weights from self-play
    Tune(training::Tune),
}

pub fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Show(options) => show::run(options),
        Command::Perfect(options) => perfect::run(&options),
        Command::Engine(options) => engine::run(&options),
        Command::Match(options) => training::play(options),
        Command::Dig(options) => training::dig(options),
        Command::Tune(options) => training::tune(options),
    }
}
