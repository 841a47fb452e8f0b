//! The tree, and paths into it. Nodes lie in one list and name each other by index, so nothing here recurses, however
//! deep a study is.

use super::{Facts, Notes};
use crate::text::{Text, text};

/// The most positions that a study holds, the starting one included.
pub const MAX_NODES: usize = 100_000;

/// The way from a study's starting position to one of its nodes. It means something only to the study that gave it out
/// and to that study's later clones. Nodes never move in the list, so it stays true as the study grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path {
    node: u32,
    depth: u32,
    main_depth: u32,
}

impl Path {
    /// The starting position of every study.
    pub const ROOT: Self = Self { node: 0, depth: 0, main_depth: 0 };

    /// The number of steps along it.
    pub fn depth(self) -> usize {
        self.depth as usize
    }

    /// How many of its steps follow the main line before it branches off.
    pub fn main_depth(self) -> usize {
        self.main_depth as usize
    }

    pub fn is_on_main_line(self) -> bool {
        self.depth == self.main_depth
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node<Step> {
    /// The parent, and the step from it. Only the root has none.
    origin: Option<(Path, Step)>,
    children: Vec<Path>,
    notes: Notes,
}

/// `Step` is what leads from one position to the next, such as a move. The study knows no rules: the game holds the
/// starting position, and plays a path's steps on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study<Step> {
    pub facts: Facts,
    nodes: Vec<Node<Step>>,
}

impl<Step> Default for Study<Step> {
    fn default() -> Self {
        let root = Node { origin: None, children: Vec::new(), notes: Notes::default() };
        Self { facts: Facts::default(), nodes: vec![root] }
    }
}

impl<Step> Study<Step> {
    pub fn from_main_line(steps: impl IntoIterator<Item = Step>) -> Result<Self, Text> {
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

    /// The last step of `path`. The root has none.
    pub fn step(&self, path: Path) -> Option<&Step> {
        self.node(path).origin.as_ref().map(|(_, step)| step)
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

    /// Whether there is more from `path` on than one line of bare steps.
    pub fn has_notes_from(&self, path: Path) -> bool {
        self.line_from(path).any(|node| self.children(node).len() > 1 || *self.notes(node) != Notes::default())
    }

    /// The steps from the starting position to `path`, in order.
    pub fn steps(&self, path: Path) -> Vec<&Step> {
        self.trail(path).into_iter().map(|(_, step)| step).collect()
    }

    /// The same steps, each with the path that it ends.
    pub fn trail(&self, path: Path) -> Vec<(Path, &Step)> {
        let ancestors = std::iter::successors(Some(path), |&path| self.parent(path));
        let mut trail: Vec<_> = ancestors.filter_map(|path| Some((path, self.step(path)?))).collect();
        trail.reverse();
        trail
    }

    /// `path` itself, and then each main continuation from it to the end of its line.
    pub fn line_from(&self, path: Path) -> impl Iterator<Item = Path> {
        std::iter::successors(Some(path), |&path| self.children(path).first().copied())
    }

    pub fn main_line(&self) -> impl Iterator<Item = &Step> {
        self.line_from(Path::ROOT).filter_map(|path| self.step(path))
    }

    /// The path after `steps` steps of the main line, or its end if it is shorter.
    pub fn main_path(&self, steps: usize) -> Path {
        self.line_from(Path::ROOT).take_while(|path| path.depth() <= steps).last().unwrap_or(Path::ROOT)
    }

    /// Adds a last child, even if another has the same step. At the end of a line, that makes the line longer.
    pub fn add(&mut self, parent: Path, step: Step) -> Result<Path, Text> {
        if self.nodes.len() == MAX_NODES {
            return Err(text!("study.too_large").arg(MAX_NODES));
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
        let heir = self.children(parent).first().filter(|_| path.is_on_main_line());
        let mut pending = Vec::from_iter(heir.map(|_| (parent, 0)));
        while let Some((from, index)) = pending.pop() {
            let child = &mut self.nodes[from.node as usize].children[index];
            child.main_depth = from.main_depth + u32::from(from.is_on_main_line() && index == 0);
            let child = *child;
            self.nodes[child.node as usize].origin.iter_mut().for_each(|(parent, _)| *parent = from);
            pending.extend((0..self.children(child).len()).map(|index| (child, index)));
        }
        Some(parent)
    }

    /// As far along `steps` as the study goes.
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
    pub fn explore(&mut self, from: Path, step: Step) -> Result<Path, Text>
    where
        Step: Clone + PartialEq,
    {
        if self.facts.result.is_some() { self.vary(from, step) } else { self.follow_or_add(from, step, 0) }
    }

    /// As [`Self::explore`], but going on from the main line's end makes a variation that repeats its last step.
    pub fn vary(&mut self, mut from: Path, step: Step) -> Result<Path, Text>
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
    fn follow_or_add(&mut self, from: Path, step: Step, skipped: usize) -> Result<Path, Text>
    where
        Step: PartialEq,
    {
        match self.children(from)[skipped..].iter().find(|&&child| self.step(child) == Some(&step)) {
            Some(&child) => Ok(child),
            None => self.add(from, step),
        }
    }
}
