//! The lines of a study beside its main one, numbered so that an address can name them.

use super::{Path, Playable, Review};
use std::collections::VecDeque;
use std::rc::Rc;

/// A variation leaves another line, and runs along main continuations to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    /// This is the number of the line that it leaves. The main line is 0.
    pub parent: u32,
    pub start: Path,
    pub end: Path,
}

impl<P: Playable> Review<P> {
    /// Gives variation 1 first. The main line's come in the order of their steps, then those of variation 1, and so on.
    /// A line ends before a step that the rules refuse.
    pub fn variations(&self) -> Vec<Variation> {
        let (study, mut variations) = (self.study(), Vec::new());
        // Each line waits with its parent's number, its first node and the position before that.
        let mut waiting = VecDeque::from([(0, Path::ROOT, Rc::new(self.start().clone()))]);
        while let Some((parent, start, mut position)) = waiting.pop_front() {
            let (number, mut end) = (if start == Path::ROOT { 0 } else { variations.len() as u32 + 1 }, None);
            for node in study.line_from(start) {
                if node != Path::ROOT && Rc::make_mut(&mut position).advance(study, node).is_err() {
                    break;
                }
                end = Some(node);
                if position.result_code().is_some() {
                    break;
                }
                waiting.extend(study.children(node).iter().skip(1).map(|&other| (number, other, position.clone())));
            }
            variations.extend(end.filter(|_| number > 0).map(|end| Variation { parent, start, end }));
        }
        variations
    }
}
