//! A game between engines, refereed by the plain rules rather than by the engine's own tables.

use pocket_arcade::games::gomoku::board::{Board, Rule, Stone};
use pocket_arcade::games::gomoku::engine::message::{Budget, Goal, Request};
use pocket_arcade::games::gomoku::point::Point;
use pocket_arcade::games::gomoku::renju;

/// The size that the engine is tuned on, and that puzzles have.
pub const USUAL_SIZE: u8 = 15;

#[derive(Clone)]
pub struct Game {
    pub rule: Rule,
    pub board: Board,
    pub moves: Vec<Point>,
    pub winner: Option<Stone>,
}

impl Game {
    pub fn new(rule: Rule, size: u8) -> Self {
        Self { rule, board: Board::new(size).expect("a checked size"), moves: Vec::new(), winner: None }
    }

    pub fn to_move(&self) -> Stone {
        if self.moves.len().is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || !self.board.points().any(|point| self.board.is_free(point) && !self.forbids(point))
    }

    fn forbids(&self, point: Point) -> bool {
        self.rule == Rule::Renju && self.to_move() == Stone::Black && renju::forbidden(&self.board, point).is_some()
    }

    pub fn play(&mut self, point: Point) -> Result<(), String> {
        let stone = self.to_move();
        if self.winner.is_some() || self.forbids(point) || !self.board.place(point, stone) {
            return Err(format!("move {}, {point}, is not legal", self.moves.len() + 1));
        }
        self.moves.push(point);
        self.winner = self.board.winning_line(point, self.rule).map(|_| stone);
        Ok(())
    }

    pub fn request(&self, goal: Goal, nodes: u32, seed: u32) -> Request {
        let (board, budget) = (self.board.clone(), Budget::nodes(nodes));
        Request { rule: self.rule, board, to_move: self.to_move(), seed, budget, goal }
    }
}
