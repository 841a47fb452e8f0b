//! The course. `docs/gomoku-lessons.md` describes its two files.
//!
//! Promise: a record holds only a lesson's name and the moves, so a released lesson's positions and answers never change.

use super::board::Rule;
use super::notation::{Transcript, USUAL_SIZE};
use super::point::Point;
use super::position::Position;
use arcade_core::study::{self, Annotation, Mark, Notes, Path, Study, Symbol};
use arcade_core::{DataFile, Goal, Settings, data_file};
use std::rc::Rc;

pub static LESSONS: DataFile = data_file!("gomoku", "lessons", is_needed);
pub static WORDS: DataFile = data_file!("gomoku", "lesson-words", is_needed);

fn is_needed(given: &[(String, String)]) -> bool {
    Settings::given(given, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("lessons"))
}

/// Gives the parts of `text` between separators. Every list here is made this way, so that a page links the code once.
fn parts(text: &'static str, separator: char) -> Vec<&'static str> {
    let mut parts = Vec::new();
    text.split(separator).for_each(|part| parts.push(part.trim_ascii()));
    parts
}

/// Gives the wording of `key` in each language, English first.
pub fn wordings(key: &str) -> Vec<&'static str> {
    let is_wanted = |line: &&str| line.starts_with(key) && line.as_bytes().get(key.len()) == Some(&b'|');
    let line = parts(WORDS.text().unwrap_or_default(), '\n').into_iter().find(is_wanted);
    parts(line.unwrap_or_default(), '|').split_off(1)
}

/// Gives the fields of the first line of `text`.
fn fields(text: &'static str) -> [&'static str; 4] {
    let mut fields = parts(parts(text, '\n')[0], ',');
    fields.resize(4, "");
    [fields[0], fields[1], fields[2], fields[3]]
}

#[derive(Clone, Copy)]
pub struct Lesson {
    pub chapter: &'static str,
    pub name: &'static str,
    rule: &'static str,
    text: &'static str,
}

impl Lesson {
    /// Gives none until the file has come.
    pub fn all() -> Vec<Self> {
        let mut lessons = Vec::new();
        for &text in &parts(LESSONS.text().unwrap_or_default(), '#')[1..] {
            let [chapter, name, rule, _] = fields(text);
            lessons.push(Self { chapter, name, rule, text });
        }
        lessons
    }

    /// Gives the position with this number, from 1.
    pub fn exercise(self, number: usize) -> Option<Rc<Exercise>> {
        let exercises = parts(self.text, '=');
        let text = *exercises.get(number)?;
        let [moves, marked, task, _] = fields(text);
        let mut transcript = Transcript { size: USUAL_SIZE, ..Transcript::default() };
        let start = follow(&mut transcript.study, Path::ROOT, moves)?;
        let (position, mut study) = (transcript.play(Rule::parse(self.rule)?).ok()?, transcript.study);
        let notes = study.notes_mut(start);
        notes.comment = format!("{}.{number}", self.name);
        for &Point { column, row } in &Point::parse_run(marked)? {
            notes.marks.push(Mark { column, row, symbol: Symbol::Triangle });
        }
        for line in &parts(text, '\n')[1..] {
            add_branch(line, start, &position, &mut study)?;
        }
        let lines = study::Lesson { study: Rc::new(study), start };
        Some(Rc::new(Exercise { lesson: self, number, of: exercises.len() - 1, task, position, lines }))
    }
}

/// Goes along a run of points from `node`, and adds those that the study lacks.
fn follow(study: &mut Study<Point>, mut node: Path, run: &str) -> Option<Path> {
    for &point in &Point::parse_run(run)? {
        node = study.explore(node, point).ok()?;
    }
    Some(node)
}

/// A branch that names no moves is for all that have no answer yet.
fn add_branch(line: &'static str, start: Path, position: &Position, study: &mut Study<Point>) -> Option<()> {
    let [path, moves, replies, word] = fields(line);
    let (turn, moves) = (follow(study, start, path)?, Point::parse_run(moves)?);
    let annotation = if word.starts_with("right.") { Annotation::Good } else { Annotation::Mistake };
    for point in position.board().points() {
        if moves.is_empty() || moves.contains(&point) {
            let node = study.explore(turn, point).ok()?;
            let notes = study.notes_mut(node);
            if notes.annotation.is_none() {
                (notes.annotation, notes.comment) = (Some(annotation), word.into());
                follow(study, node, replies)?;
            }
        }
    }
    Some(())
}

/// An exercise is one position of a lesson. Its study answers every move, and its comments are keys of [`WORDS`].
pub struct Exercise {
    pub lesson: Lesson,
    pub number: usize,
    pub of: usize,
    /// This is the key of what it asks for.
    pub task: &'static str,
    pub position: Position,
    pub lines: study::Lesson<Point>,
}

impl Exercise {
    /// Gives the notes on the player's last move, with the number of moves before it, or else those on the position.
    fn last_notes(&self, played: &[Point]) -> (usize, &Notes) {
        let study = &self.lines.study;
        let mut node = study.follow(played);
        while let Some(parent) = study.parent(node).filter(|_| study.notes(node).comment.is_empty()) {
            node = parent;
        }
        (node.depth() - 1, study.notes(node))
    }

    /// Gives the key of what there is to say.
    pub fn remark(&self, played: &[Point]) -> &str {
        &self.last_notes(played).1.comment
    }

    /// Gives the number of moves before the player's mistake, if there was one.
    pub fn mistake(&self, played: &[Point]) -> Option<usize> {
        let (before, notes) = self.last_notes(played);
        (notes.annotation == Some(Annotation::Mistake)).then_some(before)
    }

    pub fn is_solved(&self, played: &[Point]) -> bool {
        self.lines.verdict(played) == Goal::Solved
    }
}
