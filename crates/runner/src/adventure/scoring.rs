//! Risk pays. Pickups and near misses build a multiplier, which counts for every point, and a missed coin lowers it.

use super::terrain::Tile;

pub const HIGHEST_MULTIPLIER: u32 = 8;
/// This much heat makes the multiplier one higher.
pub const HEAT_A_STEP: u32 = 8;
const NEAR_MISS_HEAT: u32 = 4;
const NEAR_MISS_POINTS: u32 = 25;

/// A tally counts what a run has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub heat: u32,
    pub highest_multiplier: u32,
    pub coins: u32,
    pub stars: u32,
    pub near_misses: u32,
    pub jumps: u32,
    pub dives: u32,
    pub lifts: u32,
    pub bounces: u32,
    pub bubbles: u32,
    pub broken_ice: u32,
}

impl Tally {
    pub fn multiplier(&self) -> u32 {
        1 + self.heat / HEAT_A_STEP
    }

    pub fn earn(&mut self, points: u32, heat: u32) {
        self.score += points * self.multiplier();
        self.heat = (self.heat + heat).min((HIGHEST_MULTIPLIER - 1) * HEAT_A_STEP);
        self.highest_multiplier = self.highest_multiplier.max(self.multiplier());
    }

    pub fn pick_up(&mut self, tile: Tile) {
        let (points, heat) = if tile == Tile::Coin { (2, 1) } else { (50, HEAT_A_STEP) };
        self.earn(points, heat);
        self.coins += u32::from(tile == Tile::Coin);
        self.stars += u32::from(tile == Tile::Star);
    }

    pub fn near_miss(&mut self) {
        self.earn(NEAR_MISS_POINTS, NEAR_MISS_HEAT);
        self.near_misses += 1;
    }

    /// The heat towards the next step is lost, or a whole step if there is none.
    pub fn miss_coin(&mut self) {
        self.heat = self.heat.saturating_sub(1) / HEAT_A_STEP * HEAT_A_STEP;
    }
}
