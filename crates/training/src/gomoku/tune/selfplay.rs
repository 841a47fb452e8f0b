//! Games of the engine against itself are kept with its best move and evaluation at each turn.

use crate::gomoku::game::{empty_game_of, request};
use crate::gomoku::openings::{self, Balance};
use arcade_core::Random;
use gomoku::advice::{Evaluation, Goal, Run, TOP_LEVEL};
use gomoku::point::Point;
use gomoku_engine::Engine;
use gomoku_engine::variant::Variant;
use std::fmt;

/// A game this long is as good as drawn, and its positions are of little use.
const MAX_MOVES: usize = 110;
/// One move in this many is made by a weak level, as a search meets many positions that good play would avoid.
const EXPLORATION_ODDS: u32 = 20;
const EXPLORATION_LEVEL: u8 = 2;
/// For up to this many turns, a side that is not behind explores far more often. The game then stays even, and fills
/// with the idle threats that a search tries and with the crowded boards that good play seldom reaches.
const LONGEST_RAMBLE: u32 = 50;
const RAMBLE_ODDS: u32 = 3;
const LEAST_CHANCE_TO_RAMBLE: u16 = 480;

#[derive(Clone, Copy)]
pub struct Turn {
    pub best: Point,
    /// The chance is for the side to move, in thousandths.
    pub chance: u16,
    pub played: Point,
}

/// A record is written as the variant's number and the opening's points, then `BEST:CHANCE:PLAYED` for each turn.
pub struct GameRecord {
    pub variant: Variant,
    pub opening: Vec<Point>,
    pub turns: Vec<Turn>,
}

impl GameRecord {
    pub fn play(variant: Variant, engine: &mut Engine, random: &mut Random, nodes: u32) -> Self {
        let balance = Balance { nodes: nodes / 8 + 1, tolerance: 250 };
        let mut game = openings::generate(&empty_game_of(variant), engine, random, balance);
        let mut record = Self { variant, opening: game.moves().to_vec(), turns: Vec::new() };
        let ramble = random.below(LONGEST_RAMBLE + 1) as usize;
        while game.moves().len() < MAX_MOVES && game.ending().is_none() {
            let seed = random.below(u32::MAX);
            let mut ask = |level| engine.answer(&request(&game, Goal::Play(level), nodes, seed));
            let answer = ask(TOP_LEVEL);
            let explores = match answer.evaluation {
                Evaluation::Chance(LEAST_CHANCE_TO_RAMBLE..) if record.turns.len() < ramble => {
                    random.below(RAMBLE_ODDS) == 0
                }
                Evaluation::Chance(_) => random.below(EXPLORATION_ODDS) == 0,
                _ => false,
            };
            let played = if explores { ask(EXPLORATION_LEVEL).point } else { answer.point };
            let (best, played) = answer.point.zip(played).expect("a free point");
            record.turns.push(Turn { best, chance: answer.evaluation.chance(), played });
            game.play(played).expect("a legal move");
        }
        record
    }

    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let variant = *Variant::ALL.get(words.next()?.parse::<usize>().ok()?)?;
        let opening = Point::parse_run(words.next()?)?;
        let turn = |word: &str| {
            let [best, chance, played] = word.split(':').collect::<Vec<_>>().try_into().ok()?;
            Some(Turn { best: Point::parse(best)?, chance: chance.parse().ok()?, played: Point::parse(played)? })
        };
        let record = Self { variant, opening, turns: words.map(turn).collect::<Option<_>>()? };
        let mut game = empty_game_of(variant);
        let legal = record.moves().all(|point| game.play(point).is_ok());
        legal.then_some(record)
    }

    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played))
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.variant as usize, Run(&self.opening))?;
        self.turns.iter().try_for_each(|Turn { best, chance, played }| write!(f, " {best}:{chance}:{played}"))
    }
}
