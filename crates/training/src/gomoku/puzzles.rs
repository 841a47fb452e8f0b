//! Self-play yields puzzles of the kind "Black to play and win", in five grades.

use super::game::{Game, clock, default_game, request};
use crate::Progress;
use arcade_core::Random;
use gomoku::advice::{Evaluation, Goal, Run};
use gomoku::board::Stone;
use gomoku::point::Point;
use gomoku_engine::Engine;
use gomoku_engine::position::Position;
use gomoku_engine::solver::Solver;
use gomoku_engine::tactics::Standing;

/// These are the grades of wins in 5 plies, 7, 9, and so on.
const GRADES: [usize; 6] = [1, 2, 3, 4, 5, 5];
const MAX_STONES: usize = 26;
/// More first moves that win as quickly would leave nothing to find.
const MAX_SOLUTIONS: usize = 2;
const SOLVER_NODES: u32 = 400_000;
const ENGINE_NODES: u32 = 100_000;

/// Gives the positions of one game in which the engine, as Black, saw a win. White is a level that makes human
/// mistakes.
fn won_positions(engine: &mut Engine, random: &mut Random) -> Vec<(Game, i32)> {
    let mut game = default_game();
    let mut won = Vec::new();
    while game.moves().len() <= MAX_STONES && game.ending().is_none() {
        let level = match game.to_move() {
            _ if game.moves().len() < 6 => 2,
            Stone::Black => 4,
            Stone::White => 3,
        };
        let answer = engine.answer(&request(&game, Goal::Play(level), ENGINE_NODES, random.below(u32::MAX)));
        if let (Stone::Black, Evaluation::Win(plies)) = (game.to_move(), answer.evaluation) {
            won.push((game.clone(), plies.into()));
        }
        game.play(answer.point.expect("a free point")).expect("a legal move");
    }
    won
}

/// Tells whether the win takes exactly `plies`, starts with a free choice, and has few solutions.
fn is_puzzle(game: &Game, plies: i32, engine: &mut Engine) -> bool {
    let position = Position::new(game.rule(), game.board(), Stone::Black);
    let free_choice = !matches!(position.standing(), Standing::MustBlock(_));
    let mut solver = Solver::new(position, SOLVER_NODES);
    free_choice
        && solver.shortest_win(plies) == Ok(Some(plies))
        && solver.winning_moves(plies).is_ok_and(|moves| moves.len() <= MAX_SOLUTIONS)
        // The engine also tries quiet moves, which may win sooner.
        && engine.answer(&request(game, Goal::Analyse, ENGINE_NODES, 0)).evaluation == Evaluation::Win(plies as u16)
}

/// Finds `each` puzzles of every grade, and gives them as the lines of assets/gomoku/data/puzzles.txt.
pub fn all(each: usize, seed: u64, progress: Progress) -> Vec<String> {
    let (mut engine, mut random) = (Engine::new(clock), Random::new(seed, 0));
    let mut puzzles: Vec<(usize, i32, Vec<Point>)> = Vec::new();
    let wanted = each.saturating_mul(GRADES[GRADES.len() - 1]);
    while puzzles.len() < wanted {
        // A game yields at most one puzzle, so that none gives away another.
        let found = won_positions(&mut engine, &mut random).into_iter().find_map(|(game, plies)| {
            let grade = *GRADES.get(usize::try_from(plies - 5).ok()? / 2)?;
            let needed = puzzles.iter().filter(|puzzle| puzzle.0 == grade).count() < each;
            let new = puzzles.iter().all(|puzzle| !game.moves().starts_with(&puzzle.2[..puzzle.2.len().min(6)]));
            (needed && new && is_puzzle(&game, plies, &mut engine)).then_some((grade, plies, game.moves().to_vec()))
        });
        if let Some(puzzle) = found {
            puzzles.push(puzzle);
            progress(format_args!("{}/{wanted}", puzzles.len()));
        }
    }
    puzzles.sort_by_key(|(_, plies, moves)| (*plies, moves.len()));
    puzzles.iter().map(|(grade, plies, moves)| format!("{grade} {plies} {}", Run(moves))).collect()
}
