//! The solver's verdict on every move of a position, with the reply that shows why.

use super::shapes::{Made, after, by_appeal, moves, passed};
use gomoku::point::Point;
use gomoku::position::names;
use gomoku_engine::cells::{Cell, CellSet};
use gomoku_engine::position::Position;
use gomoku_engine::solver::{OutOfNodes, Solver};
use gomoku_engine::tactics::Standing;
use gomoku_engine::threat::Threat;
use std::fmt;

/// A win counts if unbroken threats force it within this many plies, which are six moves of the winner's.
pub const HORIZON: i32 = 11;
/// A position that has more turns of the player's than this, in all its lines, is no short lesson.
const MOST_TURNS: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    Defend,
    /// If the opponent then passed, the player would win in one move.
    Four,
    /// The win would take two moves.
    Three,
    /// It would take more, so the move is neither a four nor a three.
    Prepare,
}

/// The position is too hard to prove, or makes no lesson.
pub struct Unfit;

impl From<OutOfNodes> for Unfit {
    fn from(_: OutOfNodes) -> Self {
        Self
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Verdict {
    pub is_right: bool,
    /// The computer plays these moves next.
    line: Vec<Cell>,
    /// This is the key of the words that explain it.
    pub word: String,
    /// The player has another turn after the line.
    goes_on: bool,
}

impl Verdict {
    fn right(word: &str, reply: Option<Cell>) -> Self {
        Self { is_right: true, line: Vec::from_iter(reply), word: format!("right.{word}"), goes_on: reply.is_some() }
    }

    /// Returns whether the move works, but takes longer than it need.
    pub fn is_detour(&self) -> bool {
        ["right.slower", "right.delay"].contains(&self.word.as_str())
    }

    fn wrong(word: String, line: Vec<Cell>) -> Self {
        Self { is_right: false, line, word, goes_on: false }
    }
}

/// A branch is one line of the file: moves that share a verdict. With no moves it stands for all that are left.
pub struct Branch {
    pub path: Vec<Cell>,
    pub moves: Vec<Cell>,
    pub verdict: Verdict,
}

impl fmt::Display for Branch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let run = |cells: &[Cell]| names(&Vec::from_iter(cells.iter().map(|&cell| Point::from(cell))), "");
        write!(out, "{},{},{},{}", run(&self.path), run(&self.moves), run(&self.verdict.line), self.verdict.word)
    }
}

pub struct Judge {
    nodes_left: u32,
    turns: u32,
}

impl Judge {
    pub fn new(nodes: u32) -> Self {
        Self { nodes_left: nodes, turns: 0 }
    }

    /// Gives the plies of the quickest win of the side to move, up to `most`.
    pub fn win(&mut self, position: &Position, most: i32) -> Result<Option<i32>, Unfit> {
        let mut solver = Solver::new(position.clone(), self.nodes_left);
        let plies = solver.shortest_win(most)?;
        self.nodes_left = solver.nodes_left();
        Ok(plies)
    }

    /// Gives the first moves of a win in `plies`, the most appealing first.
    pub fn keys(&self, position: &Position, plies: i32) -> Result<Vec<Cell>, Unfit> {
        let cells = match plies {
            1 => *position.cells(position.to_move(), Threat::Five),
            _ => CellSet::from_iter(Solver::new(position.clone(), self.nodes_left).winning_moves(plies)?),
        };
        Some(by_appeal(&cells, position)).filter(|keys| !keys.is_empty()).ok_or(Unfit)
    }

    /// Plays out the opponent's forced win, if there is one, against the most natural defence.
    fn punish(&mut self, position: &Position, most: i32) -> Result<Option<Verdict>, Unfit> {
        let Some(mut plies) = self.win(position, most)? else { return Ok(None) };
        let (mut position, mut line, mut made) = (position.clone(), Vec::new(), Vec::new());
        loop {
            let attack = self.keys(&position, plies)?[0];
            made.push(Made::on(attack, &position));
            line.push(attack);
            if plies == 1 {
                break;
            }
            position.play(attack);
            let defence = moves(&position)[0];
            position.play(defence);
            line.push(defence);
            plies = self.win(&position, plies - 2)?.ok_or(Unfit)?;
        }
        let word = match made[..] {
            [first] | [first @ (Made::OpenFour | Made::DoubleFour | Made::Foul), _] => first.name(),
            [first @ (Made::FourThree | Made::DoubleThree), _, _] => first.name(),
            [ref threats @ .., _] if threats.iter().all(|made| made.is_four()) => "fours",
            _ => "threats",
        };
        Ok(Some(Verdict::wrong(format!("lost.{word}"), line)))
    }

    /// `quickest` is the length of the best win, and `keys` are its first moves.
    fn attack(&mut self, position: &Position, cell: Cell, quickest: i32, keys: &[Cell]) -> Result<Verdict, Unfit> {
        let (made, next) = (Made::on(cell, position), after(position, cell));
        if made == Made::Five {
            return Ok(Verdict::right("five", None));
        }
        if let Some(punished) = self.punish(&next, 5)? {
            return Ok(punished);
        }
        // A reply that is no threat of its own shows best what the move has missed.
        let mut replies = moves(&next);
        if !made.is_four() && !made.is_three() {
            replies.sort_by_key(|reply| !keys.contains(reply));
        }
        let mut longest: Option<(i32, Cell)> = None;
        for reply in replies {
            let Some(plies) = self.win(&after(&next, reply), HORIZON - 2)? else {
                let word = match made {
                    _ if Made::on(reply, &next).is_four() => "counter",
                    _ if made.is_four() => "four",
                    _ if made.is_three() => "three",
                    _ => "quiet",
                };
                return Ok(Verdict::wrong(format!("parried.{word}"), vec![reply]));
            };
            longest = longest.filter(|&(known, _)| known >= plies).or(Some((plies, reply)));
        }
        let (plies, reply) = longest.ok_or(Unfit)?;
        Ok(if plies + 2 > quickest { Verdict::right("slower", None) } else { Verdict::right(made.name(), Some(reply)) })
    }

    fn defend(&mut self, position: &Position, cell: Cell, threat: i32) -> Result<Verdict, Unfit> {
        let (made, next) = (Made::on(cell, position), after(position, cell));
        if let Some(punished) = self.punish(&next, HORIZON)? {
            return Ok(punished);
        }
        if let Standing::MustBlock(block) = next.standing()
            && self.win(&passed(&after(&next, block)), HORIZON)?.is_some()
        {
            return Ok(Verdict::right("delay", Some(block)));
        }
        let word = match threat {
            _ if made.is_four() || made.is_three() => "held_counter",
            1 => "held_four",
            3 => "held_three",
            _ => "held",
        };
        Ok(Verdict::right(word, None))
    }

    /// Returns whether the move threatens what `aim` asks for.
    pub fn threatens(&mut self, position: &Position, cell: Cell, aim: Aim) -> Result<bool, Unfit> {
        let lengths = match aim {
            Aim::Four => 1..=1,
            Aim::Three => 3..=3,
            _ => 5..=HORIZON,
        };
        Ok(self.win(&passed(&after(position, cell)), *lengths.end())?.is_some_and(|plies| lengths.contains(&plies)))
    }

    fn build(&mut self, position: &Position, cell: Cell, aim: Aim) -> Result<Verdict, Unfit> {
        let (made, next) = (Made::on(cell, position), after(position, cell));
        let threatens = self.threatens(position, cell, aim)?;
        if let Some(punished) = self.punish(&next, if threatens { HORIZON } else { 5 })? {
            return Ok(punished);
        }
        let word = match aim {
            Aim::Four if threatens => return Ok(Verdict::right("four", None)),
            Aim::Three if threatens => return Ok(Verdict::right("three", None)),
            _ if threatens => return Ok(Verdict::right("prepared", None)),
            Aim::Four => "no_four",
            Aim::Three if made.is_four() => "early_four",
            Aim::Three if made == Made::ClosedThree => "closed",
            Aim::Three => "no_three",
            _ if made.is_four() || made.is_three() => "spent",
            _ => "idle",
        };
        Ok(Verdict::wrong(format!("missed.{word}"), vec![moves(&next)[0]]))
    }

    /// Gives the branches for every move of the player's, from `position` on. The first of each turn is its hint.
    pub fn answer(&mut self, position: &Position, aim: Aim, path: &[Cell]) -> Result<Vec<Branch>, Unfit> {
        self.turns += 1;
        if self.turns > MOST_TURNS {
            return Err(Unfit);
        }
        let plies = match aim {
            Aim::Win => self.win(position, HORIZON)?.ok_or(Unfit)?,
            Aim::Defend => self.win(&passed(position), HORIZON)?.ok_or(Unfit)?,
            _ => 0,
        };
        let keys = if aim == Aim::Win { self.keys(position, plies)? } else { Vec::new() };
        let mut branches: Vec<Branch> = Vec::new();
        for cell in moves(position) {
            let verdict = match aim {
                Aim::Win => self.attack(position, cell, plies, &keys),
                Aim::Defend => self.defend(position, cell, plies),
                _ => self.build(position, cell, aim),
            }?;
            match branches.iter_mut().find(|branch| branch.verdict == verdict) {
                Some(branch) => branch.moves.push(cell),
                None => branches.push(Branch { path: path.into(), moves: vec![cell], verdict }),
            }
        }
        branches.sort_by_key(|Branch { verdict, moves, .. }| (!verdict.is_right, verdict.is_detour(), moves.len()));
        if !branches[0].verdict.is_right {
            return Err(Unfit);
        }
        let mut later = Vec::new();
        for Branch { moves, verdict, .. } in branches.iter().filter(|branch| branch.verdict.goes_on) {
            for &cell in moves {
                let (reply, next) = (verdict.line[0], after(position, cell));
                later.extend(self.answer(&after(&next, reply), aim, &[path, &[cell, reply]].concat())?);
            }
        }
        // The largest group needs no list, if it comes last.
        if let Some(largest) = (1..branches.len()).max_by_key(|&index| branches[index].moves.len()) {
            let rest = branches.remove(largest);
            branches.push(Branch { moves: Vec::new(), ..rest });
        }
        branches.extend(later);
        Ok(branches)
    }
}
