//! `arcade play` reads JSON scripts, and prints the states that they reach.

use crate::failure::Failure;
use crate::scripts::{Script, Splitter};
use crate::{input, site_files, terminal};
use arcade_core::text::Text;
use arcade_core::{play_script, script_settings, script_word};
use game_api::Game;
use pocket_arcade::GAMES;
use serde_json::Value;
use std::error::Error;
use std::io::{self, BufRead, Read};

/// Answers each script as it arrives. A bad one is reported, and the rest are still played.
pub fn run(path: &str) -> Result<(), Box<dyn Error>> {
    let mut reader = input::open_text(path)?;
    let (mut splitter, mut faults) = (Splitter::default(), 0);
    let mut report = |script: Script| answer(&script).map(|is_clean| faults += usize::from(!is_clean));
    for number in 1.. {
        let mut line = Vec::new();
        if reader.by_ref().take(input::MAX_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        } else if (splitter.pending_bytes() + line.len()) as u64 > input::MAX_BYTES {
            return Err(Failure::LongLine { line: number, limit: input::MAX_BYTES }.into());
        }
        splitter.split(number, &String::from_utf8_lossy(&line), &mut report)?;
    }
    splitter.finish().try_for_each(report)?;
    if faults == 0 { Ok(()) } else { Err(Failure::RefusedScripts(faults).into()) }
}

/// Prints the state reached and whatever was refused, and says whether nothing was.
fn answer(script: &Script) -> io::Result<bool> {
    let messages = match play(script) {
        Ok((state, refused)) => {
            terminal::print_json(&state)?;
            refused.iter().map(Text::to_string).collect()
        }
        Err(fault) => vec![fault.to_string()],
    };
    for message in &messages {
        terminal::note(format_args!("arcade: line {}: {message}", script.line));
    }
    Ok(messages.is_empty())
}

fn play(script: &Script) -> Result<(Value, Vec<Text>), Box<dyn Error>> {
    let json: Value = serde_json::from_str(&script.text).map_err(|cause| {
        // Column 0 is the line break inside a string.
        if cause.is_eof() || cause.column() == 0 {
            return Failure::Unclosed;
        }
        let line = script.text.lines().nth(cause.line().saturating_sub(1)).unwrap_or_default();
        let found = line.char_indices().take_while(|(at, _)| *at < cause.column()).last().map(|(_, found)| found);
        let (found, line) = (Text::quote(&String::from_iter(found)), script.line + cause.line() - 1);
        Failure::Misplaced { found, line }
    })?;
    if !json.is_object() {
        return Err(Failure::NoObject.into());
    }
    let game = Game::find(GAMES, &script_word(&json["game"]))?;
    site_files::attach(game.spec.wanted_file(&script_settings(&json)));
    let (session, refused) = play_script(&game.spec, &json)?;
    Ok((session.to_json(), refused.into_iter().map(Text::from).collect()))
}
