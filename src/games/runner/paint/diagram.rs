//! A run as a figure. It has no positions or files, only records.

use super::Motion;
use crate::games::runner::{Runner, SPEC};
use crate::sim::{Rules, Session, Spec};
use crate::stage::{Illustrator, Portrait, Recording};
use crate::text::Text;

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
    Text::path(&["runner.figure", pose]).arg(run.score())
}
