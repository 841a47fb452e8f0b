//! Games between engines are refereed by the product's own rules, not by the engine's tables.

use gomoku::advice::{Budget, Goal, Request};
use gomoku::board::{Board, Rule, Stone};
pub use gomoku::position::Position as Game;
use gomoku_engine::variant::Variant;
use std::sync::LazyLock;
use std::time::Instant;

/// The engine is tuned on this size, and puzzles have it.
pub const DEFAULT_SIZE: u8 = 15;

/// An engine reads this clock, in milliseconds.
pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

pub fn empty_game(rule: Rule, size: u8) -> Game {
    Game::new(rule, Board::new(size).expect("a checked size"), Stone::Black).expect("no five on an empty board")
}

pub fn empty_game_of(variant: Variant) -> Game {
    empty_game(variant.rule(), variant.size())
}

pub fn default_game() -> Game {
    empty_game(Rule::Freestyle, DEFAULT_SIZE)
}

pub fn request(game: &Game, goal: Goal, nodes: u32, seed: u32) -> Request {
    Request {
        rule: game.rule(),
        board: game.board().clone(),
        to_move: game.to_move(),
        seed,
        budget: Budget::nodes(nodes),
        goal,
        among: Vec::new(),
    }
}
