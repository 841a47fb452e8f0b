//! `arcade rank` prints the records in a text as a leaderboard.

use crate::failure::Failure;
use crate::{input, site_files, terminal};
use arcade_core::text::text;
use home::leaderboard::{Leaderboard, Refusal};
use pocket_arcade::GAMES;
use serde_json::json;
use shell::Arcade;
use std::error::Error;

/// The command fails only if no record holds, since a thread nearly always has some that do not.
pub fn run(path: &str) -> Result<(), Box<dyn Error>> {
    let mut table = Leaderboard::new(input::read_text(path)?);
    while !table.is_done() {
        site_files::attach(table.work(Arcade { games: GAMES, extras: &[] }, u32::MAX));
    }
    for (course, run) in table.courses.iter().flat_map(|course| course.runs.iter().map(move |run| (course, run))) {
        let line = json!({
            "course": course.link.as_str(),
            "rank": course.rank(run),
            "score": run.score,
            "result": run.result,
            "name": run.name.as_str(),
            "line": run.line,
            "record": run.record.encode(),
        });
        terminal::print_json(&line)?;
    }
    for Refusal { name, line, reason } in &table.refused {
        terminal::note(format_args!(
            "arcade: line {line}{}: {reason}",
            if name.is_empty() { String::new() } else { format!(" ({name})") }
        ));
    }
    match (table.claimed, table.courses.len()) {
        (0, _) => Err(text!("leaderboard.none").into()),
        (_, 0) => Err(Failure::NoRecordHolds.into()),
        _ => Ok(()),
    }
}
