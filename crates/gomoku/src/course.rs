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

/// Gives the wording of `key` in each language, English first.
pub fn wordings(key: &str) -> impl Iterator<Item = &'static str> + use<> {
    let mut lines = WORDS.text().unwrap_or_default().lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('|')).unwrap_or_default().split('|')
}

/// Gives the fields of the first line of `text`.
fn fields(text: &'static str) -> [&'static str; 4] {
    let mut fields = text.lines().next().unwrap_or_default().split(',');
    [(); 4].map(|()| fields.next().unwrap_or_default())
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
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.text().unwrap_or_default().split('#').skip(1).map(|text| {
            let [chapter, name, rule, _] = fields(text);
            Self { chapter, name, rule, text }
        })
    }

    /// Gives the position with this number, from 1.
    pub fn exercise(self, number: usize) -> Option<Exercise> {
        let text = self.text.split('=').nth(number)?;
        let [moves, marked, task, _] = fields(text);
        let moves = Point::parse_run(moves)?;
        let transcript = Transcript::of_moves(USUAL_SIZE, moves.clone()).ok()?;
        let (position, mut study) = (transcript.play(Rule::parse(self.rule)?).ok()?, transcript.study);
        let start = study.follow(&moves);
        let notes = study.notes_mut(start);
        notes.comment = format!("{}.{number}", self.name);
        for Point { column, row } in Point::parse_run(marked)? {
            notes.marks.push(Mark { column, row, symbol: Symbol::Triangle });
        }
        for line in text.lines().skip(1) {
            add_branch(line, start, &position, &mut study)?;
        }
        let (of, lines) = (self.text.split('=').count() - 1, study::Lesson { study: Rc::new(study), start });
        Some(Exercise { lesson: self, number, of, task, position, lines })
    }
}

/// A branch that names no moves is for all that have no answer yet.
fn add_branch(line: &'static str, start: Path, position: &Position, study: &mut Study<Point>) -> Option<()> {
    let [path, moves, replies, word] = fields(line);
    let play = |study: &mut Study<Point>, mut node, points| {
        for point in Point::parse_run(points)? {
            node = study.explore(node, point).ok()?;
        }
        Some(node)
    };
    let (turn, moves) = (play(study, start, path)?, Point::parse_run(moves)?);
    let annotation = if word.starts_with("right.") { Annotation::Good } else { Annotation::Mistake };
    for point in position.board().points().filter(|point| moves.is_empty() || moves.contains(point)) {
        let node = study.explore(turn, point).ok()?;
        let notes = study.notes_mut(node);
        if notes.annotation.is_none() {
            (notes.annotation, notes.comment) = (Some(annotation), word.into());
            play(study, node, replies)?;
        }
    }
    Some(())
}

/// An exercise is one position of a lesson. Its study answers every move, and its comments are keys of [`WORDS`].
#[derive(Clone)]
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
