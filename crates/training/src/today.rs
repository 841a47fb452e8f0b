//! The bot and the solvers play the tasks of Today, and so set the marks of their medals. Nothing here reads a clock.

use crate::blocks::steering::moves_to;
use arcade_core::{Outcome, Random, Session, Settings, Spec, link};
use blocks::{Blocks, Move};
use blocks_bot::Bot;
use blocks_bot::levels::TOP_LEVEL;
use gomoku::board::Rule;
use gomoku::puzzle::{Puzzle, Theme};
use runner::adventure::audit::{ADVENTURE_TICKS, fly, timings};

/// Runner's solver leaves each press this many ticks.
const WINDOWS: [usize; 2] = [6, 9];
/// A puzzle of about a minute has a win of this length and no higher rating.
const PUZZLE_MOVES: [u32; 2] = [3, 4];
const HIGHEST_RATING: u32 = 1200;

fn start(spec: &'static Spec, rules: &str, day: u32) -> Option<Session> {
    Session::new(Settings::parse(spec, &link::parse_query(rules)).ok()?, day.into()).ok()
}

/// Gives the bot's dig of the day, to its end.
pub fn dig(day: u32) -> Option<Session> {
    let (bot, mut session) = (Bot::default(), start(&blocks::SPEC, blocks::today::RULES, day)?);
    while !session.is_over() {
        let game = Blocks::of(&session);
        for chosen in moves_to(game, bot.play(&game.situation(), TOP_LEVEL, 0)?)?.into_iter().chain([Move::Drop]) {
            if !session.is_over() {
                session.act(chosen.action()).ok()?;
            }
        }
    }
    Some(session)
}

/// Gives the solver's runs of the day that reach the flag, the lowest score first. It presses early, late and
/// alternately, and takes only the coins that lie on its way.
pub fn runs(day: u32) -> Option<Vec<Session>> {
    let session = start(&runner::SPEC, runner::today::RULES, day)?;
    let ways = WINDOWS.into_iter().flat_map(|window| timings(window).map(|delays| (window, delays)));
    let runs = ways.map(|(window, delays)| fly(session.clone(), ADVENTURE_TICKS, window, delays, false).session);
    let mut runs: Vec<Session> = runs.filter(|run| run.outcome() == Some(Outcome::Achieved)).collect();
    runs.sort_by_key(|run| run.rules().score());
    Some(runs)
}

/// The short wins come in one shuffled order, so that each is as far as can be from its next turn. Renju's are left
/// out, since a newcomer would not know its fouls.
fn puzzle(day: u32) -> Option<Puzzle> {
    let suits = |puzzle: &Puzzle| {
        let is_short = PUZZLE_MOVES.contains(&puzzle.length) && puzzle.rating <= HIGHEST_RATING;
        is_short && puzzle.theme != Theme::Defence && puzzle.rule != Rule::Renju
    };
    let mut puzzles: Vec<Puzzle> = Puzzle::all().filter(suits).collect();
    puzzles.sort_by_key(|puzzle| Random::new(puzzle.number.into(), 0).below(u32::MAX));
    puzzles.iter().cycle().nth(day as usize - 1).copied()
}

/// Gives the line of `assets/GAME/today.txt` for this day, unless its task was not solved.
pub fn numbers(game: &str, day: u32) -> Option<Vec<u32>> {
    Some(match game {
        "blocks" => vec![(blocks::today::TASK.result)(&dig(day)?)?],
        "runner" => {
            runs(day).and_then(|runs| Some(vec![runs.first()?.rules().score(), runs.last()?.rules().score()]))?
        }
        _ => puzzle(day).map(|puzzle| vec![puzzle.number, puzzle.length])?,
    })
}
