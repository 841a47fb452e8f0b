//! What a lesson adds to a game: positions one after another, in which every reply is known.

use super::Gomoku;
use crate::course::{self, Exercise, Lesson};
use crate::point::Point;
use crate::refusal::Refusal;
use crate::settings::SetupError;
use arcade_core::text::text;
use arcade_core::{SettingError, Settings};
use serde_json::Value;
use std::rc::Rc;

/// Gives the first position of the lesson that the settings name. No name means the first lesson.
pub fn first_exercise(settings: &Settings) -> Result<Rc<Exercise>, SetupError> {
    course::LESSONS.text().and(course::WORDS.text())?;
    let (name, mut names) = (settings.text("lesson"), Vec::new());
    for lesson in &Lesson::all() {
        if let Some(exercise) = (name.is_empty() || lesson.name == name).then(|| lesson.exercise(1)).flatten() {
            return Ok(exercise);
        }
        names.push(lesson.name);
    }
    Err(SettingError::new("lesson", name, text!("accepts.choice").arg(names.join(", "))).into())
}

impl Gomoku {
    /// Gives the number of moves before a wrong one in a lesson. The computer plays both sides from there.
    pub fn mistake(&self) -> Option<usize> {
        self.exercise.as_ref()?.mistake(self.position.moves())
    }

    pub fn is_exercise_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_solved(self.position.moves()))
    }

    /// The study has every move of the player's, and one reply to each.
    pub(super) fn play_exercise(&mut self, point: Point) -> Result<(), Refusal> {
        let played = [self.position.moves(), &[point]].concat();
        self.position.check(point)?;
        self.exercise.as_ref().and_then(|exercise| exercise.lines.notes(&played)).ok_or(Refusal::NotNow)?;
        Ok(self.position.play(point)?)
    }

    pub(super) fn next_exercise(&mut self) -> Result<(), Refusal> {
        let solved = self.exercise.as_ref().filter(|_| self.is_exercise_solved());
        let next = solved.and_then(|solved| solved.lesson.exercise(solved.number + 1)).ok_or(Refusal::NotNow)?;
        for position in [&mut self.opening, &mut self.position] {
            position.clone_from(&next.position);
        }
        (self.device_seat, self.exercise) = (Some(next.position.to_move().seat()), Some(next));
        Ok(())
    }

    pub(super) fn add_lesson(&self, detail: &mut Value) {
        if let Some(exercise) = &self.exercise {
            detail["lesson"] = exercise.lesson.name.into();
            detail["exercise"] = exercise.number.into();
            detail["exercises"] = exercise.of.into();
            detail["exercise_goal"] = ["open", "solved", "failed"][self.verdict() as usize].into();
        }
    }
}
