//! The audit checks that a course can be run. It knows nothing of how gaps are chosen: it tries each move at each tick
//! in the real rules, and sees which survive.

use super::obstacle::{Kind, Obstacle};
use super::tuning::{PLAYER_X, Tuning};
use super::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};
use arcade_core::{Action, Record, RecordError, Rules, Session, SettingError, Settings, StartError};

/// A course goes on for this long at its top speed, and may take up to `LONGEST_RAMP` to reach it.
const TICKS_AT_TOP: u32 = 30 * 60;
const LONGEST_RAMP: u32 = 20 * 60 * 60;

#[derive(Debug, thiserror::Error)]
pub enum AuditError {
    #[error("at tick {tick} nothing passes the {} with a window of {window} ticks", kind.name())]
    Impassable { tick: u32, kind: Kind, window: u32 },
    #[error("the solution fails in replay at tick {tick}")]
    FailsInReplay { tick: u32 },
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Run,
    Duck,
    Jump,
}

impl Answer {
    /// Gives the press and its release.
    fn actions(self) -> Option<[Action; 2]> {
        match self {
            Self::Run => None,
            Self::Duck => Some([DUCK, STOP_DUCK]),
            Self::Jump => Some([JUMP, STOP_JUMP]),
        }
    }
}

/// A `Pass` says how to pass one obstacle.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub obstacle: Obstacle,
    pub answer: Answer,
    /// The answer first works at the tick `from`, and then does for `window` ticks running.
    pub from: u32,
    pub window: u32,
}

/// Findings count what the audited courses held.
#[derive(Debug, Default)]
pub struct Findings {
    pub courses: u32,
    /// `tiers` counts obstacles in the easy, normal and hard tier.
    pub tiers: [u32; 3],
    pub birds: u32,
    pub clusters: u32,
    pub ducks: u32,
    pub least_window: Option<u32>,
}

impl Findings {
    /// Solves the course of `seed` with `window` ticks of choice at every obstacle, and replays the solution.
    pub fn audit(&mut self, settings: &Settings, seed: u64, window: u32) -> Result<(), AuditError> {
        let tuning = Tuning::new(settings)?;
        let ramp = (tuning.max_speed - tuning.min_speed).checked_div(tuning.acceleration).unwrap_or(0) as u32;
        let passes = solve(
            Session::new(settings.clone(), seed)?.state::<Runner>().clone(),
            ramp.min(LONGEST_RAMP) + TICKS_AT_TOP,
            window,
        )?;
        // The player is always early, always late, or swings between the two in either way.
        for delays in [[0, 0], [window - 1; 2], [0, window - 1], [window - 1, 0]] {
            let record = Record::decode(&perform(settings, seed, &passes, delays)?.record().encode())?;
            Session::replay(settings.spec, record)?;
        }
        self.courses += 1;
        for pass in passes {
            self.tiers[usize::from(tuning.tier_number(pass.from))] += 1;
            self.birds += u32::from(pass.obstacle.kind == Kind::Bird);
            self.clusters += u32::from(pass.obstacle.count > 1);
            self.ducks += u32::from(pass.answer == Answer::Duck);
            self.least_window = Some(self.least_window.map_or(pass.window, |least| least.min(pass.window)));
        }
        Ok(())
    }
}

/// Gives a pass for each obstacle that appears within `ticks`. Each is sought only once the obstacle is in sight, and
/// after the one before was taken at the last of its `window` ticks.
pub fn solve(mut run: Runner, ticks: u32, window: u32) -> Result<Vec<Pass>, AuditError> {
    let mut passes = Vec::new();
    while run.ticks < ticks {
        let Some(obstacle) = run.ahead().find(|obstacle| !is_behind(&run, *obstacle)) else {
            run.tick(&mut Vec::new());
            continue;
        };
        let mut answers = [Answer::Run, Answer::Duck, Answer::Jump].into_iter();
        let found = answers.find_map(|answer| search(run.clone(), obstacle, answer, window));
        let (pass, after) = found.ok_or(AuditError::Impassable { tick: run.ticks, kind: obstacle.kind, window })?;
        passes.push(pass);
        run = after;
    }
    Ok(passes)
}

fn is_behind(run: &Runner, obstacle: Obstacle) -> bool {
    obstacle.end() <= run.scrolled() + PLAYER_X
}

/// Gives the earliest stretch of at least `window` ticks in which `answer` works, and the run after its `window`th.
fn search(mut run: Runner, obstacle: Obstacle, answer: Answer, window: u32) -> Option<(Pass, Runner)> {
    let (mut pass, mut after) = (Pass { obstacle, answer, from: run.ticks, window: 0 }, None);
    while !run.crashed && !is_behind(&run, obstacle) {
        match attempt(run.clone(), obstacle, answer) {
            Some(end) => {
                pass.window += 1;
                if pass.window == window {
                    after = Some(end);
                }
            }
            // Running or ducking that fails from the start cannot work later.
            None if after.is_some() || answer != Answer::Jump => break,
            None => (pass.from, pass.window) = (run.ticks + 1, 0),
        }
        run.tick(&mut Vec::new());
    }
    Some((pass, after?))
}

/// Gives the run on the ground beyond `obstacle`, if `answer` gets it there from now.
fn attempt(mut run: Runner, obstacle: Obstacle, answer: Answer) -> Option<Runner> {
    if let Some([press, _]) = answer.actions() {
        run.act(press, &mut Vec::new()).ok()?;
    }
    while !run.crashed && is_under_way(&run, obstacle, answer) {
        run.tick(&mut Vec::new());
    }
    // Classic has no release, and refuses it.
    let _ = answer.actions().map(|[_, release]| run.act(release, &mut Vec::new()));
    (!run.crashed && is_behind(&run, obstacle)).then_some(run)
}

fn is_under_way(run: &Runner, obstacle: Obstacle, answer: Answer) -> bool {
    if answer == Answer::Jump { run.player.is_airborne() } else { !is_behind(run, obstacle) }
}

/// Plays `passes` in a new session, late by each of `delays` in turn.
pub fn perform(settings: &Settings, seed: u64, passes: &[Pass], delays: [u32; 2]) -> Result<Session, AuditError> {
    let mut session = Session::new(settings.clone(), seed)?;
    for (pass, delay) in passes.iter().zip(delays.into_iter().cycle()) {
        while session.tick() < pass.from + delay && session.step() {}
        let _ = pass.answer.actions().map(|[press, _]| session.act(press));
        while is_under_way(session.state(), pass.obstacle, pass.answer) && session.step() {}
        let _ = pass.answer.actions().map(|[_, release]| session.act(release));
        if session.is_over() || !is_behind(session.state(), pass.obstacle) {
            return Err(AuditError::FailsInReplay { tick: session.tick() });
        }
    }
    Ok(session)
}
