//! Missions ask for something in one run of the endless adventure. Every third one unlocks a runner.

use super::Adventure;
use super::outfits::OUTFITS;
use arcade_core::text::{Text, text};

pub const AT_A_TIME: usize = 3;

#[derive(Clone, Copy)]
enum Measure {
    Metres,
    Coins,
    Score,
    Multiplier,
    NearMisses,
    Lifts,
    Bounces,
    BrokenIce,
    Bubbles,
}

use Measure::*;

/// A mission is known by its place here, so new ones go at the end.
const MISSIONS: [(Measure, u32); AT_A_TIME * OUTFITS.len()] = [
    (Metres, 150),
    (Coins, 20),
    (Lifts, 1),
    (Multiplier, 3),
    (Bounces, 2),
    (NearMisses, 2),
    (Score, 1500),
    (BrokenIce, 1),
    (Coins, 80),
    (Metres, 700),
    (Multiplier, 6),
    (Bubbles, 2),
    (NearMisses, 6),
    (Score, 5000),
    (Coins, 200),
    (Multiplier, 8),
    (Metres, 1400),
    (Bounces, 6),
    (NearMisses, 15),
    (Score, 15_000),
    (Metres, 2500),
];
pub const COUNT: usize = MISSIONS.len();

pub fn wording(mission: usize) -> Text {
    let names = ["metres", "coins", "score", "multiplier", "near_misses", "lifts", "bounces", "ice", "bubbles"];
    text!("runner.mission.{}", names[MISSIONS[mission].0 as usize]).arg(MISSIONS[mission].1)
}

/// Gives how much of a mission a run has done, and how much it asks for.
pub fn progress(mission: usize, run: &Adventure) -> (u32, u32) {
    let ((measure, amount), tally) = (MISSIONS[mission], &run.tally);
    let counts = [
        run.metres(),
        tally.coins,
        tally.score,
        tally.highest_multiplier,
        tally.near_misses,
        tally.lifts,
        tally.bounces,
        tally.broken_ice,
        tally.bubbles,
    ];
    (counts[measure as usize].min(amount), amount)
}
