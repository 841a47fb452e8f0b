//! New studies from an old one: with another main line, with no other line, or from a later position on.

use super::Kifu;
use crate::notation::NotationError;
use crate::point::Point;
use crate::position::Position;
use arcade_core::study::{Notes, Path, Study};

impl Kifu {
    /// The same study with the line through `path` as its main line, and so without the old one's result.
    pub fn promoted(&self, path: Path) -> Self {
        let mut promoted = self.clone();
        promoted.study.promote(path);
        promoted
    }

    /// The main line with its notes, and none of the variations.
    pub fn without_variations(&self) -> Result<Self, NotationError> {
        let mut study = Study::from_main_line(self.study.main_line().copied())?;
        let nodes: Vec<Path> = study.line_from(Path::ROOT).collect();
        for (old, new) in self.study.line_from(Path::ROOT).zip(nodes) {
            *study.notes_mut(new) = self.study.notes(old).clone();
        }
        study.facts = self.study.facts.clone();
        Ok(Self { start: self.start.clone(), study })
    }

    /// What follows `path`, with the stones there as its setup.
    pub fn excerpt(&self, path: Path) -> Result<Self, NotationError> {
        let game = self.position(path)?;
        let mut study = self.copy(path)?;
        // The rest was about the move that led here.
        let Notes { comment, marks, lines, .. } = self.study.notes(path).clone();
        *study.notes_mut(Path::ROOT) = Notes { comment, marks, lines, ..Notes::default() };
        Ok(Self { start: Position::new(game.rule(), game.board().clone(), game.to_move())?, study })
    }

    /// Copies the tree below `root`.
    fn copy(&self, root: Path) -> Result<Study<Point>, NotationError> {
        let (old, mut new) = (&self.study, Study::default());
        *new.notes_mut(Path::ROOT) = old.notes(root).clone();
        let mut pending = vec![(root, Path::ROOT)];
        while let Some((from, to)) = pending.pop() {
            for &child in old.children(from) {
                let Some(&step) = old.step(child) else { continue };
                let copy = new.add(to, step)?;
                *new.notes_mut(copy) = old.notes(child).clone();
                pending.push((child, copy));
            }
        }
        Ok(new)
    }
}
