//! Piskvork's .psq: a header with the size, then `x,y,ms` from 1 at the top left, then a trailer.

use super::{MAX_MOVES, Transcript, from_top, number, off_board, read_size, rule_named};
use crate::notation::NotationError;
use crate::point::Point;
use crate::position::Position;

/// `None` unless a line with a size such as `15x15` is followed by a move in numbers.
pub fn read(input: &str) -> Option<Result<Transcript, NotationError>> {
    let mut lines = input.split(['\n', '\r']).filter(|line| fields(line).next().is_some()).peekable();
    let size = loop {
        let line = lines.next()?.to_ascii_lowercase();
        let is_size = |word: &&str| word.split_once('x').is_some_and(|(x, y)| number(x).and(number(y)).is_some());
        let is_header = line.contains("piskvorky") || lines.peek().is_some_and(|next| coordinates(next).is_some());
        if let Some(size) = fields(&line).find(is_size).filter(|_| is_header) {
            break read_size(size, 'x');
        }
    };
    Some(size.and_then(|size| read_moves(lines, size)))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c)).filter(|field| !field.is_empty())
}

fn is_number(field: &str) -> bool {
    field.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
}

fn coordinates(line: &str) -> Option<(&str, &str)> {
    let mut numbers = fields(line).take_while(|field| is_number(field));
    numbers.next().zip(numbers.next())
}

fn read_moves<'a>(lines: impl Iterator<Item = &'a str>, size: u8) -> Result<Transcript, NotationError> {
    let mut lines = lines.take(MAX_MOVES).peekable();
    let mut moves = Vec::new();
    while let Some((line, (x, y))) = lines.peek().and_then(|&line| Some((line, coordinates(line)?))) {
        let index = |field| number(field)?.checked_sub(1);
        let point = index(x).zip(index(y)).and_then(|(x, y)| from_top(x, y, size));
        moves.push(point.ok_or_else(|| off_board(moves.len(), line.trim(), size))?);
        lines.next();
    }
    // Gomocup's trailer ends in a line such as `1,Renju`. The engines' names before it may hold a rule's name too.
    let rule = lines.filter(|line| fields(line).next().is_some_and(is_number)).find_map(rule_named);
    Ok(Transcript { rule, ..Transcript::of_moves(size, moves)? })
}

pub fn write(game: &Position) -> Result<String, NotationError> {
    if game.moves().contains(&Point::PASS) {
        return Err(NotationError::PassInPsq);
    }
    let size = game.board().size();
    let mut text = format!("Piskvorky {size}x{size}, 11:11, 0\r\n");
    for point in game.moves() {
        text += &format!("{},{},0\r\n", point.column + 1, size - point.row);
    }
    Ok(text + "-1\r\n")
}
