//! A study with the place at which someone is reading it. Going somewhere only assigns the cursor.

use super::{Notes, Path, Study};
use std::rc::Rc;

#[derive(Clone)]
pub struct Viewer<Step> {
    /// Clones share the study until one of them changes it.
    pub(super) study: Rc<Study<Step>>,
    pub cursor: Path,
}

impl<Step: Clone> Viewer<Step> {
    /// Opens after this many steps of the main line, or at its end if it is shorter.
    pub fn new(study: Study<Step>, steps: usize) -> Self {
        Self { cursor: study.main_path(steps), study: Rc::new(study) }
    }

    pub fn study(&self) -> &Study<Step> {
        &self.study
    }

    pub fn study_mut(&mut self) -> &mut Study<Step> {
        Rc::make_mut(&mut self.study)
    }

    /// Gives the step that leads to the cursor. The root has none.
    pub fn shown(&self) -> Option<&Step> {
        self.study.step(self.cursor)
    }

    pub fn notes(&self) -> &Notes {
        self.study.notes(self.cursor)
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        Rc::make_mut(&mut self.study).notes_mut(self.cursor)
    }

    /// Gives the node at this depth of the line that the cursor is on, or the end of that line.
    pub fn along(&self, depth: usize) -> Path {
        let mut earlier = std::iter::successors(Some(self.cursor), |&path| self.study.parent(path));
        let later = || self.study.line_from(self.cursor).take_while(|path| path.depth() <= depth).last();
        earlier.find(|path| path.depth() == depth).or_else(later).unwrap_or(self.cursor)
    }

    /// Gives the cursor's place in its line. `first` is 1 where the steps are pages, and otherwise 0.
    pub fn step(&self, first: u32) -> crate::Step {
        crate::Step { first, at: self.cursor.depth() as u32, last: self.along(usize::MAX).depth() as u32 }
    }
}
