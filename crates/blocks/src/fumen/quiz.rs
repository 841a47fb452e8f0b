//! A comment that gives the pieces: `#Q=[hold](current)next…`. After a semicolon comes another quiz, or words.

use crate::piece::Kind;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    pub hold: Option<Kind>,
    /// The queue starts with the current piece.
    pub queue: Vec<Kind>,
    /// Whatever follows the pieces, with its semicolon.
    pub rest: String,
}

/// The piece that `text` starts with, which is then taken off it.
fn take_piece(text: &mut &str) -> Option<Kind> {
    let mut letters = text.chars();
    let kind = Kind::from_letter(letters.next()?)?;
    *text = letters.as_str();
    Some(kind)
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Self> {
        let packed: String = comment.strip_prefix("#Q=")?.chars().filter(|c| !c.is_whitespace()).collect();
        let mut text = packed.strip_prefix('[')?;
        let hold = take_piece(&mut text);
        text = text.strip_prefix("](")?;
        let mut queue = Vec::from_iter(take_piece(&mut text));
        text = text.strip_prefix(')')?;
        while let Some(kind) = take_piece(&mut text) {
            queue.push(kind);
        }
        Some(Self { hold, queue, rest: text.into() })
    }

    /// Takes out `kind`, if it is the current piece or one that a hold would bring.
    pub fn play(&mut self, kind: Kind) {
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        let Some(&current) = self.queue.first() else { return };
        if current != kind {
            match self.hold {
                Some(held) if held == kind => {}
                None if self.queue.get(1) == Some(&kind) => drop(self.queue.remove(0)),
                _ => return,
            }
            self.hold = Some(current);
        }
        self.queue.remove(0);
    }

    /// The next page's comment, once `locked` has been played.
    pub fn after(mut self, locked: Option<Kind>) -> String {
        locked.into_iter().for_each(|kind| self.play(kind));
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() { self.rest.strip_prefix(';').unwrap_or(&self.rest).into() } else { self.comment() }
    }

    pub fn comment(&self) -> String {
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [hold, current, next] = [self.hold.as_slice(), current, next].map(Kind::letters);
        ["#Q=[", &hold, "](", &current, ")", &next, &self.rest].concat()
    }
}

/// The words of a comment, without its quizzes.
pub fn remark(mut comment: &str) -> &str {
    if Quiz::parse(comment).is_some() {
        while comment.starts_with("#Q=") {
            comment = comment.split_once(';').map_or("", |(_, rest)| rest.trim_start());
        }
    }
    comment
}
