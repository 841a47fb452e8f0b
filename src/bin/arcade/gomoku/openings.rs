//! Positions to start games from: read from a file, or made up and kept if they look even.

use super::game::Game;
use crate::input;
use pocket_arcade::games::gomoku::engine::Engine;
use pocket_arcade::games::gomoku::engine::message::Goal;
use pocket_arcade::games::gomoku::point::Point;
use pocket_arcade::sim::Random;
use std::error::Error;

/// One opening a line: points (`h8 i9`), Gomocup's offsets from the centre (`0,0, 1,-1`), or JSON with `moves`.
pub fn read(path: &str, empty: &Game) -> Result<Vec<Game>, Box<dyn Error>> {
    let text = input::read_text(path)?;
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let openings =
        lines.map(|(line, number)| parse(line, empty).map_err(|fault| format!("{path}, line {number}: {fault}")));
    let openings = openings.collect::<Result<Vec<_>, _>>()?;
    if openings.is_empty() { Err(format!("{path} holds no opening").into()) } else { Ok(openings) }
}

fn parse(line: &str, empty: &Game) -> Result<Game, String> {
    let words = line.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let points = if line.starts_with('{') {
        let json = jzon::parse(line).map_err(|fault| fault.to_string())?;
        json["moves"].as_array().and_then(|moves| moves.iter().map(|name| Point::parse(name.as_str()?)).collect())
    } else if line.starts_with(char::is_alphabetic) {
        Point::parse_run(&words.collect::<String>())
    } else {
        let size = empty.board.size();
        let centre = Point::new(size / 2, size - 1 - size / 2);
        let offsets: Option<Vec<i8>> = words.map(|word| word.parse().ok()).collect();
        let point = |pair: &[i8]| Some(centre.step((pair[0], pair.get(1)?.checked_neg()?), 1));
        offsets.and_then(|offsets| offsets.chunks(2).map(point).collect())
    };
    let mut game = empty.clone();
    points
        .ok_or("expected points, offsets from the centre or JSON with moves")?
        .into_iter()
        .try_for_each(|point| game.play(point))?;
    if game.is_over() { Err("the game is already over".into()) } else { Ok(game) }
}

/// How hard to look at a made-up opening, and how far from 500 thousandths its chance may then be.
#[derive(Clone, Copy)]
pub struct Evenness {
    pub nodes: u32,
    pub tolerance: u16,
}

/// A few stones scattered around some point of the board.
pub fn generate(empty: &Game, engine: &mut Engine, random: &mut Random, evenness: Evenness) -> Game {
    // The bar drops with each miss, so that even an engine that finds nothing even gets its opening.
    for misses in 0.. {
        let mut game = empty.clone();
        let last = i32::from(game.board.size()) - 1;
        let centre = [(); 2].map(|()| (random.between(0, last) + random.between(0, last) + random.between(0, 1)) / 2);
        let spread = random.between(2, 4);
        for _ in 0..random.between(3, 9) {
            let [column, row] = centre.map(|middle| (middle + random.between(-spread, spread)) as u8);
            // A point that is taken or off the board just makes the opening shorter.
            game.play(Point::new(column, row)).ok();
        }
        let mut is_even = |nodes, slack| {
            let chance = engine.answer(&game.request(Goal::Analyse, nodes, 0)).evaluation.chance();
            chance.abs_diff(500) <= evenness.tolerance + slack + misses / 4
        };
        if game.moves.len() > 1 && game.winner.is_none() && is_even(1, 100) && is_even(evenness.nodes, 0) {
            return game;
        }
    }
    unreachable!("the tolerance grows until any chance passes")
}
