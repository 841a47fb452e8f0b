//! The course on screen: its words, its tools and the way on.

use super::{Command, may_move, state};
use crate::action::Move;
use crate::course::{Exercise, Lesson, wordings};
use arcade_core::text::{Text, key, text};
use game_api::{Control, Course, GameCommand, Icon, ListedLesson, Request, Scene, Storage};

/// The words file has every language, and a language file names its own column.
pub fn words(key: &str) -> Text {
    wordings(key).into_iter().fold(text!("gomoku.course.column"), Text::arg)
}

pub fn course(storage: &dyn Storage) -> Course<'_> {
    let lessons = || {
        let chapter = |lesson: Lesson| words(&["chapter.", lesson.chapter].concat());
        let listed =
            |lesson: Lesson| ListedLesson { name: lesson.name, title: words(lesson.name), chapter: chapter(lesson) };
        Lesson::all().into_iter().map(listed).collect()
    };
    Course { game: "gomoku", lessons, storage }
}

pub fn mark_if_solved(scene: &Scene) -> Option<Request> {
    let exercise = state(scene).exercise.as_ref().filter(|_| scene.session.is_over())?;
    course(scene.storage).mark(exercise.lesson.name)
}

/// Someone who comes back without naming a lesson wants the list, not the first one again.
pub fn opens_with_list(scene: &Scene) -> bool {
    let is_solved = |exercise: &Exercise| course(scene.storage).is_solved(exercise.lesson.name);
    state(scene).exercise.as_deref().is_some_and(is_solved) && scene.settings.text("lesson").is_empty()
}

/// Gives what a press on the board does once a move has had its answer: it tries again, or goes to the next position.
pub fn onward(scene: &Scene) -> Option<Request> {
    state(scene).exercise.as_ref().filter(|_| scene.session.rules().to_move().is_none() && !scene.session.is_over())?;
    Some(Request::Act(if state(scene).mistake().is_some() { Move::Undo } else { Move::Next }.action()))
}

pub fn status(exercise: &Exercise, scene: &Scene) -> Text {
    let (state, game) = (state(scene), &state(scene).position);
    let standing = match state.mistake() {
        Some(_) => words("task.again"),
        None if state.is_exercise_solved() => text!("gomoku.puzzle.solved_line"),
        None => {
            let task = if *game == state.opening { exercise.task } else { "task.more" };
            text!("gomoku.course.task").with(state.opening.to_move().text()).with(words(task))
        }
    };
    text!("gomoku.course.status").with(words(exercise.lesson.name)).arg(exercise.number).arg(exercise.of).and(standing)
}

pub fn tools(exercise: &Exercise, scene: &Scene) -> Vec<Control> {
    let onward = match state(scene).mistake() {
        _ if scene.session.is_over() => course(scene.storage).next(exercise.lesson.name),
        Some(_) => Some(Command::Undo.tool(key!("seat.retry"), Icon::Undo).primary()),
        None if !state(scene).is_exercise_solved() => {
            Some(Command::Hint.tool(key!("gomoku.button.hint"), Icon::Hint).enabled(may_move(scene)))
        }
        None => Some(Command::Next.tool(key!("gomoku.course.onward"), Icon::Right).primary()),
    };
    onward.into_iter().chain([list_button()]).collect()
}

pub fn list_button() -> Control {
    Command::Lessons.tool(key!("gomoku.mode.lessons"), Icon::Star)
}
