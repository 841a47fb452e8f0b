//! Yixin's .sav: the board's height and width, the number of moves, and each move's row and column from the top left.

use super::{MAX_MOVES, Transcript, from_top, number, off_board, read_size};
use crate::notation::NotationError;

/// `None` unless it is all numbers, and starts with three that stand on lines of their own.
pub fn read(input: &str) -> Option<Result<Transcript, NotationError>> {
    let mut lines = input
        .split(['\n', '\r'])
        .map(|line| line.trim_matches([' ', '\t', '\u{feff}']))
        .filter(|line| !line.is_empty());
    let [height, width, count] = [number(lines.next()?)?, number(lines.next()?)?, number(lines.next()?)?];
    let lines: Vec<&str> = lines.take(MAX_MOVES).collect();
    let is_numbers = lines.iter().all(|line| line.split_whitespace().all(|word| word.parse::<i32>().is_ok()));
    is_numbers.then(|| {
        let size = read_size(&format!("{width}x{height}"), 'x')?;
        if lines.len() < count as usize {
            return Err(NotationError::SavCut { announced: count, held: lines.len() });
        }
        let point = |(index, line): (usize, &&str)| {
            let (row, column) = line.split_once([' ', '\t']).unwrap_or_default();
            let point = number(column).zip(number(row)).and_then(|(column, row)| from_top(column, row, size));
            point.ok_or_else(|| off_board(index, line, size))
        };
        Transcript::of_moves(size, lines[..count as usize].iter().enumerate().map(point).collect::<Result<_, _>>()?)
    })
}
