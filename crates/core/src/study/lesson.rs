//! A study as a task: where it starts, which of the author's lines the solver is on, and where that leads.

use super::{Annotation, Notes, Path, Study};
use std::rc::Rc;

/// A goal tells how a lesson or a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Open,
    Solved,
    Failed,
}

/// The solver and the author take turns, the solver first. `played` is always every step from the study's root.
#[derive(Clone)]
pub struct Lesson<Step> {
    pub study: Rc<Study<Step>>,
    pub start: Path,
}

impl<Step: Copy + PartialEq> Lesson<Step> {
    /// A position that was set up is the task. Any other study sets it where the author first comments or gives a choice.
    pub fn new(study: Study<Step>, is_set_up: bool) -> Self {
        let is_posed = |path: Path| study.children(path).len() != 1 || !study.notes(path).comment.is_empty();
        let start = study.line_from(Path::ROOT).find(|&path| is_set_up || (path != Path::ROOT && is_posed(path)));
        Self { start: start.unwrap_or_default(), study: Rc::new(study) }
    }

    /// Gives the author's node, unless play has left their lines.
    fn node(&self, played: &[Step]) -> Option<Path> {
        Some(self.study.follow(played)).filter(|path| path.depth() == played.len())
    }

    pub fn notes(&self, played: &[Step]) -> Option<&Notes> {
        Some(self.study.notes(self.node(played)?))
    }

    /// Gives the steps that the author goes on with.
    pub fn continuation(&self, played: &[Step]) -> impl Iterator<Item = Step> {
        let line = self.node(played).into_iter().flat_map(|node| self.study.line_from(node)).skip(1);
        line.filter_map(|node| self.study.step(node).copied())
    }

    /// Gives the author's first step and the solver's, where the solver has just begun in an unforeseen way.
    pub fn rivals(&self, played: &[Step]) -> Option<[Step; 2]> {
        let is_new = played.len() == self.start.depth() + 1 && self.node(played).is_none();
        let authors = self.study.children(self.start).first().filter(|_| is_new)?;
        Some([*self.study.step(*authors)?, *played.last()?])
    }

    /// Only the end of a line decides. It fails if the author marked one of the solver's steps on it as a mistake, and
    /// solves if it ends with the solver's step and is the main line, or one that the author marked as good.
    pub fn verdict(&self, played: &[Step]) -> Goal {
        let study = &self.study;
        let Some(end) = self.node(played).filter(|&end| end != self.start && study.children(end).is_empty()) else {
            return Goal::Open;
        };
        let mut is_right = end.is_on_main_line();
        for (node, _) in study.trail(end).into_iter().skip(self.start.depth()).step_by(2) {
            match study.notes(node).annotation {
                Some(Annotation::Mistake | Annotation::Blunder) => return Goal::Failed,
                Some(Annotation::Good | Annotation::Brilliant) => is_right = true,
                _ => {}
            }
        }
        if is_right && (end.depth() - self.start.depth()) % 2 == 1 { Goal::Solved } else { Goal::Open }
    }

    /// The reply comes too soon to read the words about the solver's step, so those stay, above the reply's own.
    pub fn comment(&self, played: &[Step]) -> String {
        let since_start = played.len().saturating_sub(self.start.depth());
        let since = played.len() - usize::from(since_start > 0 && since_start.is_multiple_of(2));
        let notes = (since..=played.len()).filter_map(|count| self.notes(&played[..count]));
        Vec::from_iter(notes.map(|notes| notes.comment.as_str()).filter(|comment| !comment.is_empty())).join("\n")
    }
}
