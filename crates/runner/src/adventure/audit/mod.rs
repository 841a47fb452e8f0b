//! The audit checks that the adventure and its levels are fair, and that they ask for skill. It plays the real rules, and
//! shares no reasoning with the dealer.

mod pilot;
mod reach;

pub use pilot::{Flown, fly, play_as_person};
pub use reach::{fixed_jump_lasts, unseen_dead_end};

use super::Adventure;
use super::dealer::Dealer;
use super::hazards::World;
use super::terrain::{TILE, tile_at};
use arcade_core::{Outcome, Record, RecordError, Session, Settings, StartError};

pub const ADVENTURE_TICKS: u32 = 5 * 60 * 60;
/// A player with one jump has to end within this many ticks.
const FIXED_JUMP_TICKS: u32 = 60 * 60;
/// That jump is held for one of these numbers of ticks. Any below the second is a hop, and the last is a whole leap.
const HOLDS: [u32; 9] = [0, 11, 13, 15, 17, 20, 23, 27, 99];

/// Columns count from 1.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("at column {column} a player who sees only a phone's width finds no move with a window of {window} ticks")]
    Impassable { column: i32, window: usize },
    #[error("no way takes every star with a window of {window} ticks for each move")]
    StarOutOfReach { window: usize },
    #[error("at column {column}, at a height of {height} tiles, a dead end begins that cannot be seen from there")]
    DeadEnd { column: i32, height: i32 },
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// Plays early, late and alternately in each window, as `delays` of them say, and replays the record. It gives the least
/// window that it met.
pub fn solve(settings: &Settings, seed: u64, window: usize, delays: &[[usize; 2]]) -> Result<usize, Fault> {
    let mut least = usize::MAX;
    for &delays in delays {
        let Flown { session, least_window } =
            fly(Session::new(settings.clone(), seed)?, ADVENTURE_TICKS, window, delays, false);
        let run: &Adventure = session.state();
        if session.outcome() != Some(Outcome::Achieved) && (session.is_over() || session.tick() < ADVENTURE_TICKS) {
            return Err(Fault::Impassable { column: tile_at(run.hero.x()) + 1, window });
        }
        Session::replay(settings.spec, Record::decode(&session.record().encode())?)?;
        least = least.min(least_window.unwrap_or(usize::MAX));
    }
    Ok(least)
}

/// Gives the ways to time a window: always early, always late, and the two that swing between them.
pub fn timings(window: usize) -> [[usize; 2]; 4] {
    [[0, 0], [window - 1; 2], [0, window - 1], [window - 1, 0]]
}

/// Gives a run of a level that takes all its stars.
pub fn take_stars(settings: &Settings, window: usize) -> Result<Session, Fault> {
    let session = fly(Session::new(settings.clone(), 0)?, ADVENTURE_TICKS, window, [window / 2; 2], true).session;
    let run: &Adventure = session.state();
    let has_all =
        session.outcome() == Some(Outcome::Achieved) && run.tally.stars as usize == run.world.terrain.stars().len();
    if has_all { Ok(session) } else { Err(Fault::StarOutOfReach { window }) }
}

pub fn check_for_dead_ends(world: &World, window: usize) -> Result<(), Fault> {
    let lost = unseen_dead_end(world, world.terrain.end() * TILE, window);
    lost.map_or(Ok(()), |hero| Err(Fault::DeadEnd { column: tile_at(hero.x()) + 1, height: tile_at(hero.feet()) }))
}

/// Returns whether any one jump, with a duck, finishes this level or lasts a minute of this adventure.
pub fn is_passed_by_one_jump(settings: &Settings, seed: u64) -> Result<bool, Fault> {
    let session = Session::new(settings.clone(), seed)?;
    let run: &Adventure = session.state();
    let (mut world, ticks) =
        (run.world.clone(), if run.finish().is_some() { ADVENTURE_TICKS } else { FIXED_JUMP_TICKS });
    if run.finish().is_none() {
        world.terrain = Dealer::new(seed).course(10 * ticks as i32).into();
    }
    Ok(HOLDS.into_iter().any(|hold| fixed_jump_lasts(&world, hold, ticks, run.finish().unwrap_or(i32::MAX))))
}
