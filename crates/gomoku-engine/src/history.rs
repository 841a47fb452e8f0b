//! The search learns as it goes, by the moves that led to a position. A few stones decide a local fight, so what was
//! true after them in one line is likely to be true in the next.

use super::cells::{CELLS, Cell};
use super::constants::Constants;
use super::lookup::boxed;
use super::pruning::{PLY, share};
use super::score::LOGIT;
use super::tactics::lines_through;
use gomoku::board::Stone;

/// A move's bonus goes these shares of the way to its limit when the move is best, and when it is not.
const PROMOTION: i32 = 60;
const DEMOTION: i32 = 26;
/// A correction loses this share of itself with each lesson, which keeps it bounded.
const FORGETTING: i32 = 16;

/// A trail is the way into a position.
#[derive(Clone, Copy)]
pub struct Trail {
    pub to_move: Stone,
    /// These are the opponent's last move, and the mover's before it. The search knows none from before its root.
    pub moves: [Option<Cell>; 2],
}

impl Trail {
    pub fn after(self, cell: Cell) -> Self {
        Self { to_move: self.to_move.other(), moves: [Some(cell), self.moves[0]] }
    }

    /// Gives the row of each of the two moves. No board reaches the last cell, so that stands for none.
    fn rows(self) -> [usize; 2] {
        self.moves.map(|cell| self.to_move as usize * CELLS + cell.map_or(CELLS - 1, Cell::index))
    }
}

/// Rows go by the side to move and one earlier move, then by another move.
type Rows = Box<[[i16; CELLS]; 2 * CELLS]>;

pub struct History {
    /// A bonus is added to the policy's score of a move: as an answer to the opponent's last, and as a follow-up to
    /// one's own.
    bonuses: [Rows; 2],
    /// A correction is added to the network's value after two moves.
    corrections: Rows,
}

impl Default for History {
    fn default() -> Self {
        Self { bonuses: [(); 2].map(|()| boxed([0; CELLS])), corrections: boxed([0; CELLS]) }
    }
}

impl History {
    /// Gives each move's bonus.
    pub fn bonuses(&self, trail: Trail, constants: &Constants) -> impl Fn(Cell) -> i32 {
        let [answers, follow_ups] = [0, 1].map(|kind| &self.bonuses[kind][trail.rows()[kind]]);
        let (in_line, bonus) =
            (trail.moves[1].map(|cell| *lines_through(cell)).unwrap_or_default(), constants.in_line_bonus);
        move |cell| {
            i32::from(answers[cell.index()] + follow_ups[cell.index()]) + i32::from(in_line.contains(cell)) * bonus
        }
    }

    pub fn learn_move(&mut self, trail: Trail, cell: Cell, was_best: bool, constants: &Constants) {
        let limits = [constants.answer_bonus, constants.follow_up_bonus];
        for ((rows, row), limit) in self.bonuses.iter_mut().zip(trail.rows()).zip(limits) {
            let (goal, rate) = if was_best { (limit, PROMOTION) } else { (-limit, DEMOTION) };
            let bonus = &mut rows[row][cell.index()];
            *bonus += share(goal - i32::from(*bonus), rate) as i16;
        }
    }

    pub fn correction(&self, trail: Trail) -> i32 {
        let [last, before] = trail.rows();
        self.corrections[last][before % CELLS].into()
    }

    /// A search of this depth scored `error` more than the corrected value.
    pub fn learn_value(&mut self, trail: Trail, error: i32, depth: i32, constants: &Constants) {
        let [last, before] = trail.rows();
        let step = share(error.clamp(-LOGIT, LOGIT) * (depth / PLY + 1).clamp(1, 8), constants.correction_share);
        let correction = &mut self.corrections[last][before % CELLS];
        *correction = correction.saturating_add((step - share((*correction).into(), FORGETTING)) as i16);
    }
}
