//! `arcade gomoku show`: reads a game in any format, and prints or converts it.

use crate::input;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pocket_arcade::games::gomoku::board::{Rule, SIZES};
use pocket_arcade::games::gomoku::notation::{Format, Transcript};
use std::error::Error;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    /// Text, SGF or .psq, or - for standard input
    file: String,
    /// Unless an SGF file names one, the rule is freestyle
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Rule::ALL.map(Rule::name))
        .map(|name| Rule::parse(&name).unwrap_or_default()))]
    rule: Option<Rule>,
    /// The board's size, for text that does not give it
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8)
        .range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: u8,
    /// Prints the game in this format instead
    #[arg(long, ignore_case = true, value_name = "FORMAT",
        value_parser = PossibleValuesParser::new(Format::ALL.map(Format::name))
        .map(|name| Format::parse(&name).unwrap_or(Format::Text)))]
    to: Option<Format>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let transcript = Transcript::read(&input::read_text(&options.file)?, options.size)?;
    let game = transcript.play(options.rule.or(transcript.rule).unwrap_or_default())?;
    let text = match options.to {
        Some(format) => format.write(&game)?,
        None => game.detail().dump() + "\n",
    };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
