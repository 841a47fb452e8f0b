//! The root chooses a move by iterative deepening, until the budget is spent.

use super::cells::{Cell, CellSet};
use super::history::Trail;
use super::moves::Moves;
use super::position::Position;
use super::pruning::{PLY, reduced_root_depth};
use super::score::{FIVE, LOGIT, MAX_VALUE, PROVED};
use super::search::{Context, Search};
use super::tactics::Standing;
use super::threat::Threat;
use arcade_core::scatter;
use gomoku::point::Point;

pub const MAX_DEPTH: i32 = 100;

/// These options say how to choose, beyond finding the best move.
#[derive(Clone, Copy)]
pub struct RootOptions {
    /// The engine answers at once when there is one move to play, without searching for its score.
    pub stop_when_forced: bool,
    /// Once a win or loss is proved, no deeper iteration begins after this many nodes.
    pub nodes_once_proved: u32,
    /// Each move's score gets a seeded bonus of up to this much, so that play varies among near-equal moves.
    pub noise: i32,
    pub seed: u32,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    pub depth: u8,
}

impl Choice {
    /// Tells whether the choice ends the game so soon that no deeper search will find another score.
    pub fn is_settled(&self) -> bool {
        i32::from(self.depth) > FIVE - self.score.abs() + 4
    }
}

pub struct Candidate {
    pub cell: Cell,
    penalty: i32,
    bonus: i32,
    lost: bool,
}

impl Position {
    /// Gives the allowed moves worth considering. There are none only if no move is allowed.
    pub fn candidates(&self) -> CellSet {
        let other = self.to_move().other();
        let centre = self.board().size() / 2;
        let urgent = match self.standing() {
            Standing::Wins(cell, _) | Standing::MustBlock(cell) => vec![CellSet::from_iter([cell])],
            Standing::Lost => vec![*self.cells(other, Threat::Five)],
            Standing::Open if self.stone_count() == 0 => vec![CellSet::from_iter([Point::new(centre, centre).into()])],
            // If no defence holds, blocking one of the threats looks more natural than ignoring them.
            Standing::Open => self.defences().map_or(Vec::new(), |defences| {
                vec![defences.cells, *self.cells(other, Threat::OpenFour), *self.cells(other, Threat::FourThree)]
            }),
        };
        let choices = [urgent, vec![self.surroundings(), *self.free()]].concat();
        let allowed =
            |cells: &CellSet| self.allowed(&cells.iter().filter(|&cell| self.free().contains(cell)).collect());
        choices.iter().map(allowed).find(|cells| *cells != CellSet::default()).unwrap_or_default()
    }
}

impl Search<'_> {
    /// Gives the network's value of the position, and its ranking of `cells`.
    pub fn evaluate(&self, cells: &CellSet) -> (i32, Moves) {
        let mover = self.position.to_move();
        let hidden = self.pools.at(0).hidden(self.network, mover);
        let mut moves = Moves::default();
        moves.fill(&self.network.policy(&hidden, mover), self.pools.at(0), &self.position, cells, |_| 0);
        (self.network.estimate(&hidden, mover).value.into(), moves)
    }

    /// Gives the network's value of the position, and `cells` with the likeliest first. See [`RootOptions`] for
    /// `noise`.
    pub fn rank(&self, cells: &CellSet, noise: i32, seed: u32) -> (i32, Vec<Candidate>) {
        let (value, mut moves) = self.evaluate(cells);
        let salt = self.position.hash() ^ u64::from(seed) << 16;
        let bonus = |cell: Cell| (scatter(salt ^ u64::from(cell.0)) % (noise as u64 + 1)) as i32;
        let ranked = std::iter::from_fn(|| moves.pop());
        (value, ranked.map(|(cell, penalty)| Candidate { cell, penalty, bonus: bonus(cell), lost: false }).collect())
    }

    pub fn root_context(&self) -> Context {
        let trail = Trail { to_move: self.position.to_move(), moves: [None; 2] };
        Context { near: self.position.surroundings(), ply: 0, trail }
    }

    pub fn choose(&mut self, options: RootOptions) -> Option<Choice> {
        let (value, mut candidates) = self.rank(&self.position.candidates(), options.noise, options.seed);
        let mut choice = Choice { cell: candidates.first()?.cell, score: value, depth: 0 };
        match self.position.standing() {
            Standing::Wins(_, plies) => return Some(Choice { score: FIVE - plies, ..choice }),
            Standing::Lost => return Some(Choice { score: 2 - FIVE, ..choice }),
            _ => {}
        }
        let context = self.root_context();
        for depth in 1..=MAX_DEPTH {
            self.iterate(&context, &mut candidates, &mut choice, depth);
            if self.stopped {
                break;
            }
            // A proved end is searched further, for a quicker win or a longer defence.
            let searched_enough = choice.is_settled() || self.nodes >= options.nodes_once_proved;
            let settled = choice.score.abs() >= PROVED && searched_enough;
            let forced = choice.score > -PROVED && candidates.iter().filter(|candidate| !candidate.lost).count() == 1;
            if settled || (options.stop_when_forced && forced) {
                break;
            }
        }
        // The budget can end after the choice is refuted, and before another move has taken its place.
        if candidates.iter().any(|candidate| candidate.lost && candidate.cell == choice.cell)
            && let Some(open) = candidates.iter().find(|candidate| !candidate.lost)
        {
            choice = Choice { cell: open.cell, score: choice.score.clamp(-MAX_VALUE, value), ..choice };
        }
        Some(choice)
    }

    /// Brings `choice` up to this many plies, unless the search stops first. The window starts around its score.
    pub fn iterate(&mut self, context: &Context, candidates: &mut [Candidate], choice: &mut Choice, depth: i32) {
        let mut margin = if depth > 3 && choice.score.abs() < PROVED { LOGIT / 4 } else { 2 * FIVE };
        let (mut alpha, mut beta) = ((choice.score - margin).max(-FIVE), (choice.score + margin).min(FIVE));
        loop {
            let score = self.search_root(context, candidates, choice, alpha, beta, depth * PLY);
            margin *= 3;
            match score {
                _ if self.stopped => return,
                _ if score <= alpha => alpha = (score - margin).max(-FIVE),
                _ if score >= beta => beta = (score + margin).min(FIVE),
                _ => return choice.depth = depth as u8,
            }
        }
    }

    /// Searches every candidate, brings the best to the front and returns its score with its bonus.
    fn search_root(
        &mut self,
        context: &Context,
        candidates: &mut [Candidate],
        choice: &mut Choice,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> i32 {
        let mut best = -FIVE;
        for index in 0..candidates.len() {
            let Candidate { cell, penalty, bonus, .. } = candidates[index];
            let without_bonus = |score: i32| if score.abs() < PROVED { score - bonus } else { score };
            let floor = without_bonus(alpha.max(best));
            let mut score = floor + 1;
            if index > 0 {
                score = self.try_move(
                    context,
                    cell,
                    floor,
                    floor + 1,
                    reduced_root_depth(depth - PLY, penalty, self.constants),
                );
            }
            if score > floor && !self.stopped {
                let at_least = score;
                score = self.try_move(context, cell, floor, without_bonus(beta), depth - PLY);
                // A move that beats a failed one is the better choice, even with no time left for its full search.
                if self.stopped && index > 0 && best <= alpha.max(-PROVED) && at_least > -PROVED {
                    *choice = Choice { cell, score: at_least, ..*choice };
                }
            }
            if self.stopped {
                break;
            }
            candidates[index].lost = score <= -PROVED;
            if score > floor {
                *choice = Choice { cell, score, ..*choice };
                candidates[index].penalty = penalty.min(LOGIT);
                candidates[..=index].rotate_right(1);
            }
            best = best.max(if score.abs() < PROVED { score + bonus } else { score });
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Gives the play expected from `first` on, as far as the transposition table and forced moves give it.
    pub fn line(&mut self, first: Cell) -> Vec<Point> {
        let mut position = self.position.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            line.push(cell.into());
            if position.threat(position.to_move(), cell) == Threat::Five {
                break;
            }
            position.play(cell);
            let table_move = self.table.get(position.hash()).and_then(|entry| entry.best);
            next = match position.standing() {
                Standing::Open if table_move.is_some() || !position.is_threatened() => {
                    table_move.filter(|&cell| position.free().contains(cell) && position.allows(cell))
                }
                _ => position.candidates().iter().next(),
            };
        }
        line
    }
}
