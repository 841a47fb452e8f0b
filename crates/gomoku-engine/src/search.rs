//! This is a principal-variation search, in which the less likely the network finds a move, the more it is reduced.

use super::cells::{Cell, CellSet};
use super::constants::Constants;
use super::history::{History, Trail};
use super::moves::Moves;
use super::network::{Estimate, Hidden, Network};
use super::pool::Pools;
use super::position::Position;
use super::pruning::{Node, informed_value, static_value};
use super::score::{FIVE, PROVED, rebase};
use super::table::{Bound, Entry, Table};
use super::tactics::{Standing, around};
use super::threat::Threat;

const MAX_PLY: i32 = 120;
const MAX_FOURS: i32 = 12;

/// A clock gives milliseconds from any fixed moment.
pub type Clock = fn() -> f64;

#[derive(Clone, Copy)]
pub struct Limits {
    pub nodes: u32,
    pub clock: Clock,
    pub deadline: f64,
    pub is_interrupted: fn() -> bool,
}

/// A context is what a position inherits from the one before it.
pub struct Context {
    /// Moves are drawn from these points around the stones, free or not.
    pub near: CellSet,
    pub ply: i32,
    pub trail: Trail,
}

pub struct Search<'a> {
    pub position: Position,
    pub network: &'a Network,
    pub constants: &'a Constants,
    pub table: &'a mut Table,
    pub nodes: u32,
    /// Once this is set, scores mean nothing and nothing more is stored.
    pub stopped: bool,
    limits: Limits,
    next_check: u32,
    history: &'a mut History,
    spare_moves: Vec<Moves>,
    pub pools: Pools,
}

impl<'a> Search<'a> {
    pub fn new(
        position: Position,
        network: &'a Network,
        constants: &'a Constants,
        table: &'a mut Table,
        history: &'a mut History,
        limits: Limits,
    ) -> Self {
        table.start_search();
        Self {
            pools: Pools::new(network, &position),
            position,
            network,
            constants,
            table,
            nodes: 0,
            stopped: false,
            limits,
            next_check: 0,
            history,
            spare_moves: Vec::new(),
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.nodes = self.nodes.saturating_add(1);
        if self.nodes >= self.next_check {
            let Limits { nodes, clock, deadline, is_interrupted } = self.limits;
            self.stopped |= self.nodes >= nodes || clock() >= deadline || is_interrupted();
            self.next_check = self.nodes.saturating_add(256).min(self.limits.nodes);
        }
    }

    /// Gives the score of a move for the side that plays it, exact only between `alpha` and `beta`.
    pub fn try_move(&mut self, context: &Context, cell: Cell, alpha: i32, beta: i32, depth: i32) -> i32 {
        self.play(cell);
        let score = -self.after_move(context, cell, -beta, -alpha, depth);
        self.position.undo(cell);
        score
    }

    fn after_move(&mut self, parent: &Context, last: Cell, alpha: i32, beta: i32, depth: i32) -> i32 {
        let ply = parent.ply + 1;
        let standing = self.position.standing();
        match standing {
            Standing::Wins(_, plies) => return FIVE - ply - plies,
            Standing::Lost => return ply + 2 - FIVE,
            _ if self.position.is_full() || ply >= MAX_PLY || self.stopped => return 0,
            // This is mate-distance pruning: `standing` would have reported any quicker end.
            _ if alpha >= FIVE - ply - 3 => return FIVE - ply - 3,
            _ if beta <= ply + 4 - FIVE => return ply + 4 - FIVE,
            _ => {}
        }
        let entry = if standing == Standing::Open { self.table.get(self.position.hash()) } else { None };
        // A proved result bounds the score, so the search can only find a quicker end.
        let (mut least, mut most) = (-FIVE, FIVE);
        if let Some(entry) = entry {
            let score = rebase(entry.score.into(), -ply);
            let deep = i32::from(entry.depth) >= depth && (beta - alpha == 1 || depth <= 0);
            if (entry.is_lower_bound() && score >= beta && (deep || entry.proves_win()))
                || (entry.is_upper_bound() && score <= alpha && (deep || entry.proves_loss()))
            {
                return score;
            }
            least = if entry.proves_win() { score } else { least };
            most = if entry.proves_loss() { score } else { most };
        }
        let mut context = Context { near: parent.near, ply, trail: parent.trail.after(last) };
        context.near |= around(last);
        match standing {
            Standing::MustBlock(block) => {
                self.update_pools(&context);
                self.try_move(&context, block, alpha, beta, depth - self.constants.block_cost)
            }
            _ => self.open_position(&context, entry, alpha.max(least), beta.min(most), depth).clamp(least, most),
        }
    }

    fn update_pools(&mut self, context: &Context) {
        let last = context.trail.moves[0].expect("a position past the root");
        self.pools.update(context.ply as usize, self.network, &self.position, last);
    }

    fn hidden(&self, context: &Context) -> Hidden {
        self.pools.at(context.ply as usize).hidden(self.network, self.position.to_move())
    }

    /// Runs the network on a position that is new to the table.
    fn estimate(&mut self, context: &Context) -> (Estimate, Option<Hidden>) {
        self.update_pools(context);
        let hidden = self.hidden(context);
        let estimate = self.network.estimate(&hidden, self.position.to_move());
        self.table.put(self.position.hash(), Entry { estimate, ..Entry::default() });
        (estimate, Some(hidden))
    }

    /// Searches a position with no five to make or block.
    fn open_position(&mut self, context: &Context, entry: Option<Entry>, alpha: i32, beta: i32, depth: i32) -> i32 {
        let (estimate, hidden) = entry.map_or_else(|| self.estimate(context), |entry| (entry.estimate, None));
        let searched = entry.filter(|entry| entry.bound != Bound::None);
        let (constants, threatened) = (self.constants, self.position.is_threatened());
        let own_value = static_value(estimate, threatened, self.history.correction(context.trail), constants);
        let value = searched.map_or(own_value, |entry| informed_value(own_value, entry, constants));
        let node = Node { constants, alpha, beta, depth, estimate, value, threatened };
        if node.stands_pat() {
            return if node.is_leaf() { value } else { node.tempered(value) };
        }
        let ends_here = node.is_leaf() || node.is_futile();
        if (searched.is_none() || ends_here)
            && let Some((four, plies)) = self.win_by_fours(None, MAX_FOURS)
        {
            return self.store(context, &node, Some(four), FIVE - context.ply - plies, Bound::Lower);
        }
        if ends_here {
            return node.tempered(value);
        }
        // An estimate from the table left the pools as they were.
        if hidden.is_none() {
            self.update_pools(context);
        }
        let score = self.try_moves(context, node, hidden.as_ref(), searched.and_then(|entry| entry.best));
        if !self.stopped && node.refutes(own_value, score) {
            self.history.learn_value(context.trail, score - own_value, depth, self.constants);
        }
        score
    }

    fn try_moves(
        &mut self,
        context: &Context,
        mut node: Node,
        hidden: Option<&Hidden>,
        table_move: Option<Cell>,
    ) -> i32 {
        let (mover, Node { alpha, beta, .. }) = (self.position.to_move(), node);
        let (mut cells, mut best) = match self.position.defences() {
            Some(defences) => (defences.cells, context.ply + defences.others_lose_in - FIVE),
            None => (context.near, -FIVE),
        };
        cells &= self.position.free();
        let table_move = table_move.filter(|&cell| cells.contains(cell) && self.position.allows(cell));
        let mut best_move = None;
        if let Some(cell) = table_move {
            best = best.max(self.try_move(context, cell, alpha, beta, node.depth_after_move()));
            best_move = (best > alpha).then_some(cell);
        } else {
            node.reduce_without_table_move();
        }
        // Scoring the moves is costly, and the table's move often causes a cutoff without it.
        if best < beta {
            let mut moves = self.spare_moves.pop().unwrap_or_default();
            let policy = self.network.policy(&hidden.copied().unwrap_or_else(|| self.hidden(context)), mover);
            moves.fill(
                &policy,
                self.pools.at(context.ply as usize),
                &self.position,
                &cells,
                self.history.bonuses(context.trail, self.constants),
            );
            let mut is_first = table_move.is_none();
            while let Some((cell, penalty)) = moves.pop().filter(|_| !self.stopped) {
                let floor = alpha.max(best);
                let score = if Some(cell) == table_move {
                    continue;
                } else if std::mem::take(&mut is_first) {
                    self.try_move(context, cell, floor, beta, node.depth_after_first(penalty))
                } else {
                    let late = node.late_move(penalty, self.position.threat(mover, cell) >= Threat::Four);
                    // A loss is claimed only once every move has been tried.
                    if late.pruned && best > -PROVED {
                        break;
                    }
                    let score = self.try_move(context, cell, floor, floor + 1, late.reduced_depth);
                    match late.second_depth.filter(|_| score > floor && score < PROVED) {
                        Some(depth) => self.try_move(context, cell, floor, beta, depth),
                        None => score,
                    }
                };
                best_move = if score > floor { Some(cell) } else { best_move };
                best = best.max(score);
                if best >= beta {
                    break;
                }
                self.history.learn_move(context.trail, cell, false, self.constants);
            }
            self.spare_moves.push(moves);
        }
        if let Some(cell) = best_move {
            self.history.learn_move(context.trail, cell, true, self.constants);
        }
        match best {
            // Only forbidden points are left nearby.
            _ if best == -FIVE => node.value,
            _ if best >= beta => self.store(context, &node, best_move, node.tempered(best), Bound::Lower),
            _ if best > alpha => self.store(context, &node, best_move, best, Bound::Exact),
            _ => self.store(context, &node, best_move, best, Bound::Upper),
        }
    }

    fn store(&mut self, context: &Context, node: &Node, best: Option<Cell>, score: i32, bound: Bound) -> i32 {
        if !self.stopped {
            let entry = Entry {
                estimate: node.estimate,
                best,
                score: rebase(score, context.ply) as i16,
                depth: node.depth.max(0) as i16,
                bound,
            };
            self.table.put(self.position.hash(), entry);
        }
        score
    }
}
