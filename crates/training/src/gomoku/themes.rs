//! Self-play yields puzzles of each theme under each rule, as assets/gomoku/data/puzzles.txt holds them.

use super::game::{DEFAULT_SIZE, Game, clock, empty_game, request};
use super::openings::{Shape, shape};
use crate::Progress;
use arcade_core::Random;
use gomoku::advice::{Evaluation, Goal, Run};
use gomoku::board::{Rule, Stone};
use gomoku::point::Point;
use gomoku::puzzle::{Puzzle, Theme};
use gomoku_engine::Engine;
use gomoku_engine::position::Position;
use gomoku_engine::solver::{self, Solver};
use gomoku_engine::tactics::Standing;
use gomoku_engine::weights::Weights;
use std::collections::BTreeSet;

const MAX_STONES: usize = 44;
/// More first moves that win as quickly would leave nothing to find.
const MAX_SOLUTIONS: usize = 2;
const SOLVER_NODES: u32 = 60_000;
const ENGINE_NODES: u32 = 20_000;
/// A puzzle's win takes at most this many plies.
const LONGEST_BY_FOURS: i32 = 25;
const LONGEST_BY_THREATS: i32 = 13;
/// A defence must leave at least this many thousandths, or it would only put the loss off.
const HOLDS: u16 = 350;

struct Found {
    plies: i32,
    /// These first moves solve the puzzle.
    solutions: Vec<Point>,
}

fn position(game: &Game) -> Position {
    Position::new(game.rule(), game.board(), game.to_move())
}

/// Finds a win of exactly `plies`, which the engine saw in play.
fn attack(theme: Theme, game: &Game, plies: i32, engine: &mut Engine) -> Option<Found> {
    let (by_fours, by_threats) = (Solver::by_fours, Solver::new);
    let (solver, longest): (fn(_, _) -> _, _) = match theme {
        Theme::Fours => (by_fours, LONGEST_BY_FOURS),
        _ => (by_threats, LONGEST_BY_THREATS),
    };
    let mut solver: Solver = solver(position(game), SOLVER_NODES);
    (plies >= 5 && plies <= longest && solver.shortest_win(plies) == Ok(Some(plies))).then_some(())?;
    let solutions = solver.winning_moves(plies).ok().filter(|moves| moves.len() <= MAX_SOLUTIONS)?;
    let fits = match theme {
        Theme::Threats => by_fours(position(game), SOLVER_NODES).shortest_win(LONGEST_BY_FOURS) == Ok(None),
        // A line that stops short of its five ends in a four that cannot be blocked.
        Theme::Foul => solver.line(plies).is_ok_and(|line| line.len() < plies as usize),
        _ => true,
    };
    // The engine also tries quiet moves, which may win sooner.
    let mut is_quickest =
        || engine.answer(&request(game, Goal::Analyse, ENGINE_NODES, 0)).evaluation == Evaluation::Win(plies as u16);
    (fits && is_quickest()).then(|| Found { plies, solutions: solutions.into_iter().map(Point::from).collect() })
}

/// Finds a threat that is not plain to see, and that one move alone stops.
fn defence(game: &Game, engine: &mut Engine) -> Option<Found> {
    let mut passed = position(game);
    passed.pass();
    let plies = Solver::new(passed, SOLVER_NODES / 20).shortest_win(9).ok()?.filter(|&plies| plies >= 5)?;
    let best = engine.answers(&request(game, Goal::Rank(2), ENGINE_NODES / 2, 0));
    let holds = matches!(best[0].evaluation, Evaluation::Chance(HOLDS..));
    (holds && matches!(best.get(1)?.evaluation, Evaluation::Loss(..=14))).then_some(())?;
    let only = solver::only_defence(position(game), LONGEST_BY_THREATS, 3 * SOLVER_NODES).ok()??;
    (Some(only.into()) == best[0].point).then(|| Found { plies, solutions: vec![only.into()] })
}

/// Estimates a rating from the length and from how long the engine takes to see the solution.
fn rating(theme: Theme, game: &Game, found: &Found, engine: &mut Engine) -> u32 {
    let mut sees = |doublings: &u32| {
        engine.reset_table(1 << 20);
        let answer = engine.answer(&request(game, Goal::Analyse, 8 << doublings, 0));
        let is_proved = theme == Theme::Defence || matches!(answer.evaluation, Evaluation::Win(_));
        is_proved && answer.point.is_some_and(|point| found.solutions.contains(&point))
    };
    let effort = (0..11).find(&mut sees).unwrap_or(11);
    let (base, per_ply) = match theme {
        Theme::Fours => (650, 40),
        Theme::Defence => (950, 50),
        Theme::Foul => (700, 65),
        _ => (600, 65),
    };
    (base + per_ply * found.plies as u32 + 45 * effort) / 10 * 10
}

/// Finds the first position of one game that makes a puzzle which is `wanted`. The levels make human mistakes.
fn find(
    theme: Theme,
    rule: Rule,
    engine: &mut Engine,
    random: &mut Random,
    wanted: impl Fn(i32) -> bool,
) -> Option<(Game, Found)> {
    let mut game = empty_game(rule, DEFAULT_SIZE);
    let stronger = if theme == Theme::Foul || random.below(2) == 0 { Stone::White } else { Stone::Black };
    while game.moves().len() <= MAX_STONES && game.ending().is_none() {
        let level = match game.to_move() {
            _ if game.moves().len() < 6 => 2,
            side if side == stronger => 4,
            _ => 3,
        };
        let answer = engine.answer(&request(&game, Goal::Play(level), ENGINE_NODES, random.below(u32::MAX)));
        let is_free = !matches!(position(&game).standing(), Standing::MustBlock(_) | Standing::Lost);
        let found = match (theme, answer.evaluation) {
            _ if !is_free => None,
            (Theme::Defence, Evaluation::Chance(HOLDS..)) => defence(&game, engine),
            (Theme::Defence, _) => None,
            (_, Evaluation::Win(plies)) if wanted(plies.into()) => attack(theme, &game, plies.into(), engine),
            _ => None,
        };
        if let Some(found) = found {
            return Some((game, found));
        }
        game.play(answer.point?).ok()?;
    }
    None
}

/// Gives the lines of `count` puzzles, the easiest first. None is `known` already, however it is turned.
fn of_theme(theme: Theme, rule: Rule, count: usize, known: &mut BTreeSet<Shape>, mut random: Random) -> Vec<String> {
    let (mut engine, mut puzzles) = (Engine::with(&Weights::shipped(), 1 << 21, clock), Vec::<(Game, Found)>::new());
    while puzzles.len() < count {
        // No length takes more than its share, or the short ones would crowd out the rest.
        let share = count.div_ceil(if theme == Theme::Foul { 3 } else { 4 });
        let wanted = |plies| puzzles.iter().filter(|(_, found)| found.plies == plies).count() < share;
        let found = find(theme, rule, &mut engine, &mut random, wanted).filter(|(game, _)| game.moves().len() >= 8);
        puzzles.extend(found.filter(|(game, _)| known.insert(shape(game))));
    }
    let mut rated: Vec<_> =
        puzzles.iter().map(|(game, found)| (rating(theme, game, found, &mut engine), game, found)).collect();
    rated.sort_by_key(|(rating, ..)| *rating);
    let line = |(rating, game, found): (u32, &Game, &Found)| {
        let answer = if theme == Theme::Defence { format!(" {}", found.solutions[0]) } else { String::new() };
        format!("{rating} {} {} {} {}{answer}", found.plies, Run(game.moves()), rule.name(), theme.name())
    };
    rated.into_iter().map(line).collect()
}

/// Finds `each` puzzles of every theme under every rule that has it.
pub fn all(each: usize, seed: u64, progress: Progress) -> Vec<String> {
    let themes = [Theme::Fours, Theme::Threats, Theme::Defence]
        .into_iter()
        .flat_map(|theme| Rule::ALL.map(|rule| (theme, rule)));
    let graded = Puzzle::all().filter(|puzzle| puzzle.theme == Theme::Win);
    let mut known = graded.filter_map(|puzzle| Some(shape(&puzzle.position().ok()?))).collect();
    let lines = |((theme, rule), stream): ((Theme, Rule), u64)| {
        let lines = of_theme(theme, rule, each, &mut known, Random::new(seed, stream));
        progress(format_args!("{each} of {} under {}", theme.name(), rule.name()));
        lines
    };
    themes.chain([(Theme::Foul, Rule::Renju)]).zip(0..).flat_map(lines).collect()
}
