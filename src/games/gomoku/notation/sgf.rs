//! The Smart Game Format, read as leniently as real files need. Only the main line is read.

use super::{MAX_NESTING, MAX_POINTS, Transcript, from_top, off_board, read_size};
use crate::games::gomoku::board::{Rule, Stone};
use crate::games::gomoku::point::Point;
use crate::games::gomoku::position::{Ending, Position};
use crate::text::Text;

/// Moves and setup stones along the main line.
const MAX_PROPERTIES: usize = 10_000;

/// The input from its game tree on, past any words before it.
pub fn find_tree(input: &str) -> Option<&str> {
    let first = input.find('(')?;
    let head = &input[..first + input[first..].find('[')?];
    let root = head.match_indices('(').find(|(at, _)| head[at + 1..].trim_start().starts_with([';', '(']));
    Some(&input[root.map_or(first, |(at, _)| at)..])
}

pub fn read(tree: &str) -> Result<Transcript, Text> {
    let properties = main_line(tree)?;
    let value_of = |name: &str| properties.iter().find(|(own, _)| own == name).map(|(_, value)| *value);
    let size = value_of("SZ").map_or(Ok(15), |size| read_size(size, ':'))?;
    let mut transcript = Transcript { size, rule: value_of("RU").and_then(Rule::parse), ..Transcript::default() };
    for (name, value) in &properties {
        let stone = colour(name.trim_start_matches('A'));
        let index = transcript.moves.len();
        match name.as_str() {
            // A pass is skipped. If the game goes on, the next move is out of turn.
            "B" | "W" if value.is_empty() || (size < 20 && value.eq_ignore_ascii_case("tt")) => {}
            "B" | "W" => {
                let point = point(value, size).ok_or_else(|| off_board(index, &format!("{name}[{value}]"), size))?;
                transcript.moves.push((Some(stone), point));
            }
            "AB" | "AW" | "AE" if index > 0 => return Err(Text::key("gomoku.fault.late_setup").arg(index)),
            "AB" | "AW" | "AE" => {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let corners = point(from, size).zip(point(to, size));
                let (from, to) =
                    corners.ok_or_else(|| Text::key("gomoku.fault.setup_point").with(Text::quote(value)))?;
                let (columns, rows) = (from.column..=to.column, to.row..=from.row);
                if name == "AE" {
                    transcript
                        .setup
                        .retain(|(_, point)| !columns.contains(&point.column) || !rows.contains(&point.row));
                } else if transcript.setup.len() < MAX_POINTS {
                    for column in columns {
                        transcript.setup.extend(rows.clone().map(|row| (stone, Point::new(column, row))));
                    }
                }
            }
            "PL" if index == 0 => transcript.first = Some(colour(value)),
            _ => {}
        }
    }
    if transcript.first.is_none() && !transcript.setup.is_empty() {
        let black = transcript.setup.iter().filter(|(stone, _)| *stone == Stone::Black).count();
        let by_count = if black * 2 > transcript.setup.len() { Stone::White } else { Stone::Black };
        transcript.first = transcript.moves.first().map_or(Some(by_count), |(stone, _)| *stone);
    }
    Ok(transcript)
}

fn colour(letter: &str) -> Stone {
    if letter.starts_with(['W', 'w', '2']) { Stone::White } else { Stone::Black }
}

fn point(value: &str, size: u8) -> Option<Point> {
    let index = |letter: u8| u32::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    if let [column, row] = *value.as_bytes() { from_top(index(column), index(row), size) } else { None }
}

/// The properties that matter, each with one value. At a fork it takes the first variation that holds any.
fn main_line(mut rest: &str) -> Result<Vec<(String, &str)>, Text> {
    let cut = || Text::key("gomoku.fault.cut");
    let mut properties = Vec::new();
    // For each open variation, the number of properties before it.
    let mut open = Vec::new();
    let (mut name, mut name_is_whole) = (String::new(), false);
    loop {
        let c = rest.chars().next().ok_or_else(cut)?;
        rest = &rest[c.len_utf8()..];
        match c {
            '(' if open.len() == MAX_NESTING => return Err(Text::key("gomoku.fault.nesting").arg(MAX_NESTING)),
            '(' => open.push(properties.len()),
            ')' if open.pop() != Some(properties.len()) || open.is_empty() => break,
            '[' if properties.len() == MAX_PROPERTIES => {
                return Err(Text::key("gomoku.fault.properties").arg(MAX_PROPERTIES));
            }
            '[' => {
                let end = value_end(rest).ok_or_else(cut)?;
                if ["B", "W", "AB", "AW", "AE", "PL", "SZ", "RU"].contains(&name.as_str()) {
                    properties.push((name.clone(), rest[..end].trim()));
                }
                rest = &rest[end + 1..];
            }
            _ if c.is_ascii_alphanumeric() => {
                if name_is_whole {
                    name.clear();
                }
                name.push(c.to_ascii_uppercase());
            }
            _ => {}
        }
        name_is_whole = !c.is_ascii_alphanumeric();
    }
    Ok(properties)
}

fn value_end(value: &str) -> Option<usize> {
    let (mut escaped, mut previous) = (false, ' ');
    value.find(|c: char| {
        let ends = c == ']' && !escaped;
        // In a comment in GBK or Shift JIS, a backslash can be the second half of a character that did not decode.
        escaped = c == '\\' && !escaped && previous != char::REPLACEMENT_CHARACTER;
        previous = c;
        ends
    })
}

pub fn write(game: &Position) -> String {
    let size = game.board().size();
    let letter = |stone| if stone == Stone::Black { "B" } else { "W" };
    let value = |at: Point| format!("[{}{}]", char::from(b'a' + at.column), char::from(b'a' + size - 1 - at.row));
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{}]", game.rule().name());
    if let Some(ending) = game.ending() {
        let how = if matches!(ending, Ending::Resigned(_)) { "+R" } else { "+" };
        text += &format!("RE[{}]", ending.winner().map_or("0".into(), |winner| [letter(winner), how].concat()));
    }
    for stone in [Stone::Black, Stone::White] {
        for (index, point) in game.setup(stone).into_iter().enumerate() {
            if index == 0 {
                text += &["A", letter(stone)].concat();
            }
            text += &value(point);
        }
    }
    if !game.began_empty() {
        text += &format!("PL[{}]", letter(game.mover(0)));
    }
    for (index, &point) in game.moves().iter().enumerate() {
        text += &format!(";{}{}", letter(game.mover(index)), value(point));
    }
    text + ")\n"
}
