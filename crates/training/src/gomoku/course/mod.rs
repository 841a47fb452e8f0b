//! This finds the course's positions in beginners' games, and has the solver answer every move in them.

mod answers;
pub mod easy;
mod games;
mod shapes;
mod syllabus;

pub use answers::HORIZON;

use crate::Progress;
use answers::{Aim, Branch, Judge, Unfit};
use arcade_core::Random;
use games::Games;
use gomoku::board::{Rule, Stone};
use gomoku::point::Point;
use gomoku::position::names;
use gomoku_engine::cells::Cell;
use gomoku_engine::position::Position;
use gomoku_engine::threat::Threat;
use shapes::{Made, after, moves, partners, passed};
use syllabus::{MOST_ANSWERS, Recipe, Sight};

/// The solver may take this many nodes for a first look at a position, and this many for all its answers.
const GLANCE_NODES: u32 = 3000;
const ANSWER_NODES: u32 = 300_000;
const MOST_GAMES: usize = 20_000;

fn require(condition: bool) -> Result<(), Unfit> {
    condition.then_some(()).ok_or(Unfit)
}

/// Looks at the attacker's best moves. A player who has to defend or to build must have no win instead.
fn glance(recipe: &Recipe, plies: i32, position: &Position) -> Result<Sight, Unfit> {
    let (judge, aim) = (&mut Judge::new(GLANCE_NODES), recipe.aim);
    let attack = if aim == Aim::Defend { passed(position) } else { position.clone() };
    let mut keys = Vec::new();
    if matches!(aim, Aim::Win | Aim::Defend) {
        require(judge.win(&attack, plies)? == Some(plies))?;
        keys = judge.keys(&attack, plies)?;
    } else {
        require(judge.win(&passed(position), HORIZON)?.is_none())?;
        for cell in moves(position).into_iter().filter(|_| aim != Aim::Prepare) {
            keys.extend(judge.threatens(position, cell, aim)?.then_some(cell));
        }
        require(aim == Aim::Prepare || !keys.is_empty())?;
    }
    let sight = Sight { attack, keys, plies };
    require((recipe.shows)(&sight) && (aim == Aim::Win || judge.win(position, HORIZON)?.is_none()))?;
    Ok(sight)
}

/// Gives the answers, and the points that show the lesson's idea.
fn pose(recipe: &Recipe, plies: i32, position: &Position) -> Result<(Vec<Branch>, Vec<Point>), Unfit> {
    // A move that is forced teaches nothing about attack.
    let is_forced = position.count(position.to_move().other(), Threat::Five) > 0;
    require(!is_forced || plies == 1)?;
    let sight = glance(recipe, plies, position)?;
    if recipe.aim == Aim::Defend {
        let judge = &mut Judge::new(ANSWER_NODES / 2);
        let mut holding = Vec::new();
        for cell in moves(position) {
            holding.extend(judge.win(&after(position, cell), HORIZON)?.is_none().then_some(cell));
            require(holding.len() <= MOST_ANSWERS)?;
        }
        require(!holding.is_empty() && (recipe.answers)(&sight, &holding))?;
    }
    let branches = Judge::new(ANSWER_NODES).answer(position, recipe.aim, &[])?;
    let right = || branches.iter().filter(|branch| branch.path.is_empty() && branch.verdict.is_right);
    let answers: Vec<Cell> = right().flat_map(|branch| branch.moves.clone()).collect();
    // A short lesson must not be solved without its idea. In a longer one, a spare four seldom spoils the win.
    let is_direct = |branch: &Branch| plies > 5 || recipe.rule == Rule::Renju || !branch.verdict.is_detour();
    require(right().all(|branch| is_direct(branch) && !branch.moves.is_empty()) && (recipe.answers)(&sight, &answers))?;
    let key = *sight.keys.first().unwrap_or(&answers[0]);
    let mut marked = partners(key, &sight.attack);
    // The board shows forbidden points only on Black's turn.
    if recipe.aim == Aim::Win && Made::on(key, position) == Made::Foul {
        marked.extend(after(position, key).first(Stone::White, Threat::Five).map(Point::from));
    }
    Ok((branches, marked))
}

/// Gives the lines of one position of a lesson. Only the first has marked stones, and there Black attacks if it can.
fn exercise(recipe: &Recipe, stage: usize, games: &mut Games) -> Option<Vec<String>> {
    let (length, least) = (recipe.lengths[stage], recipe.stones + stage * recipe.growth);
    let attacker = (stage == 0 && recipe.rule != Rule::Renju).then_some(Stone::Black);
    let judge = |position: &Position| {
        let attacks = if recipe.aim == Aim::Defend { position.to_move().other() } else { position.to_move() };
        attacker.is_none_or(|attacker| attacker == attacks).then(|| pose(recipe, 2 * length - 1, position).ok())?
    };
    // A rare shape may need a fuller board.
    let find = |room: usize| games.find(least..=least + room * recipe.growth, MOST_GAMES, judge);
    let (played, (branches, marked)) = [1, 3].into_iter().find_map(find)?;
    let task = match recipe.aim {
        Aim::Win => format!("win{length}"),
        aim => format!("{aim:?}").to_lowercase(),
    };
    let heading = format!("={},{},task.{task}", names(&played, ""), names(if stage == 0 { &marked } else { &[] }, ""));
    Some([heading].into_iter().chain(branches.iter().map(Branch::to_string)).collect())
}

/// Gives the lines of assets/gomoku/data/lessons.txt for the lessons that are `named`, or else for all.
pub fn lessons(named: &[String], seed: u64, progress: Progress) -> Result<Vec<String>, String> {
    if let Some(name) = named.iter().find(|&name| syllabus::all().all(|recipe| recipe.name != name)) {
        return Err(format!("no lesson is called {name}"));
    }
    let mut games = Rule::ALL.map(|rule| Games::new(rule, Random::new(seed, rule as u64)));
    let (mut lines, mut missing) = (Vec::new(), Vec::new());
    for recipe in syllabus::all().filter(|recipe| named.is_empty() || named.iter().any(|name| name == recipe.name)) {
        lines.push(format!("#{},{},{}", recipe.chapter, recipe.name, recipe.rule.name()));
        for stage in 0..recipe.lengths.len() {
            let found = exercise(&recipe, stage, &mut games[recipe.rule as usize]);
            missing.extend(found.is_none().then(|| format!("{} {}", recipe.name, stage + 1)));
            lines.extend(found.into_iter().flatten());
        }
        progress(format_args!("{}: {} lines, {} positions missing", recipe.name, lines.len(), missing.len()));
    }
    if missing.is_empty() { Ok(lines) } else { Err(format!("no game has these positions: {}", missing.join(", "))) }
}
