//! A run can be a figure. Runner has no positions or files, only records.

use crate::adventure::{self, Adventure};
use crate::paint::{self, Motion};
use crate::{FLAT, Runner, SPEC};
use arcade_core::text::{Text, text};
use arcade_core::{Rules, Session, Settings, Spec};
use game_api::{Illustrator, Portrait, Recording};

pub static ILLUSTRATOR: Illustrator = Illustrator {
    spec: Spec { buttons: &[], ..SPEC },
    parameters: &[],
    position: |_, _| Ok(None),
    record: |timeline, settings| {
        let portrait = portrait(&settings);
        Recording::boxed(timeline, settings, portrait)
    },
    read: |_| None,
};

pub fn portrait(settings: &Settings) -> Portrait {
    if FLAT.contains(&settings.mode.name) { ON_THE_FLAT } else { ADVENTURE }
}

const ADVENTURE: Portrait = Portrait {
    size: (560.0, 300.0),
    paint: |subject, picture| adventure::paint::paint(subject, &adventure::paint::Motion::default(), picture),
    describe: |session| {
        let Adventure { hero, mishap, tally, .. } = session.state();
        in_words(mishap.is_some(), !hero.is_grounded(), hero.is_ducking(), tally.score)
    },
};

const ON_THE_FLAT: Portrait = Portrait {
    size: (600.0, 240.0),
    paint: |subject, picture| paint::paint(subject, Motion::default(), picture),
    describe,
};

fn describe(session: &Session) -> Text {
    let run: &Runner = session.state();
    in_words(run.crashed, run.player.is_airborne(), run.player.is_ducking(), run.score())
}

fn in_words(has_crashed: bool, is_airborne: bool, is_ducking: bool, score: u32) -> Text {
    let pose = match (has_crashed, is_airborne, is_ducking) {
        (true, ..) => "crashed",
        (_, true, _) => "jumping",
        (.., true) => "ducking",
        _ => "running",
    };
    text!("runner.figure.{}", pose).arg(score)
}
