//! Files and engines can hold characters that command a terminal, and none of those may reach one.

use serde_json::Value;
use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};

fn is_command(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

/// These marks turn the direction of what follows them.
fn is_turn(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Gives words for people, with a sign in the place of each such character.
pub fn defused(words: impl Display) -> String {
    words.to_string().replace(|c| is_command(c) || is_turn(c), "\u{fffd}")
}

/// Prints a line on standard error.
pub fn note(words: impl Display) {
    eprintln!("{}", defused(words));
}

/// Shows a line of a long job's progress.
pub fn progress(line: std::fmt::Arguments) {
    note(line);
}

/// Prints a result that holds no text from a file or an engine.
pub fn print_line(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Prints a line of JSON. It loses nothing, since such characters are escaped.
pub fn print_json(value: &Value) -> io::Result<()> {
    let mut line = String::new();
    for c in value.to_string().chars() {
        if is_command(c) || is_turn(c) { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    writeln!(io::stdout(), "{line}")
}

/// Prints a file of text. Such characters become spaces, which SGF and SVG take in any text and in any encoding.
pub fn print_file(text: &str) -> io::Result<()> {
    let lines: Vec<String> = text.split("\r\n").map(|line| line.replace(is_command, " ")).collect();
    io::stdout().write_all(lines.join("\r\n").as_bytes())
}

#[derive(Debug, thiserror::Error)]
#[error("a terminal cannot show this picture: send it to a file with >")]
pub struct OnTerminal;

/// Gives standard output, for a file that is no text.
pub fn binary_output() -> Result<StdoutLock<'static>, OnTerminal> {
    let output = io::stdout().lock();
    if output.is_terminal() { Err(OnTerminal) } else { Ok(output) }
}
