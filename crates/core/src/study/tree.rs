//! The tree, and paths into it. Nodes lie in one list and name each other by index, so nothing here recurses, however
//! deep a study is.

use super::{Facts, Notes};
use crate::text::{Message, Text};
use std::ops::Range;

/// This is the most positions that a study holds, the starting one included.
pub const MAX_NODES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum StudyError {
    #[message("study.too_large")]
    TooManyPositions { limit: usize },
    #[message("study.too_many_edits")]
    TooManyEdits { bytes: usize },
    /// The change needs a step, a branch or a point that is not there.
    #[message("seat.not_now")]
    Missing,
    #[message("study.no_variation")]
    NoVariation { number: u32 },
    #[message("record.altered")]
    Damaged,
    /// The game's rules refuse a step.
    #[message(transparent)]
    Refused(Text),
}

/// This is the way from a study's starting position to one of its nodes. It means something only to the study that gave
/// it out and to that study's later clones. Nodes never move in the list, so it stays true as the study grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub(super) node: u32,
    depth: u32,
    main_depth: u32,
}

impl Path {
    pub const ROOT: Self = Self::unlinked(0);

    /// Its depths are wrong until the study has relinked it.
    pub(super) const fn unlinked(node: u32) -> Self {
        Self { node, depth: 0, main_depth: 0 }
    }

    /// Gives the number of steps along it.
    pub fn depth(self) -> usize {
        self.depth as usize
    }

    /// Tells how many of its steps follow the main line before it branches off.
    pub fn main_depth(self) -> usize {
        self.main_depth as usize
    }

    pub fn is_on_main_line(self) -> bool {
        self.depth == self.main_depth
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Node<Step> {
    /// This is the parent, and the step from it. Only the root has none.
    pub origin: Option<(Path, Step)>,
    pub children: Vec<Path>,
    pub notes: Notes,
}

/// `Step` is what leads from one position to the next, such as a move. The study knows no rules: the game holds the
/// starting position, and plays a path's steps on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study<Step> {
    pub facts: Facts,
    pub(super) nodes: Vec<Node<Step>>,
}

impl<Step> Default for Study<Step> {
    fn default() -> Self {
        let root = Node { origin: None, children: Vec::new(), notes: Notes::default() };
        Self { facts: Facts::default(), nodes: vec![root] }
    }
}

impl<Step> Study<Step> {
    pub fn from_main_line(steps: impl IntoIterator<Item = Step>) -> Result<Self, StudyError> {
        let mut study = Self::default();
        steps.into_iter().try_fold(Path::ROOT, |path, step| study.add(path, step))?;
        Ok(study)
    }

    fn node(&self, path: Path) -> &Node<Step> {
        &self.nodes[path.node as usize]
    }

    pub fn parent(&self, path: Path) -> Option<Path> {
        self.node(path).origin.as_ref().map(|(parent, _)| *parent)
    }

    /// The first is the main continuation, and the others are variations.
    pub fn children(&self, path: Path) -> &[Path] {
        &self.node(path).children
    }

    /// Gives the last step of `path`. The root has none.
    pub fn step(&self, path: Path) -> Option<&Step> {
        self.node(path).origin.as_ref().map(|(_, step)| step)
    }

    pub fn step_mut(&mut self, path: Path) -> Option<&mut Step> {
        self.nodes[path.node as usize].origin.as_mut().map(|(_, step)| step)
    }

    pub fn notes(&self, path: Path) -> &Notes {
        &self.node(path).notes
    }

    pub fn notes_mut(&mut self, path: Path) -> &mut Notes {
        &mut self.nodes[path.node as usize].notes
    }

    pub fn has_comments(&self) -> bool {
        self.nodes.iter().any(|node| !node.notes.comment.is_empty())
    }

    /// Returns whether there is more from `path` on than one line of bare steps.
    pub fn has_notes_from(&self, path: Path) -> bool {
        self.line_from(path).any(|node| self.children(node).len() > 1 || *self.notes(node) != Notes::default())
    }

    /// Gives the steps from the starting position to `path`, in order.
    pub fn steps(&self, path: Path) -> Vec<&Step> {
        self.trail(path).into_iter().map(|(_, step)| step).collect()
    }

    /// Gives the same steps, each with the path that it ends.
    pub fn trail(&self, path: Path) -> Vec<(Path, &Step)> {
        let ancestors = std::iter::successors(Some(path), |&path| self.parent(path));
        let mut trail: Vec<_> = ancestors.filter_map(|path| Some((path, self.step(path)?))).collect();
        trail.reverse();
        trail
    }

    /// Gives `path` itself, and then each main continuation from it to the end of its line.
    pub fn line_from(&self, path: Path) -> impl Iterator<Item = Path> {
        std::iter::successors(Some(path), |&path| self.children(path).first().copied())
    }

    pub fn main_line(&self) -> impl Iterator<Item = &Step> {
        self.line_from(Path::ROOT).filter_map(|path| self.step(path))
    }

    /// Gives the path after `steps` steps of the main line, or its end if it is shorter.
    pub fn main_path(&self, steps: usize) -> Path {
        self.line_from(Path::ROOT).take_while(|path| path.depth() <= steps).last().unwrap_or(Path::ROOT)
    }

    /// Adds a last child, even if another has the same step. At the end of a line, that makes the line longer.
    pub fn add(&mut self, parent: Path, step: Step) -> Result<Path, StudyError> {
        if self.nodes.len() == MAX_NODES {
            return Err(StudyError::TooManyPositions { limit: MAX_NODES });
        }
        let is_main = parent.is_on_main_line() && self.children(parent).is_empty();
        let (depth, main_depth) = (parent.depth + 1, parent.main_depth + u32::from(is_main));
        let child = Path { node: self.nodes.len() as u32, depth, main_depth };
        self.nodes.push(Node { origin: Some((parent, step)), children: Vec::new(), notes: Notes::default() });
        self.nodes[parent.node as usize].children.push(child);
        Ok(child)
    }

    /// Takes a node, and all that follows it, out of the tree. Gives its parent, or `None` for the root.
    ///
    /// On the main line the next variation takes its place, and the paths into that have to be asked for again.
    pub fn prune(&mut self, path: Path) -> Option<Path> {
        let parent = self.parent(path)?;
        self.nodes[parent.node as usize].children.retain(|&child| child != path);
        if path.is_on_main_line() {
            self.relink(parent, 0..self.children(parent).len().min(1));
        }
        Some(parent)
    }

    /// Puts a step between `parent` and all that follows it. The paths beyond it have to be asked for again.
    pub fn insert(&mut self, parent: Path, step: Step) -> Result<Path, StudyError> {
        let new = self.add(parent, step)?;
        let mut following = std::mem::replace(&mut self.nodes[parent.node as usize].children, vec![new]);
        following.pop();
        self.nodes[new.node as usize].children = following;
        self.relink(parent, 0..1);
        Ok(self.children(parent)[0])
    }

    /// Takes out a single step, and keeps all that follows it. The paths beyond it have to be asked for again.
    pub fn remove(&mut self, path: Path) {
        let Some(parent) = self.parent(path) else { return };
        let heirs = |&child: &Path| if child == path { self.children(path).to_vec() } else { vec![child] };
        self.nodes[parent.node as usize].children = self.children(parent).iter().flat_map(heirs).collect();
        self.relink(parent, 0..self.children(parent).len());
    }

    /// Makes the line through `path` the main line, which has no result yet, and gives the same node's new path.
    /// Every other path has to be asked for again.
    pub fn promote(&mut self, path: Path) -> Path
    where
        Step: PartialEq,
    {
        let mut node = path;
        while let Some(parent) = self.parent(node) {
            let mut children = vec![node];
            for other in std::mem::take(&mut self.nodes[parent.node as usize].children) {
                match other {
                    _ if other == node => {}
                    // A line that goes on from the game's end repeats its last step. The two become one again.
                    _ if self.step(other) == self.step(node) && self.children(other).is_empty() => {
                        let notes = std::mem::take(self.notes_mut(other));
                        self.notes_mut(node).absorb(notes);
                    }
                    _ => children.push(other),
                }
            }
            (self.nodes[parent.node as usize].children, node) = (children, parent);
        }
        self.facts.result = None;
        self.relink(Path::ROOT, 0..self.children(Path::ROOT).len());
        self.main_path(path.depth())
    }

    /// Works out the paths of these children of `parent` again, and of all that follows them.
    pub(super) fn relink(&mut self, parent: Path, children: Range<usize>) {
        let mut pending = Vec::from_iter(children.map(|index| (parent, index)));
        while let Some((from, index)) = pending.pop() {
            let child = &mut self.nodes[from.node as usize].children[index];
            child.depth = from.depth + 1;
            child.main_depth = from.main_depth + u32::from(from.is_on_main_line() && index == 0);
            let child = *child;
            self.nodes[child.node as usize].origin.iter_mut().for_each(|(parent, _)| *parent = from);
            pending.extend((0..self.children(child).len()).map(|index| (child, index)));
        }
    }

    /// A route is the index of the child that `path` takes at each step. Unlike a path, it outlasts the page.
    pub fn route(&self, path: Path) -> Vec<u32> {
        let index = |node: Path| self.children(self.parent(node)?).iter().position(|&child| child == node);
        self.trail(path).into_iter().map_while(|(node, _)| Some(index(node)? as u32)).collect()
    }

    pub fn at_route(&self, route: &[u32]) -> Option<Path> {
        route.iter().try_fold(Path::ROOT, |path, &index| self.children(path).get(index as usize).copied())
    }

    /// Goes as far along `steps` as the study does.
    pub fn follow(&self, steps: &[Step]) -> Path
    where
        Step: PartialEq,
    {
        let mut path = Path::ROOT;
        for step in steps {
            let Some(&child) = self.children(path).iter().find(|&&child| self.step(child) == Some(step)) else { break };
            path = child;
        }
        path
    }

    /// Follows the child with this step, or else adds one. It fails only when the study is full.
    ///
    /// The main line grows at its end only while it has no result. Otherwise this is [`Self::vary`].
    pub fn explore(&mut self, from: Path, step: Step) -> Result<Path, StudyError>
    where
        Step: Clone + PartialEq,
    {
        if self.facts.result.is_some() { self.vary(from, step) } else { self.follow_or_add(from, step, 0) }
    }

    /// Does as [`Self::explore`], but going on from the main line's end makes a variation that repeats its last step.
    pub fn vary(&mut self, mut from: Path, step: Step) -> Result<Path, StudyError>
    where
        Step: Clone + PartialEq,
    {
        let is_final = from.is_on_main_line() && self.children(from).is_empty();
        if let Some((parent, last)) = self.node(from).origin.clone().filter(|_| is_final) {
            from = self.follow_or_add(parent, last, 1)?;
        }
        self.follow_or_add(from, step, 0)
    }

    /// The first `skipped` children are not followed.
    fn follow_or_add(&mut self, from: Path, step: Step, skipped: usize) -> Result<Path, StudyError>
    where
        Step: PartialEq,
    {
        match self.children(from)[skipped..].iter().find(|&&child| self.step(child) == Some(&step)) {
            Some(&child) => Ok(child),
            None => self.add(from, step),
        }
    }
}
