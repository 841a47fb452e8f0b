//! The list of lessons, and the marks on the solved ones.

use super::Command;
use crate::Blocks;
use crate::lesson::Lesson;
use crate::setup::LESSON;
use arcade_core::Outcome;
use arcade_core::text::{Text, key, text};
use game_api::{Arrangement, Control, GameCommand, Icon, Ladder, Request, Requests, Rung, Scene, Sheet, Storage};

/// The value holds names, parted by spaces.
const SOLVED_KEY: &str = "blocks:solved";

fn current(scene: &Scene) -> Option<Lesson> {
    Blocks::of(scene.session).setup.lesson
}

fn is_solved(lesson: Lesson, storage: &dyn Storage) -> bool {
    storage.get(SOLVED_KEY).unwrap_or_default().split(' ').any(|name| name == lesson.name)
}

pub fn mark_if_solved(scene: &Scene, out: &mut Requests) {
    let is_met = scene.session.outcome() == Some(Outcome::Achieved);
    if let Some(lesson) = current(scene).filter(|lesson| is_met && !is_solved(*lesson, scene.storage)) {
        let before = scene.storage.get(SOLVED_KEY).unwrap_or_default();
        out.push(Request::Store { key: SOLVED_KEY.into(), value: Some([lesson.name, " ", &before].concat()) });
    }
}

/// Someone who comes back without naming a lesson wants the list, not the first one again.
pub fn opens_with_list(scene: &Scene) -> bool {
    let is_fresh = !scene.session.has_begun() && scene.settings.text(LESSON.name).is_empty();
    is_fresh && current(scene).is_some_and(|lesson| is_solved(lesson, scene.storage))
}

pub fn title(lesson: Lesson) -> Text {
    text!("blocks.lesson.{}", lesson.name)
}

pub fn hint(lesson: Lesson) -> Text {
    text!("blocks.lesson.{}.hint", lesson.name)
}

fn link(lesson: Lesson) -> String {
    ["?game=blocks&mode=lessons&lesson=", lesson.name].concat()
}

fn opener(lesson: Lesson, label: Text) -> Control {
    Control::button(game_api::Command::Open { link: link(lesson) }, label)
}

pub fn ladder(storage: &dyn Storage) -> Ladder {
    let rung = |lesson| Rung { label: title(lesson), link: link(lesson), is_done: is_solved(lesson, storage) };
    Ladder { mode: "lessons", rungs: Lesson::all().map(rung).collect() }
}

/// The button to the next unsolved lesson, going round to the start if need be.
pub fn next(scene: &Scene) -> Option<Control> {
    let here = current(scene)?;
    let later = Lesson::all().chain(Lesson::all()).skip_while(|lesson| *lesson != here).skip(1);
    let next = later.take_while(|lesson| *lesson != here).find(|lesson| !is_solved(*lesson, scene.storage))?;
    Some(opener(next, text!("blocks.course.next")).icon(Icon::Right).primary())
}

pub fn list_button() -> Control {
    Command::Lessons.tool(key!("blocks.mode.lessons"), Icon::List)
}

pub fn sheet(scene: &Scene) -> Sheet {
    let all: Vec<Lesson> = Lesson::all().collect();
    let solved = all.iter().filter(|lesson| is_solved(**lesson, scene.storage)).count();
    let mut controls = vec![Control::paragraph(text!("blocks.course.count").arg(solved).arg(all.len()))];
    controls.extend(next(scene));
    for chapter in all.chunk_by(|one, other| one.chapter == other.chapter) {
        let entry = |&lesson: &Lesson| {
            let key =
                if is_solved(lesson, scene.storage) { key!("blocks.course.done") } else { key!("blocks.course.open") };
            opener(lesson, Text::key(key).with(title(lesson))).current(Some(lesson) == current(scene))
        };
        controls.push(Control::heading(text!("blocks.chapter.{}", chapter[0].chapter)));
        controls.push(Control::group(Arrangement::Grid, chapter.iter().map(entry).collect()));
    }
    Sheet { title: text!("blocks.mode.lessons"), controls }
}
