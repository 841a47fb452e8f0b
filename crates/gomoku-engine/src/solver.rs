//! The solver proves wins by unbroken threats, trying every defence. It has no network and prunes nothing, so puzzles
//! rest on it.

use super::cells::{Cell, CellSet};
use super::position::Position;
use super::shape::Shape;
use super::tactics::Standing;
use super::threat::Threat;
use std::collections::HashMap;

/// The solver gave up before it knew.
#[derive(Debug, PartialEq, Eq)]
pub struct OutOfNodes;

pub struct Solver {
    position: Position,
    /// The attacker may play nothing but fours.
    by_fours: bool,
    nodes_left: u32,
    /// For each position and number of plies allowed, this says whether the attacker, to move, wins.
    known: HashMap<(u64, i32), bool>,
}

impl Solver {
    pub fn new(position: Position, nodes: u32) -> Self {
        Self { position, by_fours: false, nodes_left: nodes, known: HashMap::new() }
    }

    pub fn by_fours(position: Position, nodes: u32) -> Self {
        Self { by_fours: true, ..Self::new(position, nodes) }
    }

    /// Goes on with a new budget, and with what it has found.
    pub fn with_nodes(self, nodes: u32) -> Self {
        Self { nodes_left: nodes, ..self }
    }

    pub fn nodes_left(&self) -> u32 {
        self.nodes_left
    }

    /// Gives the moves of a win that takes exactly `plies`, against the longest defence. It ends with the five, or with
    /// the four whose block is forbidden.
    pub fn line(&mut self, plies: i32) -> Result<Vec<Cell>, OutOfNodes> {
        let (start, mut line, mut left) = (self.position.clone(), Vec::new(), plies);
        while left > 1 {
            let attack = self.winning_moves(left)?[0];
            self.position.play(attack);
            line.push(attack);
            let Some((defence, rest)) = self.longest_defence(left - 2)? else { break };
            self.position.play(defence);
            line.push(defence);
            left = rest;
        }
        line.extend(self.position.first(self.position.to_move(), Threat::Five).filter(|_| left == 1));
        self.position = start;
        Ok(line)
    }

    /// Gives the defence with the plies that the attacker then needs, which are at most `most`. There is none if a four
    /// cannot be blocked.
    fn longest_defence(&mut self, most: i32) -> Result<Option<(Cell, i32)>, OutOfNodes> {
        let mut longest: Option<(Cell, i32)> = None;
        let fives = *self.position.cells(self.position.to_move().other(), Threat::Five);
        let replies = if fives == CellSet::default() { self.position.candidates() } else { fives };
        for cell in self.position.allowed(&replies).iter() {
            self.position.play(cell);
            let plies = self.shortest_win(most);
            self.position.undo(cell);
            if let Some(plies) = plies?.filter(|&plies| longest.is_none_or(|(_, known)| plies > known)) {
                longest = Some((cell, plies));
            }
        }
        Ok(longest)
    }

    /// Gives the fewest plies, up to `most`, in which threats take the side to move to a five.
    pub fn shortest_win(&mut self, most: i32) -> Result<Option<i32>, OutOfNodes> {
        for plies in (1..=most).step_by(2) {
            if self.attacker_wins(plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// Tells whether there is such a win at all, which takes one search where the shortest takes many.
    pub fn wins_within(&mut self, plies: i32) -> Result<bool, OutOfNodes> {
        self.attacker_wins(plies)
    }

    /// Gives the first moves that win within `plies`, which is at least 3.
    pub fn winning_moves(&mut self, plies: i32) -> Result<Vec<Cell>, OutOfNodes> {
        let mut moves = Vec::new();
        for cell in self.attacks().iter() {
            if self.after(cell, |solver| solver.defender_loses(plies - 1))? == Some(true) {
                moves.push(cell);
            }
        }
        Ok(moves)
    }

    /// Gives what `judge` says after a move, if the move is allowed.
    fn after(
        &mut self,
        cell: Cell,
        judge: impl Fn(&mut Self) -> Result<bool, OutOfNodes>,
    ) -> Result<Option<bool>, OutOfNodes> {
        if !self.position.allows(cell) {
            return Ok(None);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        self.position.play(cell);
        let verdict = judge(self);
        self.position.undo(cell);
        verdict.map(Some)
    }

    /// Gives the moves that may threaten a five, an open four or a four-three. Each makes a three or better, or an open
    /// two in line with a point that makes a four.
    fn attacks(&self) -> CellSet {
        let (position, mover) = (&self.position, self.position.to_move());
        if let Standing::MustBlock(block) = position.standing() {
            return CellSet::from_iter([block]);
        }
        let fours = position.fours(mover);
        if self.by_fours {
            return fours;
        }
        let prepares = |cell: Cell| position.spot(cell).links.into_iter().any(|link| fours.contains(link.from(cell)));
        let threatens = |&cell: &Cell| {
            let best = position.spot(cell).patterns.shapes.all(mover).into_iter().fold(Shape::Quiet, Shape::max);
            best >= Shape::Three || (best >= Shape::OpenTwo && prepares(cell))
        };
        position.free().iter().filter(threatens).collect()
    }

    fn may_attack(&self, cell: Cell) -> bool {
        !self.by_fours || self.position.threat(self.position.to_move(), cell) >= Threat::Four
    }

    fn may_force_foul(&self) -> bool {
        let (position, mover) = (&self.position, self.position.to_move());
        position.is_restricted(mover.other()) && position.fours(mover).iter().any(|four| position.may_force_foul(four))
    }

    fn attacker_wins(&mut self, plies: i32) -> Result<bool, OutOfNodes> {
        match self.position.standing() {
            Standing::Wins(cell, needed) if needed <= plies && self.may_attack(cell) => return Ok(true),
            Standing::Lost => return Ok(false),
            Standing::MustBlock(_) if plies >= 3 => {}
            // A four whose block is forbidden wins as soon as an open four, and `standing` does not look for one.
            _ if plies == 3 && self.may_force_foul() => {}
            _ if plies < 5 => return Ok(false),
            _ => {}
        }
        let key = (self.position.hash(), plies);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let mut wins = false;
        for cell in self.attacks().iter() {
            wins = wins || self.after(cell, |solver| solver.defender_loses(plies - 1))? == Some(true);
        }
        self.known.insert(key, wins);
        Ok(wins)
    }

    fn defender_loses(&mut self, plies: i32) -> Result<bool, OutOfNodes> {
        let replies = match self.position.standing() {
            Standing::Lost => return Ok(true),
            Standing::Wins(..) => return Ok(false),
            Standing::MustBlock(block) => CellSet::from_iter([block]),
            Standing::Open if self.by_fours => return Ok(false),
            Standing::Open => match self.position.defences() {
                Some(defences) if defences.others_lose_in <= plies => defences.cells,
                _ => return Ok(false),
            },
        };
        for cell in replies.iter() {
            if self.after(cell, |solver| solver.attacker_wins(plies - 1))? == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Finds the one move, of all that are allowed, after which the opponent has no win by threats within `plies`.
pub fn only_defence(position: Position, plies: i32, nodes: u32) -> Result<Option<Cell>, OutOfNodes> {
    let (moves, mut solver, mut only) = (position.allowed(position.free()), Solver::new(position, nodes), None);
    for cell in moves.iter() {
        let holds = solver.after(cell, |solver| Ok(solver.shortest_win(plies)?.is_none()))? == Some(true);
        if holds && only.replace(cell).is_some() {
            return Ok(None);
        }
    }
    Ok(only)
}
