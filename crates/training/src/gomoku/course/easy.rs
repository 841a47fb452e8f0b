//! The easy puzzles: wins in one move and in two, and the only block of a four or of an open three.

use super::answers::{Judge, Unfit};
use super::games::Games;
use super::shapes::{Made, passed};
use super::{ANSWER_NODES, GLANCE_NODES, HORIZON, MOST_GAMES, require};
use crate::Progress;
use arcade_core::Random;
use gomoku::advice::Run;
use gomoku::board::Rule;
use gomoku::point::Point;
use gomoku::puzzle::Theme;
use gomoku_engine::position::Position;
use gomoku_engine::solver::only_defence;
use gomoku_engine::threat::Threat;

/// Each kind has its theme, the plies of its win, its lowest rating and its share of the puzzles.
const KINDS: [(Theme, i32, usize, usize); 4] =
    [(Theme::Win, 1, 400, 2), (Theme::Defence, 1, 460, 1), (Theme::Win, 3, 560, 2), (Theme::Defence, 3, 660, 1)];
/// The ratings of one kind span this much, and rise with the stones on the board.
const SPAN: usize = 110;
/// The other defences are proved to this depth too.
const DEFENCE_PLIES: i32 = 13;

/// Gives what ends the puzzle's line, which for a defence is its answer.
fn answer(theme: Theme, plies: i32, position: &Position) -> Result<String, Unfit> {
    let judge = &mut Judge::new(GLANCE_NODES);
    if theme == Theme::Win {
        let is_free = plies == 1 || position.count(position.to_move().other(), Threat::Five) == 0;
        require(is_free && judge.win(position, plies)? == Some(plies))?;
        // An open four would leave nothing to find.
        require(judge.keys(position, plies)?.len() <= if plies == 1 { 1 } else { 2 })?;
        return Ok(String::new());
    }
    require(judge.win(&passed(position), plies)? == Some(plies) && judge.win(position, HORIZON)?.is_none())?;
    let only = only_defence(position.clone(), DEFENCE_PLIES, ANSWER_NODES / 10)?.ok_or(Unfit)?;
    require(!Made::on(only, position).is_four())?;
    Ok(format!(" {}", Point::from(only)))
}

/// Finds `each` defences of both kinds and twice as many wins, as lines of assets/gomoku/data/puzzles.txt.
pub fn all(each: usize, seed: u64, progress: Progress) -> Vec<String> {
    // The course has the streams of the three rules.
    let mut games = Games::new(Rule::Freestyle, Random::new(seed, Rule::ALL.len() as u64));
    let mut puzzles = Vec::new();
    for (theme, plies, lowest, share) in KINDS {
        let count = each.saturating_mul(share);
        for index in 0..count {
            let (stones, rating) = (8 + 20 * index / count, (lowest + SPAN * index / count) / 10 * 10);
            let found = games.find(stones..=stones + 1, MOST_GAMES, |position| answer(theme, plies, position).ok());
            let Some((moves, answer)) = found else { break };
            puzzles.push((rating, format!("{rating} {plies} {} freestyle {}{answer}", Run(&moves), theme.name())));
        }
        progress(format_args!("{} puzzles", puzzles.len()));
    }
    puzzles.sort_by_key(|(rating, _)| *rating);
    puzzles.into_iter().map(|(_, line)| line).collect()
}
