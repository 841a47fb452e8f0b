//! Points by name, run together or parted, perhaps numbered: `1. h8 i9 2. j10`. `size=20` may come first.

use super::{MAX_POINTS, Transcript, move_fault, number, off_board, read_size};
use crate::games::gomoku::point::Point;
use crate::games::gomoku::position::{Position, names};
use crate::text::Text;

pub fn read(input: &str, size: u8) -> Result<Transcript, Text> {
    let input: String = input.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let mut transcript = Transcript { size, ..Transcript::default() };
    for mut word in input.split(|c: char| !c.is_alphanumeric() && c != '=' && c != char::REPLACEMENT_CHARACTER) {
        if let Some(size) = word.strip_prefix("size=") {
            transcript.size = read_size(size, 'x')?;
            continue;
        }
        while !word.is_empty() && transcript.moves.len() < MAX_POINTS {
            let index = transcript.moves.len();
            let letters = usize::from(word.as_bytes()[0].is_ascii_lowercase());
            let digits = word.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
            let (name, rest) = word.split_at(letters + digits);
            let unknown = || move_fault(index, word, Text::key("gomoku.fault.no_name"));
            let value = number(&name[letters..]).ok_or_else(unknown)? as usize;
            if letters == 1 {
                let point = Point::parse(&format!("{}{value}", &name[..1]));
                transcript.moves.push((None, point.ok_or_else(|| off_board(index, name, transcript.size))?));
            } else if value != index + 1 && value != index / 2 + 1 {
                // A number that counts neither moves nor pairs is a slip, such as 19 for i9, or shows a missing move.
                return Err(unknown());
            }
            word = rest;
        }
    }
    Ok(transcript)
}

/// Chinese and Japanese keyboards type full-width forms of ASCII.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

pub fn write(game: &Position) -> String {
    let (size, moves) = (game.board().size(), names(game.moves(), " "));
    if size == 15 && !moves.is_empty() { moves + "\n" } else { format!("size={size}\n{moves}\n") }
}
