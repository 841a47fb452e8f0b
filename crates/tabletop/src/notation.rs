//! A study as text, after the manner of chess: `1 2! {A comment} (1? 2) 1`.
//!
//! A comment and a glyph belong to the move before them. A line in brackets takes the place of the move before it.

use crate::table::{Move, Tabletop};
use arcade_core::study::{Annotation, Path, Study, StudyError};
use arcade_core::text::{Message, Text};

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum NotationError {
    #[message("study.unknown_move")]
    UnknownMove(Text),
    #[message("study.unmatched")]
    Unmatched(char),
    #[message(transparent)]
    Study(StudyError),
}

pub fn read<T: Tabletop>(mut text: &str) -> Result<Study<Move>, NotationError> {
    let (mut study, mut at, mut forks) = (Study::default(), Path::ROOT, Vec::new());
    while let Some(first) = text.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '{' => {
                length = text.find('}').ok_or(NotationError::Unmatched(first))? + 1;
                study.notes_mut(at).add_comment(text[1..length - 1].trim());
            }
            '(' => {
                forks.push(at);
                at = study.parent(at).ok_or(NotationError::Unmatched(first))?;
            }
            ')' => at = forks.pop().ok_or(NotationError::Unmatched(first))?,
            _ if first.is_whitespace() => {}
            _ => {
                length =
                    text.find(|letter: char| letter.is_whitespace() || "(){".contains(letter)).unwrap_or(text.len());
                let (word, name) = (&text[..length], text[..length].trim_end_matches(['!', '?']));
                at = study.add(at, T::parse(name).ok_or_else(|| NotationError::UnknownMove(Text::quote(word)))?)?;
                let glyph = &word[name.len()..];
                study.notes_mut(at).annotation = Annotation::ALL.into_iter().find(|known| known.glyph() == glyph);
            }
        }
        text = &text[length..];
    }
    if forks.is_empty() { Ok(study) } else { Err(NotationError::Unmatched('(')) }
}

/// Gives the name and the study of each lesson.
pub fn lessons<T: Tabletop>() -> impl Iterator<Item = (&'static str, &'static str)> {
    T::LESSONS.lines().filter_map(|line| line.split_once(' '))
}

/// An empty name means the first lesson.
pub fn lesson<T: Tabletop>(name: &str) -> Option<(&'static str, &'static str)> {
    lessons::<T>().find(|(known, _)| name.is_empty() || *known == name)
}
