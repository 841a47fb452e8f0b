//! Which piece comes when. It follows from the seed and the piece's number, so there is no state to keep.

use super::piece::{Kind, Piece};
use arcade_core::Random;

/// Gives the order of the bag numbered `index`.
pub fn bag(seed: u64, index: u32) -> [Kind; 7] {
    let mut kinds = Kind::ALL;
    Random::new(seed, index.into()).shuffle(&mut kinds);
    kinds
}

/// Gives the pieces of `queue`, then one bag after another.
pub fn modern(seed: u64, queue: &[Kind], index: u32) -> Kind {
    match index.checked_sub(queue.len() as u32) {
        Some(index) => bag(seed, index / 7)[index as usize % 7],
        None => queue[index as usize],
    }
}

/// Gives any shape in any colour, turned as it appears.
pub fn classic(seed: u64, index: u32) -> Piece {
    let mut random = Random::new(seed, index.into());
    let kind = Kind::ALL[random.below(7) as usize];
    classic_piece(kind, random.below(7) as u8 + 1)
}

/// Gives a piece turned as Classic deals it.
pub fn classic_piece(kind: Kind, colour: u8) -> Piece {
    let turns = match kind {
        Kind::O | Kind::Z | Kind::S => 0,
        Kind::L | Kind::I => 1,
        Kind::T => 2,
        Kind::J => 3,
    };
    Piece { colour, turns, ..Piece::new(kind) }
}

/// Reads piece letters, with or without spaces or commas between them.
pub fn parse_queue(text: &str) -> Option<Vec<Kind>> {
    text.chars().filter(|letter| !matches!(letter, ' ' | ',')).map(Kind::from_letter).collect()
}
