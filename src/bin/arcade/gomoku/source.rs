//! A command is given its game as a file in any format, or a link.

use crate::failure::Failure;
use crate::{input, terminal};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gomoku::board::{Rule, SIZES};
use gomoku::notation::{self, Kifu, Transcript, USUAL_SIZE};
use std::error::Error;
use std::num::NonZeroUsize;

/// The note lists this many games of a collection.
const MAX_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Source {
    /// A file of text, SGF, .psq, .sav, .pos, .lib or .rif, a link, or - for standard input
    #[arg(value_name = "FILE|LINK|-")]
    file: String,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Overrides the file's rule. Where neither names one, the rule is freestyle
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Rule::ALL.map(Rule::name))
        .map(|name| Rule::parse(&name).unwrap_or_default()))]
    rule: Option<Rule>,
    /// The board's size, for text that does not give it
    #[arg(long, default_value_t = USUAL_SIZE, value_parser = clap::value_parser!(u8)
        .range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: u8,
}

impl Source {
    pub fn text(&self) -> Result<String, Box<dyn Error>> {
        if self.file.contains("://") || self.file.starts_with('?') {
            return Ok(self.file.clone());
        }
        input::read_games(&self.file)
    }

    pub fn kifu(&self) -> Result<Kifu, Box<dyn Error>> {
        let text = self.text()?;
        let games = notation::games(&text)?;
        let count = games.len();
        if count > 1 && self.game.is_none() {
            eprintln!("arcade: the file holds {count} games, and this is the first. Choose another with --game N:");
            for (number, game) in (1..=MAX_LISTED).zip(&games) {
                terminal::note(format_args!("{number:4}. {}", notation::title(game)));
            }
        }
        let number = self.game.map_or(1, NonZeroUsize::get);
        let game = games.get(number - 1).ok_or(Failure::NoSuchGame { number, count })?;
        let transcript = Transcript::read(game, self.size)?;
        Ok(transcript.check(self.rule.or(transcript.rule).unwrap_or_default())?)
    }
}
