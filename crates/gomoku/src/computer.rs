//! The page's questions to the engine, and what it makes of the answers.

use super::action::Move;
use super::advice::{Answer, Budget, Goal, Request};
use super::analysis;
use super::board::Stone;
use super::clocks::SECOND;
use super::opening::{self, Decision, OFFERS, OpeningRule, OpeningStep, Procedure};
use super::point::Point;
use super::position::Position;
use super::rules::Gomoku;
use super::settings::Play;
use arcade_core::Session;
use game_api::Turns;

const MOVE_MS: u32 = 900;
/// This is for a hint, and for the longest defence in a puzzle.
pub const ADVICE_MS: u32 = 700;
/// Even a forced reply waits this long, until the player's own stone has landed.
const PAUSE_MS: u32 = 320;
/// This is for a step of an opening rule, which all levels take alike.
const OPENING_NODES: u32 = 200_000;
/// Ten fifth moves are offered if the worst of them still gives Black this many thousandths.
const WORTH_OFFERING: u16 = 600;

pub static TURNS: Turns = Turns {
    book: |session| {
        let state: &Gomoku = session.state();
        let reply = *state.authors_line().first()?;
        state.check(reply).is_ok().then(|| Move::Place(reply).action())
    },
    question: |session| {
        let state: &Gomoku = session.state();
        let (game, level) = (&state.position, session.settings().number("level") as u8);
        match (state.play, state.open_procedure()) {
            (Play::Puzzle, _) => puzzle_request(state, session),
            (_, Some(procedure)) => opening_request(procedure, session),
            _ => request(game, Goal::Play(level), affordable(MOVE_MS, state), session),
        }
        .to_string()
    },
    action: |answer, session| step(answer, session).map(Move::action),
    pause_ms: |session| affordable(PAUSE_MS, session.state()).into(),
};

/// These milliseconds, or as many of them as the clock allows.
fn affordable(milliseconds: u32, state: &Gomoku) -> u32 {
    state
        .clocks()
        .map_or(milliseconds, |clocks| milliseconds.min(clocks.allowance().saturating_mul(1000) / SECOND).max(1))
}

/// The count of actions makes the computer think afresh after an undo.
fn seed(session: &Session) -> u32 {
    (session.seed() as u32).wrapping_add(session.log().actions().wrapping_mul(0x9e37_79b9))
}

pub fn request(game: &Position, goal: Goal, milliseconds: u32, session: &Session) -> Request {
    let (rule, board, budget) = (game.rule(), game.board().clone(), Budget::milliseconds(milliseconds));
    Request { rule, board, to_move: game.to_move(), seed: seed(session), budget, goal, among: Vec::new() }
}

/// Gives the longest defence, unless the solver's move has to be judged first. One search then rates it and the
/// author's, so that the two are seen equally deep.
fn puzzle_request(state: &Gomoku, session: &Session) -> Request {
    match state.moves_to_compare() {
        Some(moves) => Request { among: moves.into(), ..request(&state.opening, Goal::Rank(2), ADVICE_MS, session) },
        None => request(&state.position, Goal::Analyse, ADVICE_MS, session),
    }
}

/// Accepts the move that was `tried` unless a review would call it a mistake. `ranking` has the best move first.
fn judge(tried: Point, ranking: &str) -> Option<Move> {
    let answers: Vec<Answer> = ranking.lines().map(Answer::parse).collect::<Option<_>>()?;
    let [best, tried] = [answers.first()?, answers.iter().find(|answer| answer.point == Some(tried))?];
    Some(if analysis::is_mistake(best.evaluation.chance(), tried.evaluation.chance()) {
        Move::Miss
    } else {
        Move::Accept
    })
}

/// Gives what the seat to act needs to know for its next step of an opening rule.
pub fn opening_request(procedure: &Procedure, session: &Session) -> Request {
    let state: &Gomoku = session.state();
    let (game, mut among) = (&state.position, Vec::new());
    if procedure.step() != OpeningStep::Choosing {
        among = procedure.points(game);
    }
    let goal = match (procedure.step(), procedure.rule, game.moves().len()) {
        (OpeningStep::Choosing, OpeningRule::Taraguchi10, 4) => {
            among = opening::distinct_points(game);
            Goal::Rank(OFFERS as u8)
        }
        (OpeningStep::Choosing, ..) => Goal::Analyse,
        (OpeningStep::Offering, ..) => Goal::Rank(1),
        (OpeningStep::Picking, ..) => Goal::Worst,
        // The stone before the opponent's choice evens out the others.
        (_, OpeningRule::Swap2, 0 | 1 | 3) | (_, OpeningRule::Taraguchi10, 0 | 1) => Goal::Scatter,
        _ => Goal::Balance,
    };
    let budget = Budget { milliseconds: affordable(2 * MOVE_MS, state), nodes: OPENING_NODES };
    Request { budget, among, ..request(game, goal, 0, session) }
}

/// Gives the step that an answer calls for.
pub fn step(answer: &str, session: &Session) -> Option<Move> {
    let (state, first) = (session.state::<Gomoku>(), Answer::parse(answer.lines().next()?)?);
    if let Some([_, tried]) = state.moves_to_compare() {
        return judge(tried, answer);
    }
    let Some(procedure) = state.open_procedure().filter(|procedure| procedure.step() == OpeningStep::Choosing) else {
        return Some(Move::Place(first.point?));
    };
    let (game, chance) = (&state.position, first.evaluation.chance());
    Some(Move::Decide(match (procedure.rule, game.moves().len()) {
        (OpeningRule::Swap2, stones) => opening::swap2_decision(chance, stones, seed(session)),
        (_, 4) if Answer::parse(answer.lines().last()?)?.evaluation.chance() >= WORTH_OFFERING => Decision::Extend,
        // Whoever plays the fifth move gives the other the last choice.
        (_, 4) => Decision::Take(Stone::White),
        _ => opening::better_side(chance, game.to_move()),
    }))
}

/// Gives the engine's answer about `game`, if its move is legal there.
pub fn checked_answer(text: &str, game: &Position) -> Option<Answer> {
    Answer::parse(text).filter(|answer| answer.point.is_some_and(|point| game.check(point).is_ok()))
}
