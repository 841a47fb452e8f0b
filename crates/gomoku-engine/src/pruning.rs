//! Reductions and pruning decide how deep each move is searched, and when a position is left without a search.

use super::constants::Constants;
use super::network::Estimate;
use super::score::{LOGIT, MAX_VALUE, PROVED};
use super::table::Entry;

/// Depth is counted in this many steps to a ply.
pub const PLY: i32 = 256;

/// This is about the mean of an [`Estimate`]'s rise, and of its fall.
const USUAL_SWING: i32 = 80;

/// `share` is out of 256.
pub fn share(amount: i32, share: i32) -> i32 {
    amount * share / 256
}

/// Gives the depth of the null-window search of a root move that is not the best so far.
pub fn reduced_root_depth(depth: i32, penalty: i32, constants: &Constants) -> i32 {
    depth - share(penalty, constants.root_share)
}

/// Gives what a position is taken to be worth before any search of it.
pub fn static_value(estimate: Estimate, threatened: bool, correction: i32, constants: &Constants) -> i32 {
    let hope = share(estimate.rise.into(), constants.hope_share);
    let doubt = if threatened { constants.threat_doubt } else { 0 };
    (i32::from(estimate.value) + correction + hope - doubt).clamp(-MAX_VALUE, MAX_VALUE)
}

/// Draws a value towards the score of an earlier search that showed it to be wrong.
pub fn informed_value(value: i32, earlier: Entry, constants: &Constants) -> i32 {
    let error = i32::from(earlier.score).clamp(-MAX_VALUE, MAX_VALUE) - value;
    let is_shown = if error > 0 { earlier.is_lower_bound() } else { earlier.is_upper_bound() };
    if is_shown { value + share(error, constants.table_share.min(256)) } else { value }
}

/// Widens a margin where the network expects a search to move the value more than usual, and narrows it elsewhere.
fn margin_for(swing: u8, usual_margin: i32, part: i32) -> i32 {
    usual_margin + share(usual_margin, part.min(256) * (i32::from(swing) - USUAL_SWING) / USUAL_SWING)
}

/// A node is a position under search. The scores that matter lie between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub constants: &'a Constants,
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub estimate: Estimate,
    /// This is the estimate's value, with what the search has learnt.
    pub value: i32,
    pub threatened: bool,
}

/// This says how a late move is searched.
pub struct LateMove {
    pub pruned: bool,
    pub reduced_depth: i32,
    /// A second search has this depth, if the first finds the move better than the best so far.
    pub second_depth: Option<i32>,
}

impl Node<'_> {
    /// Tells whether the question is only which side of a score the position lies on.
    fn is_null_window(&self) -> bool {
        self.beta - self.alpha == 1
    }

    pub fn is_leaf(&self) -> bool {
        self.depth <= if self.threatened { -self.constants.threat_extension } else { 0 }
    }

    /// Tells whether the value is so far above beta that it can be returned without trying a move.
    pub fn stands_pat(&self) -> bool {
        let per_ply =
            self.constants.stand_pat_per_ply + if self.threatened { self.constants.stand_pat_threatened } else { 0 };
        let margin = self.constants.stand_pat_margin + per_ply * self.depth.max(0) / PLY;
        let far_ahead = self.value - self.beta >= margin_for(self.estimate.fall, margin, self.constants.fall_share);
        (self.is_leaf() && self.value >= self.beta) || (self.is_null_window() && self.beta > -PROVED && far_ahead)
    }

    /// Tells whether the value is so far below alpha that only a run of fours is worth trying.
    pub fn is_futile(&self) -> bool {
        let margin = self.constants.futility_margin + self.constants.futility_per_ply * self.depth.max(0) / PLY;
        let far_behind = self.alpha - self.value >= margin_for(self.estimate.rise, margin, self.constants.rise_share);
        self.is_null_window() && self.alpha < PROVED && far_behind
    }

    /// Draws an estimate outside the window towards it, since a search that ends early overstates its case.
    pub fn tempered(&self, score: i32) -> i32 {
        let (edge, part) = match score {
            _ if score >= self.beta => (self.beta, self.constants.excess_share),
            _ => (score.max(self.alpha), self.constants.shortfall_share),
        };
        if score.abs().max(edge.abs()) >= PROVED { score } else { score - share(score - edge, part.min(256)) }
    }

    /// Tells whether a search's score, which may be only a bound, shows a value to be wrong.
    pub fn refutes(&self, value: i32, score: i32) -> bool {
        if score > value { score > self.alpha } else { score < self.beta }
    }

    pub fn reduce_without_table_move(&mut self) {
        self.depth -= if self.depth > 3 * PLY { self.constants.no_table_move_reduction } else { 0 };
    }

    pub fn depth_after_move(&self) -> i32 {
        self.depth - if self.threatened { self.constants.defence_cost } else { self.constants.move_cost }
    }

    pub fn depth_after_first(&self, penalty: i32) -> i32 {
        self.depth_after_move() - share(penalty, self.constants.first_move_share)
    }

    pub fn late_move(&self, penalty: i32, makes_four: bool) -> LateMove {
        let base = share(penalty, self.constants.late_move_share) + self.constants.late_move_reduction;
        let reduction = base
            + share(base, self.constants.depth_share * (self.depth / PLY).clamp(0, 16))
            + share((self.alpha - self.value).clamp(-2 * LOGIT, 2 * LOGIT), self.constants.alpha_gap_share)
            - if self.is_null_window() { 0 } else { share(base, self.constants.main_line_share) }
            + if makes_four { self.constants.four_reduction } else { 0 };
        let (full, reduction) = (self.depth_after_move(), reduction.max(0));
        LateMove {
            pruned: full - reduction < self.constants.min_late_move_depth,
            reduced_depth: full - reduction,
            second_depth: (full > 0 || !self.is_null_window())
                .then_some(full - share(reduction, self.constants.second_search_share)),
        }
    }
}
