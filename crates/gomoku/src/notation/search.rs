//! Finds games in a collection, by their facts and their first moves. It plays no game, so it is quick on thousands.

use super::sgf::{self, Piece};
use super::{USUAL_SIZE, read_size};
use crate::point::Point;

pub struct Search {
    /// The words are in lower case. Each must stand among a game's players, event, date or other facts.
    words: Vec<String>,
    moves: Vec<Point>,
}

impl Search {
    /// Points such as `h8 i9` are the first moves of one of the game's lines, and other words are its facts.
    pub fn new(text: &str) -> Self {
        let mut search = Self { words: Vec::new(), moves: Vec::new() };
        for word in text.split(|c: char| c.is_whitespace() || ",，、".contains(c)).filter(|word| !word.is_empty()) {
            match Point::parse_run(word) {
                Some(points) => search.moves.extend(points),
                None => search.words.push(word.to_lowercase()),
            }
        }
        search
    }

    /// `game` is SGF.
    pub fn finds(&self, game: &str) -> bool {
        if self.words.is_empty() && self.moves.is_empty() {
            return true;
        }
        let game = sgf::mend(game);
        let (mut facts, mut size) = (String::new(), USUAL_SIZE);
        for piece in sgf::pieces(&game) {
            let Piece::Value(name, value) = piece else { continue };
            match sgf::property_name(name).as_str() {
                name if sgf::is_move(name) => break,
                "SZ" => size = read_size(value, ':').unwrap_or(size),
                _ if self.words.is_empty() => {}
                _ => facts.extend([&sgf::read_text(value).to_lowercase(), "\n"]),
            }
        }
        self.words.iter().all(|word| facts.contains(word)) && self.starts_a_line(&game, size)
    }

    fn starts_a_line(&self, game: &str, size: u8) -> bool {
        // How many of the moves the line so far has, or `None` once it has another. The same for each open variation.
        let (mut matched, mut forks) = (Some(0), Vec::new());
        for piece in sgf::pieces(game) {
            match (piece, matched) {
                (_, Some(count)) if count == self.moves.len() => return true,
                (_, None) if forks.len() <= 1 => return false,
                (Piece::Open, _) => forks.push(matched),
                (Piece::Close, _) => matched = forks.pop().flatten(),
                (Piece::Value(name, value), Some(count)) if sgf::is_move(&sgf::property_name(name)) => {
                    matched = (sgf::read_move(value, size) == Some(self.moves[count])).then_some(count + 1);
                }
                _ => {}
            }
        }
        false
    }
}
