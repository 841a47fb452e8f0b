//! Piskvork's .psq: a header with the size, then `x,y,ms` from 1 at the top left, then a trailer.

use super::{MAX_POINTS, Transcript, from_top, number, off_board, read_size};
use crate::games::gomoku::position::Position;
use crate::text::Text;

/// `None` unless the first line holds a size such as `15x15`.
pub fn read(input: &str) -> Option<Result<Transcript, Text>> {
    let mut lines = input.split(['\n', '\r']).filter(|line| fields(line).next().is_some());
    let header = lines.next()?.to_ascii_lowercase();
    let is_size = |word: &&str| word.split_once('x').is_some_and(|(x, y)| number(x).and(number(y)).is_some());
    let size = fields(&header).find(is_size)?;
    Some(read_size(size, 'x').and_then(|size| read_moves(lines, size)))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c)).filter(|field| !field.is_empty())
}

fn read_moves<'a>(lines: impl Iterator<Item = &'a str>, size: u8) -> Result<Transcript, Text> {
    let mut transcript = Transcript { size, ..Transcript::default() };
    for (index, line) in lines.take(MAX_POINTS).enumerate() {
        let is_number = |field: &&str| field.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let mut numbers = fields(line).take_while(is_number).map(|field| number(field)?.checked_sub(1));
        let (Some(x), Some(y)) = (numbers.next(), numbers.next()) else { break };
        let point = x.zip(y).and_then(|(x, y)| from_top(x, y, size));
        transcript.moves.push((None, point.ok_or_else(|| off_board(index, line.trim(), size))?));
    }
    Ok(transcript)
}

pub fn write(game: &Position) -> String {
    let size = game.board().size();
    let mut text = format!("Piskvorky {size}x{size}, 11:11, 0\r\n");
    for point in game.moves() {
        text += &format!("{},{},0\r\n", point.column + 1, size - point.row);
    }
    text + "-1\r\n"
}
