//! What the course proposes and what it deals, and where the proposals as they came would have been certain death.

use super::attempt::{LEAD_TICKS, Track};
use crate::Runner;
use crate::obstacle::Obstacle;

/// A trace covers this many ticks.
pub const TICKS: u32 = 150 * 60;
/// The last obstacle has crossed the field this many ticks later, at any speed.
const CROSSING_TICKS: u32 = 400;
/// A proposal is judged with up to this many before it.
const MOST_EARLIER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The obstacle enters the field at this tick.
    pub tick: u32,
    pub obstacle: Obstacle,
    /// It differs from the obstacle where the course held it back, or made it smaller.
    pub proposal: Obstacle,
    /// No play survives the proposals from the one of this index up to this one.
    pub deadly_from: Option<usize>,
}

pub struct CourseTrace {
    pub track: Track,
    pub deals: Vec<Deal>,
}

impl CourseTrace {
    /// `run` is at its start.
    pub fn new(run: Runner) -> Self {
        let (mut course, mut proposal) = (run.course.clone(), None);
        let mut trace = Self { track: Track::new(run, TICKS + CROSSING_TICKS), deals: Vec::new() };
        for tick in 1..=TICKS {
            let distance = trace.track.distances[tick as usize];
            proposal = proposal.or(course.due(distance));
            course.advance(&trace.track.run.tuning, tick, distance);
            if let Some(&obstacle) = course.obstacles.last().filter(|_| course.dealt as usize > trace.deals.len()) {
                trace.deals.push(Deal {
                    tick,
                    obstacle,
                    proposal: proposal.take().unwrap_or(obstacle),
                    deadly_from: None,
                });
            }
        }
        for index in 0..trace.deals.len() {
            trace.deals[index].deadly_from = trace.deadly_from(index);
        }
        trace
    }

    /// Gives these proposals with the gaps that were proposed, from where the first was dealt.
    pub fn as_proposed(&self, first: usize, last: usize) -> Vec<Obstacle> {
        let mut obstacles = vec![Obstacle { x: self.deals[first].obstacle.x, ..self.deals[first].proposal }];
        for pair in self.deals[first..=last].windows(2) {
            let (gap, before) = (pair[1].proposal.x - pair[0].obstacle.end(), obstacles[obstacles.len() - 1]);
            obstacles.push(Obstacle { x: before.end() + gap, ..pair[1].proposal });
        }
        obstacles
    }

    /// Gives the start of the shortest row of proposals that ends in this one and that nothing survives.
    fn deadly_from(&self, last: usize) -> Option<usize> {
        let ticks_after = |index: usize| {
            self.track.tick_at(self.deals[index + 1].proposal.x) - self.track.tick_at(self.deals[index].obstacle.end())
        };
        // A row starts after the last death, and after any gap that leaves time to land.
        let is_linked = |index: &usize| self.deals[*index].deadly_from.is_none() && ticks_after(*index) < LEAD_TICKS;
        let earliest = (0..last).rev().take(MOST_EARLIER).take_while(is_linked).last().unwrap_or(last);
        let is_deadly = |first: &usize| {
            let obstacles = self.as_proposed(*first, last);
            !self.track.is_plainly_passable(&obstacles) && self.track.attempt(&obstacles).survives == Some(false)
        };
        Some(earliest).filter(is_deadly).map(|_| (earliest + 1..=last).rev().find(is_deadly).unwrap_or(earliest))
    }
}
