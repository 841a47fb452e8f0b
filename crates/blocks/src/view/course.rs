//! The list of lessons, and the marks on the solved ones.

use super::Command;
use crate::Blocks;
use crate::lesson::Lesson;
use crate::setup::LESSON;
use arcade_core::Outcome;
use arcade_core::text::{Text, key, text};
use game_api::{Control, Course, GameCommand, Icon, Ladder, ListedLesson, Requests, Scene, Sheet, Storage};

fn current(scene: &Scene) -> Option<Lesson> {
    Blocks::of(scene.session).setup.lesson
}

fn course(storage: &dyn Storage) -> Course<'_> {
    let lessons = || {
        let chapter = |lesson: Lesson| text!("blocks.chapter.{}", lesson.chapter);
        let listed =
            |lesson: Lesson| ListedLesson { name: lesson.name, title: title(lesson), chapter: chapter(lesson) };
        Lesson::all().map(listed).collect()
    };
    Course { game: "blocks", lessons, storage }
}

pub fn mark_if_solved(scene: &Scene, out: &mut Requests) {
    let solved = current(scene).filter(|_| scene.session.outcome() == Some(Outcome::Achieved));
    out.extend(solved.and_then(|lesson| course(scene.storage).mark(lesson.name)));
}

/// Someone who comes back without naming a lesson wants the list, not the first one again.
pub fn opens_with_list(scene: &Scene) -> bool {
    let is_fresh = !scene.session.has_begun() && scene.settings.text(LESSON.name).is_empty();
    is_fresh && current(scene).is_some_and(|lesson| course(scene.storage).is_solved(lesson.name))
}

pub fn title(lesson: Lesson) -> Text {
    text!("blocks.lesson.{}", lesson.name)
}

pub fn hint(lesson: Lesson) -> Text {
    text!("blocks.lesson.{}.hint", lesson.name)
}

pub fn ladder(storage: &dyn Storage) -> Ladder {
    course(storage).ladder()
}

pub fn next(scene: &Scene) -> Option<Control> {
    course(scene.storage).next(current(scene)?.name)
}

pub fn list_button() -> Control {
    Command::Lessons.tool(key!("blocks.mode.lessons"), Icon::List)
}

pub fn sheet(scene: &Scene) -> Sheet {
    course(scene.storage).sheet(current(scene).map_or("", |lesson| lesson.name))
}
