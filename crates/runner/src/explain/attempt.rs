//! A search through the real rules for any way past a few obstacles.

use crate::course::opening;
use crate::obstacle::{Kind, Obstacle};
use crate::player::Player;
use crate::tuning::{PLAYER_X, pixels};
use crate::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};
use arcade_core::Rules;
use std::collections::BTreeSet;

/// No jump lasts this long, so nothing that a player did earlier matters.
pub const LEAD_TICKS: usize = 50;
/// A search that has seen this many states gives up, and proves nothing.
const MOST_STATES: usize = 8000;

pub struct Attempt {
    /// This is `None` if there were too many ways to try.
    pub survives: Option<bool>,
    /// The way that comes furthest has the player in these states, one for each tick from `start`.
    pub path: Vec<Player>,
    pub start: usize,
}

/// A track is the ground that a run covers, with nothing on it yet.
pub struct Track {
    pub run: Runner,
    /// The world has moved this many fine units after each tick.
    pub distances: Vec<i64>,
}

impl Track {
    /// `run` is at its start.
    pub fn new(run: Runner, ticks: u32) -> Self {
        let mut distances = vec![0];
        for tick in 0..ticks {
            distances.push(distances[tick as usize] + i64::from(run.tuning.speed(tick)));
        }
        Self { run, distances }
    }

    /// Gives the last tick at which the runner's tail has not passed this place of the course.
    pub fn tick_at(&self, x: i32) -> usize {
        self.distances.partition_point(|distance| pixels(*distance) + PLAYER_X <= x).saturating_sub(1)
    }

    /// Gives where on the course the runner's tail is after this tick.
    pub fn place_at(&self, tick: usize) -> i32 {
        pixels(self.distances[tick]) + PLAYER_X
    }

    /// Returns whether whole jumps, each as early as it can be, keep even the rectangles apart. That spares most searches.
    pub fn is_plainly_passable(&self, obstacles: &[Obstacle]) -> bool {
        let mut free_at = 0;
        obstacles.iter().all(|obstacle| {
            let now = self.tick_at(obstacle.x).saturating_sub(LEAD_TICKS);
            let opening = opening(*obstacle, &self.run.tuning, now as u32, self.distances[now]);
            let start = opening.first.max(free_at);
            free_at = opening.passed.max(start + opening.busy);
            start <= opening.last
        })
    }

    /// Tries every button at every tick, from a runner on the ground. Dives multiply the ways, so they come last.
    pub fn attempt(&self, obstacles: &[Obstacle]) -> Attempt {
        let plain = self.search(obstacles, |_, player| !player.is_airborne());
        // Coming down sooner helps only to jump again, or to get under a bird.
        let can_dive = self.run.tuning.endless && (obstacles.len() > 1 || obstacles[0].kind == Kind::Bird);
        if plain.survives == Some(true) || !can_dive {
            return plain;
        }
        let has_cleared = |x: i32| obstacles.iter().any(|obstacle| (obstacle.x..obstacle.end() + 40).contains(&x));
        let timely =
            self.search(obstacles, |x, player| !player.is_airborne() || (has_cleared(x) && !player.holds_duck));
        if timely.survives == Some(true) { timely } else { self.search(obstacles, |_, _| true) }
    }

    /// `may_use_duck` says where on the course, and in which state, that button may go down or up.
    fn search(&self, obstacles: &[Obstacle], may_use_duck: impl Fn(i32, &Player) -> bool) -> Attempt {
        let start = self.tick_at(obstacles[0].x).saturating_sub(LEAD_TICKS);
        let end = self.tick_at(obstacles[obstacles.len() - 1].end()) + 1;
        let mut run = self.run.clone();
        run.course.obstacles = obstacles.into();
        let mut attempt = Attempt { survives: Some(false), path: Vec::new(), start };
        let (mut seen, mut open, mut path, mut events) =
            (BTreeSet::new(), vec![(start, Player::default())], Vec::new(), Vec::new());
        while let Some((tick, player)) = open.pop() {
            path.truncate(tick - start);
            path.push(player);
            if path.len() > attempt.path.len() {
                attempt.path.clone_from(&path);
            }
            if tick == end || seen.len() == MOST_STATES {
                return Attempt { survives: (tick == end).then_some(true), ..attempt };
            }
            if !seen.insert((tick, player)) {
                continue;
            }
            let ducks = may_use_duck(self.place_at(tick), &player);
            let presses = [
                (DUCK, ducks),
                (STOP_DUCK, ducks),
                (STOP_JUMP, true),
                (JUMP, !player.is_airborne() && !player.holds_duck),
            ];
            for (action, _) in presses.into_iter().filter(|(_, is_tried)| *is_tried) {
                run.player = player;
                if run.act(action, &mut events).is_ok() {
                    run.player.jumps = 0;
                    open.push((tick, run.player));
                }
            }
            (run.player, run.ticks, run.distance, run.crashed) = (player, tick as u32, self.distances[tick], false);
            run.move_on(&mut events);
            open.extend((!run.crashed).then_some((tick + 1, run.player)));
            events.clear();
        }
        attempt
    }
}
