//! `arcade runner audit` for the adventure and its levels.

use crate::failure::Failure;
use arcade_core::{Outcome, Session, Settings};
use rayon::prelude::*;
use runner::GAME;
use runner::adventure::audit::{self, ADVENTURE_TICKS, Fault};
use runner::adventure::{Adventure, levels};
use serde_json::{Value, json};

/// This many simulated people try each level.
const PEOPLE: u64 = 100;

fn settings(given: &[(String, String)]) -> Result<Settings, Fault> {
    Settings::parse(&GAME.spec, given).map_err(|cause| Fault::Start(cause.into()))
}

fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values[values.len() / 2]
}

/// Each seed is solved with one of the four timings in turn.
pub fn adventure(given: &[(String, String)], seeds: u32, window: usize) -> Result<Value, Failure> {
    let check = |seed: u32| -> Result<_, Fault> {
        let settings = settings(given)?;
        let least = audit::solve(&settings, seed.into(), window, &[audit::timings(window)[seed as usize % 4]])?;
        let person =
            audit::play_as_person(Session::new(settings.clone(), seed.into())?, 2 * ADVENTURE_TICKS, seed.into());
        Ok((least, audit::is_passed_by_one_jump(&settings, seed.into())?, person.tick() / 60))
    };
    let found: Vec<_> =
        (0..seeds).into_par_iter().map(|seed| check(seed).map_err(|cause| (seed, cause.to_string()))).collect();
    let found = found
        .into_iter()
        .collect::<Result<Vec<_>, _>>()
        .map_err(|(seed, cause)| Failure::Adventure { what: format!("seed {seed}"), cause })?;
    Ok(json!({
        "mode": "adventure",
        "solved": found.len(),
        "least_window": found.iter().map(|(least, ..)| *least).min(),
        "one_jump_lasts_a_minute": found.iter().filter(|(_, lasts, _)| *lasts).count(),
        "persons_median_seconds": median(found.iter().map(|(.., seconds)| *seconds).collect()),
    }))
}

fn level(given: &[(String, String)], window: usize) -> Result<Value, Fault> {
    let settings = settings(given)?;
    let least = audit::solve(&settings, 0, window, &audit::timings(window))?;
    let starred = audit::take_stars(&settings, window)?;
    let run: &Adventure = starred.state();
    audit::check_for_dead_ends(&run.world, window)?;
    let start = Session::new(settings.clone(), 0)?;
    let finishes = |person: &u64| {
        audit::play_as_person(start.clone(), ADVENTURE_TICKS, *person).outcome() == Some(Outcome::Achieved)
    };
    Ok(json!({
        "seconds": starred.tick() / 60,
        "least_window": (least < usize::MAX).then_some(least),
        "stars": run.tally.stars,
        "one_jump_finishes": audit::is_passed_by_one_jump(&settings, 0)?,
        "people_who_finish": (0..PEOPLE).filter(finishes).count(),
        "solution": starred.record().encode(),
    }))
}

/// Audits the course or the level that is given, or else every level.
pub fn levels(given: &[(String, String)], window: usize) -> Result<Value, Failure> {
    let is_one = ["course", "level"].iter().any(|name| Settings::given(given, name).is_some());
    let numbers: Vec<Option<u32>> = if is_one { vec![None] } else { (1..=levels::COUNT).map(Some).collect() };
    let check = |number: &Option<u32>| {
        let own = Vec::from_iter(number.map(|number| ("level".to_owned(), number.to_string())));
        level(&[given, &own].concat(), window).map_err(|cause| (*number, cause.to_string()))
    };
    let found: Vec<_> = numbers.par_iter().map(check).collect();
    let found = found.into_iter().collect::<Result<Vec<Value>, _>>().map_err(|(number, cause)| Failure::Adventure {
        what: number.map_or("the course".into(), |number| format!("level {number}")),
        cause,
    })?;
    let least = found.iter().filter_map(|level| level["least_window"].as_u64()).min();
    Ok(json!({ "mode": "levels", "solved": found.len(), "least_window": least, "levels": found }))
}
