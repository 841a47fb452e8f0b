//! A newcomer plays straight drops that keep the stack flat and leave no holes, with no look at the previews.

use super::field::{Field, height_of};
use super::position::Root;
use super::reach::Spawn;
use super::search::first_moves;
use super::shapes::Landing;
use arcade_core::Random;
use blocks::advice::Situation;
use blocks::scoring::Spin;

/// A newcomer's costs are in steps of roughness between neighbouring columns.
const HOLE_COST: i32 = 9;
const ROW_COST: i32 = 3;
const LINE_REWARD: i32 = 5;
/// To one who builds for four lines, a cell in the right-hand column costs this much while the stack is low.
const WELL_COST: i32 = 8;
const LOW_STACK: u32 = 8;
/// A high stack is unnerving: each this many rows add the chance of a misdrop once more.
const ROWS_A_FRIGHT: u32 = 5;

#[derive(Clone, Copy)]
pub struct Novice {
    /// A move's cost is misjudged by up to this much.
    pub noise: u32,
    /// On a low stack, one piece in this many lands a column from where it was meant to.
    pub misdrop_odds: u32,
    pub holds: bool,
    pub keeps_well: bool,
}

fn is_straight_drop(field: &Field, landing: Landing) -> bool {
    let is_open = |&(x, y): &(u8, u8)| field.0[usize::from(landing.x + x)] >> (landing.y + y) == 0;
    landing.spin == Spin::None && landing.shape().cells.iter().all(is_open)
}

impl Novice {
    fn cost(&self, mut field: Field, landing: Landing) -> i32 {
        let is_building =
            self.keeps_well && field.0.iter().all(|&column| column & (column + 1) == 0 && column >> LOW_STACK == 0);
        let lines = field.lock(landing).count_ones() as i32;
        let heights = field.0.map(|column| height_of(column) as i32);
        let holes: u32 = field.0.iter().map(|column| (!column & column >> 1).count_ones()).sum();
        let (stack, well) = heights.split_at(heights.len() - usize::from(is_building));
        let roughness: i32 = stack.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
        let clearing = match lines {
            ..3 if is_building => WELL_COST * (well[0] + lines),
            _ => -LINE_REWARD * lines,
        };
        HOLE_COST * holes as i32 + ROW_COST * i32::from(landing.y) + roughness + clearing
    }

    /// Gives `None` if there is no move at all. The seed decides its slips.
    pub fn choose(&self, situation: &Situation, spawn: Spawn, seed: u64) -> Option<Landing> {
        let (root, mut random) = (Root::of(situation), Random::new(seed, 0));
        let (field, mut landings) = (root.position.field, first_moves(&root, spawn));
        landings.retain(|landing| self.holds || landing.kind == situation.queue[0]);
        let drops = || landings.iter().copied().filter(|&landing| is_straight_drop(&field, landing));
        let meant = drops().min_by_key(|&landing| self.cost(field, landing) + random.below(self.noise + 1) as i32);
        let Some(meant) = meant else { return landings.first().copied() };
        if random.below(self.misdrop_odds) > height_of(field.used_rows()) / ROWS_A_FRIGHT {
            return Some(meant);
        }
        // A misdrop is one tap too many, or one too few.
        let x = meant.x.wrapping_add_signed([-1, 1][random.below(2) as usize]);
        drops().find(|other| (other.kind, other.turns, other.x) == (meant.kind, meant.turns, x)).or(Some(meant))
    }
}
