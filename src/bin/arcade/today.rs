//! `arcade today` writes the numbers from which a game's medals get their marks.

use crate::failure::Failure;
use rayon::prelude::*;
use std::error::Error;
use std::io::Write;

pub fn run(game: &str, days: u32) -> Result<(), Box<dyn Error>> {
    let found: Vec<_> = (1..=days).into_par_iter().map(|day| training::today::numbers(game, day)).collect();
    for (day, numbers) in (1..).zip(found) {
        let words: Vec<String> = numbers.ok_or(Failure::Unsolved { day })?.iter().map(u32::to_string).collect();
        writeln!(std::io::stdout(), "{}", words.join(" "))?;
    }
    Ok(())
}
