//! `arcade play`: JSON lines in, states out.

use crate::input;
use pocket_arcade::games::GAMES;
use pocket_arcade::sim::play_script;
use pocket_arcade::stage::Game;
use std::error::Error;
use std::io::{BufRead, Read, Write};

/// Answers each line as it arrives. A bad line is reported, and the rest are still played.
pub fn run(path: &str) -> Result<(), Box<dyn Error>> {
    let mut reader = input::open(path)?;
    let mut faults = 0;
    for number in 1.. {
        let mut line = Vec::new();
        match reader.by_ref().take(input::MAX_BYTES + 1).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            1..=input::MAX_BYTES => {}
            _ => return Err(format!("line {number} is too long: the limit is {} bytes", input::MAX_BYTES).into()),
        }
        let line = input::decode(&line);
        if line.trim().is_empty() {
            continue;
        }
        let messages = match play(&line) {
            Ok((state, refused)) => {
                writeln!(std::io::stdout(), "{state}")?;
                refused
            }
            Err(error) => vec![error.to_string()],
        };
        for message in &messages {
            eprintln!("arcade: line {number}: {message}");
        }
        faults += usize::from(!messages.is_empty());
    }
    if faults == 0 { Ok(()) } else { Err(format!("{faults} of the lines had refused input").into()) }
}

/// The state reached, and the moves that the rules refused on the way.
fn play(line: &str) -> Result<(String, Vec<String>), Box<dyn Error>> {
    let script = jzon::parse(line).map_err(|cause| format!("not JSON: {cause}"))?;
    let game = Game::find(GAMES, &script["game"].to_string())?;
    let (session, refused) = play_script(&game.spec, &script)?;
    Ok((session.to_json().dump(), refused.iter().map(ToString::to_string).collect()))
}
