//! Openings are read from a file, or made up and kept if they look even.

use super::game::{Game, request};
use crate::error::{Error, OpeningError, worded};
use arcade_core::Random;
use gomoku::advice::Goal;
use gomoku::board::Stone;
use gomoku::notation::Transcript;
use gomoku::opening::symmetry::images;
use gomoku::point::Point;
use gomoku_engine::Engine;

/// Reads the `text` of a `file` with one opening a line: points (`h8 i9`), Gomocup's offsets from the centre
/// (`0,0, 1,-1`), or JSON with `moves`.
pub fn read(file: &str, text: &str, empty: &Game) -> Result<Vec<Game>, Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty());
    let read = |(text, line)| parse(text, empty).map_err(|cause| Error::Opening { file: file.into(), line, cause });
    let openings = lines.map(read).collect::<Result<Vec<_>, _>>()?;
    if openings.is_empty() { Err(Error::NoOpening(file.into())) } else { Ok(openings) }
}

fn parse(line: &str, empty: &Game) -> Result<Game, OpeningError> {
    let size = empty.board().size();
    let transcript = if line.starts_with('{') {
        let names: Vec<_> = serde_json::from_str::<serde_json::Value>(line)?["moves"]
            .as_array()
            .into_iter()
            .flatten()
            .map(arcade_core::script_word)
            .collect();
        Transcript::read(&names.join(" "), size).map_err(worded(OpeningError::Moves))?
    } else if line.contains(char::is_alphabetic) {
        Transcript::read(line, size).map_err(worded(OpeningError::Moves))?
    } else {
        let centre = Point::new(size / 2, size - 1 - size / 2);
        let offsets: Option<Vec<i8>> =
            line.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
        let point = |pair: &[i8]| Some(centre.step((pair[0], pair.get(1)?.checked_neg()?), 1));
        let on_board = |pair| point(pair).filter(|&point| empty.board().contains(point));
        let moves = offsets.as_ref().and_then(|offsets| offsets.chunks(2).map(on_board).collect());
        Transcript::of_moves(size, moves.ok_or(OpeningError::Offsets)?).map_err(worded(OpeningError::Moves))?
    };
    let game = transcript.play(empty.rule()).map_err(worded(OpeningError::Moves))?;
    if game.ending().is_some() { Err(OpeningError::GameOver) } else { Ok(game) }
}

/// A shape holds each colour's stones, as offsets from the centre in half points.
pub type Shape = [Vec<(i32, i32)>; 2];

/// The shape is the same for all openings that differ only in the order of their moves, or by a turn or reflection of
/// the board.
pub fn shape(game: &Game) -> Shape {
    let (board, last) = (game.board(), i32::from(game.board().size()) - 1);
    let offset = |point: Point| (2 * i32::from(point.column) - last, 2 * i32::from(point.row) - last);
    let image = |index: usize| {
        [Stone::Black, Stone::White].map(|stone| {
            let mut offsets: Vec<_> = board.stones(stone).map(|point| images(offset(point))[index]).collect();
            offsets.sort_unstable();
            offsets
        })
    };
    (0..8).map(image).min().unwrap_or_default()
}

/// A search of this many nodes refuses most openings before a longer one is spent on them.
const QUICK_NODES: u32 = 10_000;

/// A generated opening is kept if a search of `nodes` gives a chance within `tolerance` of 500 thousandths.
#[derive(Clone, Copy)]
pub struct Balance {
    pub nodes: u32,
    pub tolerance: u16,
}

/// Scatters a few stones around some point of the board, until they are balanced.
pub fn generate(empty: &Game, engine: &mut Engine, random: &mut Random, balance: Balance) -> Game {
    let mut searches = vec![balance.nodes.min(QUICK_NODES), balance.nodes];
    searches.dedup();
    // The tolerance grows with each miss, so that this ends even with weights that find no position balanced.
    for misses in 0.. {
        let mut game = empty.clone();
        let last = i32::from(game.board().size()) - 1;
        let centre = [(); 2].map(|()| (random.between(0, last) + random.between(0, last) + random.between(0, 1)) / 2);
        let spread = random.between(2, 4);
        for _ in 0..random.between(3, 9) {
            let [column, row] = centre.map(|middle| (middle + random.between(-spread, spread)) as u8);
            // A point that is taken or off the board just makes the opening shorter.
            game.play(Point::new(column, row)).ok();
        }
        let mut is_balanced = |nodes, slack| {
            let chance = engine.answer(&request(&game, Goal::Analyse, nodes, 0)).evaluation.chance();
            chance.abs_diff(500) <= balance.tolerance + slack + misses / 4
        };
        let is_playable = game.moves().len() > 1 && game.ending().is_none();
        if is_playable && is_balanced(1, 100) && searches.iter().all(|&nodes| is_balanced(nodes, 0)) {
            return game;
        }
    }
    unreachable!("the tolerance grows until any chance passes")
}
