//! Seeking in a replay.

use arcade_core::text::Text;
use arcade_core::*;
use std::cell::Cell;

thread_local!(static TICKS_RUN: Cell<u32> = const { Cell::new(0) });

/// Adds up its actions, and counts the ticks that all its copies run.
#[derive(Clone)]
struct Sum(u32);

impl Rules for Sum {
    type Event = ();
    type Refusal = Text;

    fn act(&mut self, Action(code): Action, _: &mut Vec<()>) -> Result<(), Text> {
        self.0 += code;
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<()>) {
        TICKS_RUN.set(TICKS_RUN.get() + 1);
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn score(&self) -> u32 {
        self.0
    }

    fn digest(&self, digest: &mut Digest) {
        digest.number(self.0);
    }

    fn detail(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
}

const fn mode(name: &'static str, pace: Pace) -> Mode {
    Mode { name, pace, ranking: Ranking::Unranked, seeded: false, opponent: None }
}

static SPEC: Spec = Spec {
    name: "sum",
    modes: &[mode("live", Pace::Live), mode("patient", Pace::Patient)],
    featured: 0,
    settings: &[],
    data: &[],
    buttons: &[],
    rules: &[|_, _| Ok(boxed(Sum(0)))],
};

/// A game of `ticks` with an action before every tenth.
fn timeline(mode: &'static Mode, ticks: u32) -> Timeline {
    let mut session = Session::new(Settings::defaults(&SPEC, mode), 0).unwrap();
    for tick in 0..ticks {
        if tick % 10 == 0 {
            session.act(Action(1)).unwrap();
        }
        session.step();
    }
    Timeline::new(&SPEC, session.record()).unwrap()
}

#[test]
fn every_step_is_reached_in_any_order() {
    let [live, patient] = [0, 1].map(|index| timeline(&SPEC.modes[index], 1000));
    for step in (0..=100).rev() {
        let (timed, counted) = (live.at(step * 7), patient.at(step));
        assert_eq!((timed.session().tick(), timed.session().rules().score()), (step * 7, (step * 7).div_ceil(10)));
        assert_eq!(counted.session().rules().score(), step);
    }
}

#[test]
fn a_step_back_in_the_longest_replay_runs_a_small_part_of_it() {
    let timeline = timeline(&SPEC.modes[0], record::MAX_TICKS);
    for step in [record::MAX_TICKS - 1, record::MAX_TICKS / 2, 27_000] {
        TICKS_RUN.set(0);
        assert_eq!(timeline.at(step).session().tick(), step);
        assert!(TICKS_RUN.get() <= record::MAX_TICKS / 48, "{}", TICKS_RUN.get());
    }
}

#[test]
fn a_long_pause_is_passed_at_once_exactly_as_tick_by_tick() {
    use arcade_core::{Action, Random, Settings};
    use blocks::GAME;
    for seed in 0..60 {
        let mut random = Random::new(seed, 0);
        let timing = [("delay", "7"), ("repeat", ["0", "1", "5"][seed as usize % 3]), ("mode", "practice")];
        let settings = Settings::parse(&GAME.spec, &timing.map(|(name, value)| (name.into(), value.into()))).unwrap();
        let mut session = Session::new(settings, seed).unwrap();
        for _ in 0..60 {
            let _ = session.act(Action(random.below(15)));
            (0..[0, 1, 3, 200][random.below(4) as usize]).for_each(|_| _ = session.step());
            assert_eq!(Session::replay(&GAME.spec, session.record()).map(|again| again.digest()), Ok(session.digest()));
        }
    }
}
