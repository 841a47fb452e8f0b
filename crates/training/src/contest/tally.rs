//! A tally is the first engine's score. The two games of an opening or a deal are one sample, as their results are not
//! independent.

use std::collections::BTreeMap;
use std::fmt;

/// A sequential test stops at this log-likelihood ratio, which is wrong one time in twenty either way.
const SPRT_BOUND: f64 = 2.944;

#[derive(Default)]
pub struct Tally<Sample> {
    /// The losses, draws and wins are counted in this order.
    games: [u32; 3],
    /// Each sample has its half points and its games.
    samples: BTreeMap<Sample, [usize; 2]>,
}

impl<Sample: Ord> Tally<Sample> {
    pub fn add(&mut self, sample: Sample, half_points: usize) {
        self.games[half_points] += 1;
        let [points, games] = self.samples.entry(sample).or_default();
        (*points, *games) = (*points + half_points, *games + 1);
    }

    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    fn scores(&self) -> impl Iterator<Item = f64> {
        self.samples.values().map(|&[half_points, games]| half_points as f64 / (2 * games) as f64)
    }

    fn mean(&self) -> f64 {
        self.scores().sum::<f64>() / self.samples.len() as f64
    }

    /// Gives the variance of the mean. An extra win and loss keep a short or one-sided match from looking certain.
    fn variance(&self) -> f64 {
        let (mean, count) = (self.mean(), self.samples.len() as f64);
        self.scores().chain([0.0, 1.0]).map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count + 1.0) / count
    }

    /// Gives the evidence that the first engine is `elo` stronger rather than equal.
    fn log_likelihood_ratio(&self, elo: f64) -> f64 {
        if self.samples.is_empty() {
            return 0.0;
        }
        let stronger = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        (stronger - 0.5) * (2.0 * self.mean() - 0.5 - stronger) / (2.0 * self.variance())
    }

    /// Tells whether a sequential test for a lead of `elo` can stop.
    pub fn is_decided(&self, elo: u16) -> bool {
        self.log_likelihood_ratio(elo.into()).abs() >= SPRT_BOUND
    }

    /// Gives the result of that test, as a line of the report.
    pub fn verdict(&self, elo: u16) -> String {
        let ratio = self.log_likelihood_ratio(elo.into());
        let verdict = match (self.is_decided(elo), ratio > 0.0) {
            (false, _) => "undecided",
            (true, true) => "stronger",
            (true, false) => "no stronger",
        };
        format!("sequential test: {verdict} (log-likelihood ratio {ratio:.2}, bounds ± {SPRT_BOUND})")
    }
}

impl<Sample: Ord> fmt::Display for Tally<Sample> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.samples.is_empty() {
            return write!(f, "no game was played out");
        }
        let ([losses, draws, wins], mean) = (self.games, self.mean());
        let error = 1.96 * self.variance().sqrt();
        write!(f, "{wins} won, {losses} lost, {draws} drawn: {:.1} % ± {:.1}", 100.0 * mean, 100.0 * error)?;
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        if elo.is_finite() { write!(f, ", {elo:+.0} Elo") } else { Ok(()) }
    }
}
