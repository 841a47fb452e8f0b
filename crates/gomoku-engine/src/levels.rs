//! The lowest two of the five levels follow the network's policy and overlook things; the others search.

use super::cells::{Cell, CellSet};
use super::position::Position;
use super::root::Choice;
use super::score::LOGIT;
use super::search::Search;
use super::threat::Threat;
use arcade_core::Random;

pub enum Strategy {
    PolicyOnly(PolicyPlayer),
    /// See [`RootOptions`](super::root::RootOptions) for `noise`.
    Search {
        nodes: u32,
        noise: i32,
    },
}

/// This player does not search. The chances that it notices things are in percent, and are drawn for each move.
pub struct PolicyPlayer {
    sees_own_four: u32,
    sees_other_four: u32,
    /// A player that misses them only extends its own stones, whatever the opponent threatens.
    sees_other_threats: u32,
    /// Each move's policy score gets a random bonus of up to this many [`LOGIT`] steps.
    noise: i32,
}

impl Strategy {
    pub fn of(level: u8, position: &Position) -> Self {
        // The first moves vary most, so that games differ from the start.
        let noise = |usual: i32| if position.stone_count() < 6 { usual.max(LOGIT / 3) } else { usual };
        match level {
            ..=1 => Self::PolicyOnly(PolicyPlayer {
                sees_own_four: 90,
                sees_other_four: 70,
                sees_other_threats: 45,
                noise: 9 * LOGIT,
            }),
            2 => Self::PolicyOnly(PolicyPlayer {
                sees_own_four: 100,
                sees_other_four: 100,
                sees_other_threats: 80,
                noise: 23 * LOGIT / 4,
            }),
            3 => Self::Search { nodes: 40, noise: noise(7 * LOGIT / 4) },
            4 => Self::Search { nodes: 360, noise: noise(LOGIT / 2) },
            _ => Self::Search { nodes: u32::MAX, noise: noise(LOGIT / 32) },
        }
    }
}

impl Search<'_> {
    /// Picks a natural-looking move without reading ahead.
    pub fn choose_by_policy(&self, player: &PolicyPlayer, seed: u32) -> Option<Choice> {
        let position = &self.position;
        let (mover, other) = (position.to_move(), position.to_move().other());
        let mut random = Random::new(seed.into(), position.hash());
        let five = |stone| position.cells(stone, Threat::Five).iter().find(|&cell| position.allows(cell));
        let (win, block) = (five(mover), five(other));
        let urgent = win
            .filter(|_| random.below(100) < player.sees_own_four)
            .or(block.filter(|_| random.below(100) < player.sees_other_four));
        let candidates = position.candidates();
        let ignores_opponent = win.or(block).is_some() || random.below(100) >= player.sees_other_threats;
        let cells = match urgent {
            Some(cell) => CellSet::from_iter([cell]),
            None if ignores_opponent => extending_moves(position).unwrap_or(candidates),
            None => candidates,
        };
        let (score, mut moves) = self.evaluate(&cells);
        let ranked = std::iter::from_fn(|| moves.pop());
        let (cell, _) = ranked.min_by_key(|(_, penalty)| penalty - random.between(0, player.noise))?;
        Some(Choice { cell, score, depth: 0 })
    }
}

/// Gives the allowed moves next to the mover's stones, without the wins and blocks that it is meant to overlook.
fn extending_moves(position: &Position) -> Option<CellSet> {
    let (board, mover) = (position.board(), position.to_move());
    let steps = (-1..=1).flat_map(|right| (-1..=1).map(move |up| (right, up)));
    let touching = board.stones(mover).flat_map(|stone| steps.clone().map(move |step| stone.step(step, 1)));
    let free = touching.filter(|&point| board.is_free(point)).map(Cell::from);
    let misses_threats = |&cell: &Cell| {
        position.threat(mover.other(), cell) < Threat::OpenFour && position.threat(mover, cell) < Threat::Five
    };
    let cells: CellSet = free.filter(misses_threats).filter(|&cell| position.allows(cell)).collect();
    (cells != CellSet::default()).then_some(cells)
}
