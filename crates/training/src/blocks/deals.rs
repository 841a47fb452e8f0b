//! Each game's deal has a seed. Those that are learnt from and those that are measured on never meet.

use arcade_core::scatter;

const TUNING_BIT: u64 = 1 << 63;

pub fn tuning_deal(seed: u64, game: u64) -> u64 {
    trial_deal(seed, game) | TUNING_BIT
}

pub fn trial_deal(seed: u64, game: u64) -> u64 {
    scatter(seed).wrapping_add(game) & !TUNING_BIT
}
