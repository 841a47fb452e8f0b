//! A run can be a figure. Runner has no positions or files, only records.

use super::Motion;
use crate::{Runner, SPEC};
use arcade_core::text::{Text, text};
use arcade_core::{Rules, Session, Spec};
use game_api::{Illustrator, Portrait, Recording};

pub static ILLUSTRATOR: Illustrator = Illustrator {
    spec: Spec { buttons: &[], ..SPEC },
    parameters: &[],
    position: |_, _| Ok(None),
    record: |timeline, settings| Recording::boxed(timeline, settings, PORTRAIT),
    read: |_| None,
};

const PORTRAIT: Portrait = Portrait {
    size: (600.0, 240.0),
    paint: |subject, picture| super::paint(subject, Motion::default(), picture),
    describe,
};

fn describe(session: &Session) -> Text {
    let run: &Runner = session.state();
    let pose = match &run.player {
        _ if run.crashed => "crashed",
        player if player.is_airborne() => "jumping",
        player if player.is_ducking() => "ducking",
        _ => "running",
    };
    text!("runner.figure.{}", pose).arg(run.score())
}
