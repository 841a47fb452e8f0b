//! The ways through a study, and the words for where its cursor stands.

use super::StudyCommand;
use crate::{Control, GameCommand, Icon, Request};
use arcade_core::Step;
use arcade_core::study::{Change, Path, Playable, Review, Viewer};
use arcade_core::text::{Text, key, text};

/// Gives the step of a line that `command` leads to, unless that is the one shown or the command leads nowhere.
pub fn step_to(command: StudyCommand, value: &str, step: Step) -> Option<u32> {
    let to = match command {
        StudyCommand::Back => i64::from(step.at) - 1,
        StudyCommand::Forward => i64::from(step.at) + 1,
        StudyCommand::First => 0,
        StudyCommand::Last => step.last.into(),
        StudyCommand::Seek | StudyCommand::Go => value.parse().ok()?,
        _ => return None,
    };
    Some(step.nearest(to)).filter(|&to| to != step.at)
}

/// Gives the node that `command` leads to in a review. First, Last and Seek go to the main line.
pub fn destination<P: Playable>(command: StudyCommand, value: &str, review: &Review<P>) -> Option<Path> {
    let (study, main) = (review.study(), review.length());
    let to = match (command, value.split_once(' ')) {
        (StudyCommand::Forward, _) => review.next()?,
        (StudyCommand::First, _) => Path::ROOT,
        (StudyCommand::Last, _) => study.main_path(main),
        (StudyCommand::Seek, _) => study.main_path(main.min(value.parse().ok()?)),
        (StudyCommand::Go, Some((depth, branch))) => {
            *study.children(review.along(depth.parse().ok()?)).get(branch.parse::<usize>().ok()?)?
        }
        _ => review.along(step_to(command, value, review.step())? as usize),
    };
    Some(to).filter(|&to| to != review.cursor)
}

/// Asks to go to this step of the cursor's line, for `Controller::seek`.
pub fn along<Step: Clone>(to: u32, viewer: &Viewer<Step>) -> Option<Request> {
    (to as usize != viewer.cursor.depth()).then(|| Request::Revise(Change::Go(viewer.along(to as usize))))
}

pub fn steppers(step: Step) -> [Control; 2] {
    [
        StudyCommand::Back.tool(key!("study.back"), Icon::Left).enabled(step.at > step.first),
        StudyCommand::Forward.tool(key!("study.forward"), Icon::Right).enabled(step.at < step.last),
    ]
}

/// In a review, Forward also leads from the end of a variation back to the game.
pub fn review_steppers<P: Playable>(review: &Review<P>) -> [Control; 2] {
    let [back, forward] = steppers(review.step());
    [back, forward.enabled(review.next().is_some())]
}

/// Says where the cursor stands, and whose line that is.
pub fn place<P: Playable>(review: &Review<P>) -> Text {
    match (review.main_step(), review.readers_from()) {
        (Some(steps), _) => text!("study.step").arg(steps).arg(review.length()),
        (None, Some(steps)) => text!("study.readers_line").arg(steps),
        (None, None) => text!("study.aside").arg(review.shared_steps()),
    }
}

pub fn slider<P: Playable>(review: &Review<P>) -> Option<Control> {
    let (at, last) = (review.shared_steps() as u32, review.length() as u32);
    (last > 0).then(|| Control::slider(StudyCommand::Seek.sent(), text!("study.go_to"), at, last).about(place(review)))
}
