//! A library as SGF. One that is more than a study holds is cut into parts, each named by the moves that lead to it.

use super::nodes::Tree;
use crate::FileError;
use crate::{Progress, sgf_move};
use gomoku::notation::{MAX_COLLECTION_BYTES, USUAL_SIZE, sgf};
use gomoku::point::Point;
use gomoku::position::names;

/// About the bytes of SGF in one part, and in one node without its text.
const PART_BYTES: usize = 500_000;
const NODE_BYTES: usize = 12;

struct Writer<'a> {
    tree: &'a Tree,
    /// The nodes from the root to the one that is being cut up.
    line: Vec<usize>,
    sgf: String,
    progress: Progress<'a>,
}

pub fn write<'a>(tree: &'a Tree, progress: Progress<'a>) -> Result<String, FileError> {
    let mut writer = Writer { tree, line: Vec::new(), sgf: String::new(), progress };
    writer.cut(0)?;
    Ok(writer.sgf)
}

impl Writer<'_> {
    fn bytes_below(&self, index: usize) -> usize {
        // A character of two bytes takes three in UTF-8.
        (self.tree.nodes[index].end as usize - index) * NODE_BYTES + self.tree.text_below(index) * 3 / 2
    }

    fn moves_after(&self, index: usize) -> Vec<usize> {
        self.tree.children(index).filter(|&child| self.tree.nodes[child].is_move).collect()
    }

    /// Writes all that follows a node. Branches share a part for as long as they fit.
    fn cut(&mut self, index: usize) -> Result<(), FileError> {
        self.line.push(index);
        let (children, mut branches, mut bytes) = (self.moves_after(index), Vec::new(), 0);
        for &child in &children {
            if bytes + self.bytes_below(child) > PART_BYTES && !branches.is_empty() {
                self.part(&std::mem::take(&mut branches))?;
                bytes = 0;
            }
            if self.bytes_below(child) > PART_BYTES {
                self.cut(child)?;
            } else {
                branches.push(child);
                bytes += self.bytes_below(child);
            }
        }
        if !branches.is_empty() || children.is_empty() {
            self.part(&branches)?;
        }
        self.line.pop();
        Ok(())
    }

    fn part(&mut self, branches: &[usize]) -> Result<(), FileError> {
        let points = |nodes: &[usize]| Vec::from_iter(nodes.iter().map(|&node| self.tree.nodes[node].point));
        self.sgf += &format!("(;SZ[{USUAL_SIZE}]");
        if self.bytes_below(0) > PART_BYTES {
            let next = match points(branches)[..] {
                [first, _, _, _, .., last] => format!("{first}/…/{last}"),
                ref few => names(few, "/"),
            };
            self.sgf += &format!("GN[{}]", [names(&points(&self.line[1..]), " "), next].join(" ").trim());
        }
        self.line.clone().into_iter().for_each(|node| self.node(node));
        self.branches(branches);
        self.sgf += ")\n";
        (self.progress)(
            branches.last().map_or(0, |&last| 100 * self.tree.nodes[last].end as usize / self.tree.nodes.len()),
        );
        match self.sgf.len() > MAX_COLLECTION_BYTES {
            true => Err(FileError::TooLarge { bytes: MAX_COLLECTION_BYTES }),
            false => Ok(()),
        }
    }

    fn branches(&mut self, branches: &[usize]) {
        let [open, close] = if branches.len() > 1 { ["(", ")"] } else { [""; 2] };
        for &branch in branches {
            self.sgf += open;
            self.node(branch);
            self.branches(&self.moves_after(branch));
            self.sgf += close;
        }
    }

    /// A node's move and comment, and the labels and marks of the nodes that follow it.
    fn node(&mut self, index: usize) {
        let (tree, place) = (self.tree, |point: Point| sgf::write_point(point, USUAL_SIZE));
        let (node, comment) = (&tree.nodes[index], tree.comment(&tree.nodes[index]));
        if let Some(number) = node.depth.checked_sub(1) {
            self.sgf += &sgf_move(number.into(), &place(node.point));
        }
        for next in tree.children(index).map(|child| &tree.nodes[child]).filter(|next| next.point != Point::PASS) {
            match tree.label(next) {
                label if !label.is_empty() => {
                    self.sgf += &format!("LB[{}:{}]", place(next.point), sgf::write_text(&label))
                }
                _ if next.is_marked => self.sgf += &format!("CR[{}]", place(next.point)),
                _ => {}
            }
        }
        if !comment.is_empty() {
            self.sgf += &format!("C[{}]", sgf::write_text(&comment));
        }
    }
}
