//! This is the match loop of every game. It plays two engines over pairs of games, and keeps the score.

pub(crate) mod process;
mod tally;

use crate::Progress;
use crate::error::{Error, Fault};
pub use tally::Tally;

pub(crate) const NAMES: [&str; 2] = ["first", "second"];

/// An engine is named by its place in the match, 0 or 1.
pub enum End {
    Won(usize),
    Drawn,
    Forfeited(usize, Fault),
}

/// A contest is one game's part in a match.
pub trait Contest {
    /// Games with equal samples began alike, so their results are not independent.
    type Sample: Ord + Clone + Default;
    /// This is the game's word for an engine.
    const PLAYER: &str;

    /// Plays a game that the engine `starter` begins. Each round calls this with 0 first.
    fn play(&mut self, round: u32, starter: usize) -> Result<(Self::Sample, End), Error>;

    /// Tells what an engine has used and done wrong so far.
    fn summary(&self, side: usize) -> String;

    /// Gives a line that the report adds about the different samples that were played out.
    fn variety(&self, _samples: usize) -> Option<String> {
        None
    }
}

pub struct Schedule {
    /// The number of games is rounded up to whole rounds.
    pub games: u32,
    /// In a paired match each engine begins one game of each round. Otherwise a round has one game.
    pub is_paired: bool,
    /// The match stops once a sequential test tells this lead in Elo from none.
    pub sprt: Option<u16>,
}

/// Plays the match, and gives its report.
pub fn run<C: Contest>(contest: &mut C, schedule: &Schedule, progress: Progress) -> Result<String, Error> {
    let per_round = 1 + u32::from(schedule.is_paired);
    let rounds = schedule.games.div_ceil(per_round);
    let (mut played_out, mut with_forfeits, mut has_forfeits) = (Tally::default(), Tally::default(), false);
    for round in 0..rounds {
        for starter in 0..per_round as usize {
            let (sample, end) = contest.play(round, starter)?;
            let half_points = match end {
                End::Won(winner) => 2 - 2 * winner,
                End::Drawn => 1,
                End::Forfeited(loser, _) => 2 * loser,
            };
            with_forfeits.add(sample.clone(), half_points);
            if let End::Forfeited(loser, cause) = end {
                progress(format_args!("the {} {} forfeits: {cause}", NAMES[loser], C::PLAYER));
                has_forfeits = true;
            } else {
                played_out.add(sample, half_points);
            }
        }
        let [played, planned] = [round + 1, rounds].map(|rounds| u64::from(rounds) * u64::from(per_round));
        progress(format_args!("{played}/{planned}: {played_out}"));
        if schedule.sprt.is_some_and(|elo| played_out.is_decided(elo)) {
            break;
        }
    }
    let mut report = vec![played_out.to_string()];
    report.extend(has_forfeits.then(|| format!("with forfeits as losses: {with_forfeits}")));
    report.extend([0, 1].map(|side| format!("{}: {}", NAMES[side], contest.summary(side))));
    report.extend(contest.variety(played_out.samples()));
    report.extend(schedule.sprt.map(|elo| played_out.verdict(elo)));
    Ok(report.join("\n"))
}
