//! `arcade gomoku show` reads a game in any format, and prints or converts it.

use super::source::Source;
use crate::terminal;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gomoku::notation::{self, Format, Search};
use gomoku::opening::names;
use std::error::Error;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Prints the game in this format instead
    #[arg(long, ignore_case = true, value_name = "FORMAT",
        value_parser = PossibleValuesParser::new(Format::ALL.map(Format::name))
        .map(|name| Format::parse(&name).unwrap_or(Format::Text)))]
    to: Option<Format>,
    /// Lists the games of a collection that have these names, dates or first moves
    #[arg(long, value_name = "WORDS", conflicts_with_all = ["to", "game"])]
    find: Option<String>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    if let Some(words) = &options.find {
        let (text, search) = (options.source.text()?, Search::new(words));
        let mut found = notation::games(&text)?.into_iter().zip(1..).filter(|(game, _)| search.finds(game));
        return Ok(found.try_for_each(|(game, number)| {
            writeln!(std::io::stdout(), "{number}. {}", terminal::defused(notation::title(game)))
        })?);
    }
    let kifu = options.source.kifu()?;
    match options.to {
        Some(format) => terminal::print_file(&kifu.write(format)?)?,
        None => {
            let game = kifu.game()?;
            let mut detail = game.detail();
            detail["result"] = kifu.stated_result(&game).into();
            detail["comment"] = kifu.study.notes(kifu.study.main_path(game.moves().len())).comment.as_str().into();
            if let Some(code) = names::code(&game) {
                detail["opening"]["name"] = code.into();
            }
            terminal::print_json(&detail)?;
        }
    }
    Ok(())
}
