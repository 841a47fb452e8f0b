//! Principal-variation search, in which a move uses up depth by how unlikely the network finds it.

use super::cells::{CELLS, Cell, CellSet};
use super::moves::Moves;
use super::network::{Lanes, Network};
use super::position::Position;
use super::score::{FIVE, LIKELY, PROVED, rebase};
use super::shape::Threat;
use super::table::{Bound, Finding, Table};
use super::tactics::{Standing, around, lines_through};

/// Depth is counted in this many steps to a ply.
pub const PLY: i32 = 256;
const MAX_PLY: i32 = 120;

pub static P: std::sync::LazyLock<std::sync::Mutex<[i32; 32]>> = std::sync::LazyLock::new(|| {
    let mut p = [
        175, 127, 175, 45, 300, 240, 190, 110, 64, 160, 18, 12, 62, 115, 42, 35, 16, 25, 13, 62, 70, 228, 768, 42, 24,
        48, 5, 0, 0, 0, 0, 0,
    ];
    for kv in std::env::var("P").unwrap_or_default().split(',').filter(|s| !s.is_empty()) {
        let (k, v) = kv.split_once('=').unwrap();
        p[k.parse::<usize>().unwrap()] = v.parse().unwrap();
    }
    p.into()
});

/// Milliseconds from any fixed moment.
pub type Clock = fn() -> f64;

#[derive(Clone, Copy)]
pub struct Limits {
    pub nodes: u32,
    pub clock: Clock,
    pub deadline: f64,
}

/// What a position inherits from the one before it.
pub struct Context {
    pub pool: Lanes,
    /// The points around the stones, free or not.
    pub near: CellSet,
    pub ply: i32,
}

pub struct Search<'a> {
    pub position: Position,
    pub network: &'a Network,
    pub table: &'a mut Table,
    pub nodes: u32,
    /// Once set, scores mean nothing and nothing more is stored.
    pub stopped: bool,
    limits: Limits,
    next_check: u32,
    /// By colour and cell: a bonus for moves that proved best lately.
    history: [[i16; CELLS]; 2],
    spare_moves: Vec<Moves>,
    pub p: [i32; 32],
}

impl<'a> Search<'a> {
    pub fn new(position: Position, network: &'a Network, table: &'a mut Table, limits: Limits) -> Self {
        table.start_search();
        let (history, spare_moves) = ([[0; CELLS]; 2], Vec::new());
        Self {
            position,
            network,
            table,
            nodes: 0,
            stopped: false,
            limits,
            next_check: 0,
            history,
            spare_moves,
            p: *P.lock().unwrap(),
        }
    }

    pub fn now(&self) -> f64 {
        (self.limits.clock)()
    }

    fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.nodes = self.nodes.saturating_add(1);
        if self.nodes >= self.next_check {
            self.stopped |= self.nodes >= self.limits.nodes || self.now() >= self.limits.deadline;
            self.next_check = self.nodes.saturating_add(256).min(self.limits.nodes);
        }
    }

    /// The score of a move for the side that plays it, exact only between `alpha` and `beta`.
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
            // No quicker end is left than these.
            _ if alpha >= FIVE - ply - 3 => return FIVE - ply - 3,
            _ if beta <= ply + 4 - FIVE => return ply + 4 - FIVE,
            _ => {}
        }
        let known = if standing == Standing::Open { self.table.get(self.position.hash()) } else { None };
        // What is proved already; the search may only find a quicker end.
        let (mut least, mut most) = (-FIVE, FIVE);
        if let Some(known) = known {
            let score = rebase(known.score.into(), -ply);
            let deep = i32::from(known.depth) >= depth && (beta - alpha == 1 || depth <= 0);
            if (known.bound != Bound::AtMost && score >= beta && (deep || known.proves_win()))
                || (known.bound != Bound::AtLeast && score <= alpha && (deep || known.proves_loss()))
            {
                return score;
            }
            least = if known.proves_win() { score } else { least };
            most = if known.proves_loss() { score } else { most };
        }
        let mut context =
            Context { pool: self.network.pool_after(&parent.pool, &self.position, last), near: parent.near, ply };
        context.near |= around(last);
        match standing {
            Standing::MustBlock(block) => self.try_move(&context, block, alpha, beta, depth - self.p[10]),
            _ => self.open_position(&context, known, alpha.max(least), beta.min(most), depth).clamp(least, most),
        }
    }

    fn open_position(&mut self, context: &Context, known: Option<Finding>, alpha: i32, beta: i32, depth: i32) -> i32 {
        let (own, ply) = (self.position.to_move(), context.ply);
        let hidden = self.network.hidden(&context.pool, own);
        let value = self.network.value(&hidden, own).clamp(-LIKELY, LIKELY);
        let scouting = beta - alpha == 1;
        let threatened = self.position.is_threatened();
        let leaf = depth <= if threatened { -self.p[8] } else { 0 };
        let dp = depth.max(0);
        if value >= beta
            && (leaf
                || scouting
                    && beta > -PROVED
                    && value - self.p[2] - (self.p[3] + if threatened { self.p[12] } else { 0 }) * dp / PLY >= beta)
        {
            return value;
        }
        let hopeless = scouting && alpha < PROVED && value + self.p[4] + self.p[5] * dp / PLY <= alpha;
        if (known.is_none() || leaf || hopeless)
            && let Some((four, plies)) = self.win_by_fours(None, self.p[11])
        {
            return self.remember(Some(four), FIVE - ply - plies, Bound::AtLeast, depth, ply);
        }
        if leaf || hopeless {
            return value;
        }

        if scouting && !threatened && depth > 2 * PLY && beta.abs() < PROVED && value - self.p[21] >= beta {
            self.position.pass();
            let passed = Context { pool: context.pool, near: context.near, ply: ply + 1 };
            let score = if self.position.standing() == Standing::Open {
                -self.open_position(&passed, None, -beta, -alpha, depth - self.p[22] - depth / 4)
            } else {
                alpha
            };
            self.position.pass();
            if score >= beta {
                return score.min(LIKELY).max(beta);
            }
        }
        let (mut cells, mut best) = match self.position.defences() {
            Some(defences) => (defences.cells, ply + defences.others_lose_in - FIVE),
            None => (context.near, -FIVE),
        };
        cells &= self.position.free();
        let mut best_move = None;
        let first =
            known.and_then(|known| known.best).filter(|&cell| cells.contains(cell) && self.position.allows(cell));
        let depth = if first.is_none() && depth > 3 * PLY { depth - self.p[13] } else { depth };
        let full_depth = depth - if threatened { self.p[7] } else { self.p[0] };
        if let Some(cell) = first {
            best = best.max(self.try_move(context, cell, alpha, beta, full_depth));
            best_move = (best > alpha).then_some(cell);
        }
        if best < beta {
            let mut moves = self.spare_moves.pop().unwrap_or_default();
            let history = &self.history[own as usize];
            let policy = self.network.policy(&hidden, own);
            moves.fill(self.network, &policy, &self.position, &cells, |cell| history[cell.index()].into());
            self.nodes += 1;
            let mut tried = i32::from(first.is_some());
            while let Some((cell, surprise)) = moves.pop().filter(|_| !self.stopped) {
                if Some(cell) == first {
                    continue;
                }
                let reduction =
                    if tried == 0 { surprise * self.p[14] / 256 } else { surprise * self.p[1] / 128 + self.p[15] };
                let reduction = if scouting { reduction } else { reduction * (256 - self.p[16]) / 256 };
                let reduction = if tried == 0 {
                    reduction
                } else {
                    reduction
                        + reduction * (depth / PLY).clamp(0, 16) * self.p[24] / 2048
                        + (alpha - value).clamp(-512, 512) * self.p[23] / 256
                        + if self.position.threat(own, cell) >= Threat::LoneFour { self.p[25] } else { 0 }
                        + if threatened { self.p[26] } else { 0 }
                }
                .max(0);
                if tried > 0 && best > -PROVED && full_depth - reduction < -self.p[6] * 2 {
                    break;
                }
                let floor = alpha.max(best);
                let mut score = floor + 1;
                if tried > 0 {
                    score = self.try_move(context, cell, floor, floor + 1, full_depth - reduction);
                }
                if score > floor && score < PROVED && (tried == 0 || full_depth > 0 || !scouting) {
                    let redo = if tried == 0 { reduction } else { reduction * self.p[17] / 256 };
                    score = self.try_move(context, cell, floor, beta, full_depth - redo);
                } else if tried == 0 {
                    score = self.try_move(context, cell, floor, beta, full_depth);
                }
                tried += 1;
                if score > best {
                    best = score;
                    best_move = if score > alpha { Some(cell) } else { best_move };
                }
                if best >= beta {
                    break;
                }
                let bonus = &mut self.history[own as usize][cell.index()];
                *bonus -= ((self.p[9] + i32::from(*bonus)) * self.p[18] / 256) as i16;
            }
            self.spare_moves.push(moves);
        }
        if best == -FIVE {
            // Only forbidden points are left nearby.
            return value;
        }
        if let Some(cell) = best_move {
            let bonus = &mut self.history[own as usize][cell.index()];
            *bonus += ((self.p[9] - i32::from(*bonus)) / 8) as i16;
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.remember(best_move, best, bound, depth, ply)
    }

    fn remember(&mut self, best: Option<Cell>, score: i32, bound: Bound, depth: i32, ply: i32) -> i32 {
        if !self.stopped {
            let finding = Finding { best, score: rebase(score, ply) as i16, depth: depth.max(0) as i16, bound };
            self.table.put(self.position.hash(), finding);
        }
        score
    }

    /// A first move that wins by an unbroken run of at most `fours` fours, and the plies to the five. Each four
    /// builds on the `previous` one: that loses a few wins, and spares trying unrelated fours in every order.
    pub fn win_by_fours(&mut self, previous: Option<Cell>, fours: i32) -> Option<(Cell, i32)> {
        let own = self.position.to_move();
        let kinds = [Threat::FourThree, Threat::BuildingFour];
        if fours == 0 || kinds.iter().all(|&kind| self.position.count(own, kind) == 0) {
            return None;
        }
        let mut cells = *self.position.cells(own, kinds[0]);
        cells |= self.position.cells(own, kinds[1]);
        if let Some(previous) = previous {
            cells &= lines_through(previous);
        }
        cells.iter().find_map(|four| Some((four, self.follow_four(four, fours)?)))
    }

    fn follow_four(&mut self, four: Cell, fours: i32) -> Option<i32> {
        if self.stopped || !self.position.allows(four) {
            return None;
        }
        self.play(four);
        let plies = match self.position.standing() {
            Standing::Lost => Some(3),
            Standing::MustBlock(block) => {
                self.play(block);
                let rest = match self.position.standing() {
                    Standing::Wins(_, plies) => Some(plies),
                    Standing::Open => self.win_by_fours(Some(four), fours - 1).map(|(_, plies)| plies),
                    Standing::MustBlock(next)
                        if self.position.threat(self.position.to_move(), next) >= Threat::LoneFour =>
                    {
                        self.follow_four(next, (fours - 1).max(1))
                    }
                    _ => None,
                };
                self.position.undo(block);
                rest.map(|plies| plies + 2)
            }
            _ => None,
        };
        self.position.undo(four);
        plies
    }
}
