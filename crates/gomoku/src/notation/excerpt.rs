//! New studies from an old one: with another main line, with no other line, or from a later position on.

use super::Kifu;
use crate::point::Point;
use crate::position::Position;
use arcade_core::study::{Facts, Notes, Path, Study};
use arcade_core::text::Text;

impl Kifu {
    /// The same study with the line through `path` as its main line, and so without the old one's result.
    pub fn promoted(&self, path: Path) -> Result<Self, Text> {
        let first: Vec<Path> = self.study.trail(path).into_iter().map(|(node, _)| node).collect();
        let mut study = self.copy(Path::ROOT, &first)?;
        study.facts = Facts { result: None, ..self.study.facts.clone() };
        Ok(Self { start: self.start.clone(), study })
    }

    /// The main line with its notes, and none of the variations.
    pub fn without_variations(&self) -> Result<Self, Text> {
        let mut study = Study::from_main_line(self.study.main_line().copied())?;
        let nodes: Vec<Path> = study.line_from(Path::ROOT).collect();
        for (old, new) in self.study.line_from(Path::ROOT).zip(nodes) {
            *study.notes_mut(new) = self.study.notes(old).clone();
        }
        study.facts = self.study.facts.clone();
        Ok(Self { start: self.start.clone(), study })
    }

    /// What follows `path`, with the stones there as its setup.
    pub fn excerpt(&self, path: Path) -> Result<Self, Text> {
        let game = self.position(path)?;
        let mut study = self.copy(path, &[])?;
        // The rest was about the move that led here.
        let Notes { comment, marks, lines, .. } = self.study.notes(path).clone();
        *study.notes_mut(Path::ROOT) = Notes { comment, marks, lines, ..Notes::default() };
        Ok(Self { start: Position::new(game.rule(), game.board().clone(), game.to_move())?, study })
    }

    /// Copies the tree below `root`. `first` has a node for each depth, which goes before its siblings.
    fn copy(&self, root: Path, first: &[Path]) -> Result<Study<Point>, Text> {
        let (old, mut new) = (&self.study, Study::default());
        *new.notes_mut(Path::ROOT) = old.notes(root).clone();
        let mut pending = vec![(root, Path::ROOT)];
        while let Some((from, to)) = pending.pop() {
            let children = old.children(from);
            let leader = first.get(from.depth()).filter(|node| children.contains(node));
            for child in leader.into_iter().chain(children.iter().filter(|&child| Some(child) != leader)) {
                let Some(&step) = old.step(*child) else { continue };
                // A line that goes on from the game's end repeats its last move. The two become one again.
                let is_repeated = leader.is_some_and(|leader| leader != child && old.step(*leader) == Some(&step));
                let twin = new.children(to).first().copied().filter(|_| is_repeated && old.children(*child).is_empty());
                let copy = twin.map_or_else(|| new.add(to, step), Ok)?;
                new.notes_mut(copy).absorb(old.notes(*child).clone());
                pending.push((*child, copy));
            }
        }
        Ok(new)
    }
}
