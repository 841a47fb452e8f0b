//! Games between beginners, in which the course and the easy puzzles find their positions.

use crate::gomoku::game::{DEFAULT_SIZE, Game, clock, empty_game, request};
use arcade_core::Random;
use gomoku::advice::Goal;
use gomoku::board::Rule;
use gomoku::point::Point;
use gomoku_engine::Engine;
use gomoku_engine::position::Position;
use gomoku_engine::weights::Weights;
use std::ops::RangeInclusive;

const MOST_STONES: usize = 44;

/// The games are played as they are needed. Each gives one position at most, so that none gives away another.
pub struct Games {
    rule: Rule,
    engine: Engine,
    random: Random,
    /// A game that has been used is emptied.
    played: Vec<Vec<Point>>,
}

impl Games {
    pub fn new(rule: Rule, random: Random) -> Self {
        Self { rule, engine: Engine::with(&Weights::shipped(), 1 << 14, clock), random, played: Vec::new() }
    }

    /// Both sides play sensibly, and now and then overlook something. A game is cut off before it touches the edge.
    fn play(&mut self) -> Vec<Point> {
        let mut game: Game = empty_game(self.rule, DEFAULT_SIZE);
        let is_inside = |point: &Point| [point.column, point.row].iter().all(|at| (1..DEFAULT_SIZE - 1).contains(at));
        while game.moves().len() < MOST_STONES && game.ending().is_none() {
            let level = [1, 2, 2, 2, 3, 3, 3, 3][self.random.below(8) as usize];
            let answer = self.engine.answer(&request(&game, Goal::Play(level), 0, self.random.below(u32::MAX)));
            let Some(point) = answer.point.filter(is_inside) else { break };
            game.play(point).expect("a legal move");
        }
        game.moves().to_vec()
    }

    /// Gives the moves to the first position with so many `stones` of which `judge` makes something, in `most` games.
    pub fn find<T>(
        &mut self,
        stones: RangeInclusive<usize>,
        most: usize,
        mut judge: impl FnMut(&Position) -> Option<T>,
    ) -> Option<(Vec<Point>, T)> {
        let empty = empty_game(self.rule, DEFAULT_SIZE);
        let empty = Position::new(self.rule, empty.board(), empty.to_move());
        for index in 0..most {
            if index == self.played.len() {
                let game = self.play();
                self.played.push(game);
            }
            let mut position = empty.clone();
            for (count, &point) in self.played[index].iter().enumerate().take(stones.end() + 1) {
                if let Some(found) = stones.contains(&count).then(|| judge(&position)).flatten() {
                    return Some((std::mem::take(&mut self.played[index])[..count].into(), found));
                }
                position.play(point.into());
            }
        }
        None
    }
}
