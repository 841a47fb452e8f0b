//! A page's comment. A quiz goes on over thousands of pages, so they share its pieces, and spell it out only if asked.

use super::quiz::{Quiz, remark};
use crate::piece::Kind;
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Comment {
    /// Unset only where a quiz was inherited.
    text: OnceCell<Rc<str>>,
    remark: Rc<str>,
    quiz: Option<Progress>,
}

/// How far a quiz has come.
#[derive(Clone, Debug)]
struct Progress {
    /// The quiz as it stood on the page that set it.
    set: Rc<Quiz>,
    /// The remark of the pages that inherit it.
    remark: Rc<str>,
    hold: Option<Kind>,
    /// How many pieces have left the queue.
    dealt: usize,
}

impl Comment {
    pub fn new(text: &str) -> Self {
        let quiz = Quiz::parse(text).map(|quiz| {
            let remark = remark(&quiz.comment()).into();
            Progress { remark, hold: quiz.hold, dealt: 0, set: Rc::new(quiz) }
        });
        Self { text: Rc::<str>::from(text).into(), remark: remark(text).into(), quiz }
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| {
            let (hold, queue) = self.pieces();
            let rest = self.quiz.as_ref().map(|quiz| quiz.set.rest.clone()).unwrap_or_default();
            Quiz { hold, queue: queue.into(), rest }.comment().into()
        })
    }

    /// Its words, without its quizzes.
    pub fn remark(&self) -> &str {
        &self.remark
    }

    /// The held piece and the queue of its quiz, if it has one.
    pub fn pieces(&self) -> (Option<Kind>, &[Kind]) {
        self.quiz.as_ref().map_or((None, &[]), |quiz| (quiz.hold, &quiz.set.queue[quiz.dealt..]))
    }

    /// The next page's comment, once `locked` has been played.
    pub fn after(&self, locked: Option<Kind>) -> Self {
        let Some(quiz) = &self.quiz else { return self.clone() };
        let (hold, queue) = self.pieces();
        // A move reaches no further than the second piece.
        let Some(front) = queue.get(..2).filter(|_| queue.len() > 2) else {
            return Self::new(&Quiz { hold, queue: queue.into(), rest: quiz.set.rest.clone() }.after(locked));
        };
        let mut played = Quiz { hold, queue: front.into(), rest: String::new() };
        locked.into_iter().for_each(|kind| played.play(kind));
        let dealt = quiz.dealt + front.len() - played.queue.len();
        let progress = Progress { hold: played.hold, dealt, ..quiz.clone() };
        Self { text: OnceCell::new(), remark: quiz.remark.clone(), quiz: Some(progress) }
    }

    /// The bytes that it counts for. A queue is shared, and so is free.
    pub fn weight(&self) -> usize {
        self.quiz.as_ref().map_or(0, |quiz| quiz.set.rest.len()).max(self.remark.len())
    }
}

impl PartialEq for Comment {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Comment {}
