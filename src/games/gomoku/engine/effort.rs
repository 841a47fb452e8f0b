//! How deep each move is searched, and when a position is left without a search.
//!
//! The numbers were tuned together in self-play. Depths are in [`PLY`] steps, scores and surprises in
//! [`LOGIT`] steps, and shares are out of 256.

use super::network::LOGIT;
use super::score::PROVED;

/// Depth is counted in this many steps to a ply.
pub const PLY: i32 = 256;

/// The depth that a move uses up before its surprise counts: an ordinary one, a defence, and the block of a four.
const MOVE_COST: i32 = 175;
const DEFENCE_COST: i32 = 110;
pub const BLOCK_COST: i32 = 18;
/// The share of its surprise that a move adds to that: tried first, tried later, and at the root.
const FIRST_SHARE: i32 = 42;
const LATER_SHARE: i32 = 254;
const ROOT_SHARE: i32 = 140;
/// What any later move adds, and what a four adds again, as it may only put off bad news.
const LATER_COST: i32 = 35;
const FOUR_COST: i32 = 48;
/// The share by which a later move's cost grows for each ply of depth left.
const DEPTH_SHARE: i32 = 3;
/// The share of the position's shortfall from alpha that a later move adds.
const SHORTFALL_SHARE: i32 = 42;
/// The share of its extra cost that a move keeps once it has proved better than expected.
const CONFIRM_SHARE: i32 = 25;
/// How far a later move may overdraw the depth and still be tried.
const OVERDRAFT: i32 = 380;
/// How far past the horizon a threat is still answered.
const THREAT_OVERDRAFT: i32 = 64;
/// What a deep search loses where the table has no move to suggest.
const UNFAMILIAR_COST: i32 = 115;

/// The lead over beta that ends a search: at no depth, for each ply, and for each ply again under threat.
const LEAD: [i32; 3] = [175, 45, 62];
/// The shortfall from alpha that ends a search: at no depth, and for each ply.
const SHORTFALL: [i32; 2] = [300, 240];
/// The lead over beta at which a side tries passing, to see whether it is ahead even so.
const PASSING_LEAD: i32 = 228;

fn share(amount: i32, share: i32) -> i32 {
    amount * share / 256
}

/// The depth at which a root move is scouted, if it is not the best so far.
pub fn root_scout_depth(depth: i32, surprise: i32) -> i32 {
    depth - share(surprise, ROOT_SHARE)
}

/// A position under search: the scores that matter lie between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// What the network makes of it.
    pub value: i32,
    pub threatened: bool,
}

pub struct Depths {
    pub worth_trying: bool,
    pub scout: i32,
    /// For a second search if the move looks better than the best so far.
    pub confirm: Option<i32>,
}

impl Node {
    /// Whether the question is only which side of a score the position lies on.
    fn is_scouting(&self) -> bool {
        self.beta - self.alpha == 1
    }

    pub fn is_leaf(&self) -> bool {
        self.depth <= if self.threatened { -THREAT_OVERDRAFT } else { 0 }
    }

    pub fn is_good_enough(&self) -> bool {
        let per_ply = LEAD[1] + if self.threatened { LEAD[2] } else { 0 };
        let far_ahead = self.value - self.beta >= LEAD[0] + per_ply * self.depth.max(0) / PLY;
        (self.is_leaf() && self.value >= self.beta) || (self.is_scouting() && self.beta > -PROVED && far_ahead)
    }

    pub fn is_hopeless(&self) -> bool {
        let far_behind = self.alpha - self.value >= SHORTFALL[0] + SHORTFALL[1] * self.depth.max(0) / PLY;
        self.is_scouting() && self.alpha < PROVED && far_behind
    }

    pub fn depth_after_passing(&self) -> Option<i32> {
        let safe = self.is_scouting() && !self.threatened && self.beta.abs() < PROVED;
        (safe && self.depth > 2 * PLY && self.value - self.beta >= PASSING_LEAD).then_some(self.depth * 3 / 4 - 3 * PLY)
    }

    pub fn mark_unfamiliar(&mut self) {
        self.depth -= if self.depth > 3 * PLY { UNFAMILIAR_COST } else { 0 };
    }

    pub fn depth_after_move(&self) -> i32 {
        self.depth - if self.threatened { DEFENCE_COST } else { MOVE_COST }
    }

    pub fn depth_after_first(&self, surprise: i32) -> i32 {
        self.depth_after_move() - share(surprise, FIRST_SHARE)
    }

    pub fn depths_after_later(&self, surprise: i32, makes_four: bool) -> Depths {
        let plain = share(surprise, LATER_SHARE) + LATER_COST;
        let extra = plain
            + share(plain, DEPTH_SHARE * (self.depth / PLY).clamp(0, 16))
            + share((self.alpha - self.value).clamp(-2 * LOGIT, 2 * LOGIT), SHORTFALL_SHARE)
            + if makes_four { FOUR_COST } else { 0 };
        let (full, extra) = (self.depth_after_move(), extra.max(0));
        Depths {
            worth_trying: full - extra >= -OVERDRAFT,
            scout: full - extra,
            confirm: (full > 0 || !self.is_scouting()).then_some(full - share(extra, CONFIRM_SHARE)),
        }
    }
}
