//! .pos: a byte with the number of moves, and a byte for each, which counts the points of 15 × 15 in reading order.

use super::sgf_move;
use gomoku::notation::{USUAL_SIZE, from_top, sgf};

/// Gives the game as SGF. `None` unless the length fits and no point is played twice. A byte past the board is a pass.
pub fn read(bytes: &[u8]) -> Option<String> {
    let (&count, rest) = bytes.split_first()?;
    let (moves, padding) = rest.split_at_checked(count.into())?;
    let point = |byte: u8| from_top((byte % USUAL_SIZE).into(), (byte / USUAL_SIZE).into(), USUAL_SIZE);
    let repeats = |(index, byte): (usize, &u8)| point(*byte).is_some() && moves[..index].contains(byte);
    if count == 0 || padding.iter().any(|&byte| byte != 0) || moves.iter().enumerate().any(repeats) {
        return None;
    }
    let node = |(index, &byte)| {
        sgf_move(index, &point(byte).map(|point| sgf::write_point(point, USUAL_SIZE)).unwrap_or_default())
    };
    Some(format!("(;SZ[{USUAL_SIZE}]{})", moves.iter().enumerate().map(node).collect::<String>()))
}
