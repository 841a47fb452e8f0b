//! A library's nodes, as its file lists them: each before its descendants, and those before its next sibling.
//!
//! A node is a byte for its point and a byte of flags, then whatever the flags announce, padded to an even length.

use crate::FileError;
use crate::encoding::{Decoded, Preferences, guess};
use arcade_core::text::Text;
use encoding_rs::Encoding;
use gomoku::notation::{USUAL_SIZE, from_top};
use gomoku::point::Point;
use std::ops::Range;

pub const MAX_NODES: usize = 5_000_000;
/// More than a game has, even with passes.
const MAX_DEPTH: u16 = 500;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
/// A comment in seven bits, whose last character has the eighth set.
const OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node only puts a label on the board.
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow, and this bit of the second announces a label.
const EXTENSION: u8 = 0x01;
const LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';

pub struct Node {
    pub point: Point,
    pub is_move: bool,
    pub is_marked: bool,
    /// The number of steps from the root.
    pub depth: u16,
    /// The index after its last descendant.
    pub end: u32,
    /// These offsets into the tree's text are where its comment starts, where its label starts, and where that ends.
    text: [u32; 3],
}

/// The first node is the empty board.
pub struct Tree {
    pub nodes: Vec<Node>,
    text: Vec<u8>,
    pub encoding: &'static Encoding,
    pub doubt: Option<Text>,
}

impl Tree {
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let within = move |index: usize| (index < self.nodes[parent].end as usize).then_some(index);
        std::iter::successors(within(parent + 1), move |&child| within(self.nodes[child].end as usize))
    }

    /// The bytes of text in a node and its descendants.
    pub fn text_below(&self, index: usize) -> usize {
        (self.nodes[self.nodes[index].end as usize - 1].text[2] - self.nodes[index].text[0]) as usize
    }

    fn words(&self, range: Range<u32>) -> String {
        let bytes = &self.text[range.start as usize..range.end as usize];
        self.encoding.decode_without_bom_handling(bytes).0.replace(TITLE_END, "\n").trim().into()
    }

    pub fn comment(&self, node: &Node) -> String {
        self.words(node.text[0]..node.text[1])
    }

    /// It shows on the node's point, in the position before it.
    pub fn label(&self, node: &Node) -> String {
        self.words(node.text[1]..node.text[2])
    }
}

/// Moves a text from the front of `rest` to `text`. Each ends in a space there, which helps to tell the encoding.
fn take_text(rest: &mut &[u8], is_old: bool, text: &mut Vec<u8>) {
    let end =
        rest.iter().position(|&byte| if is_old { byte >= 0x80 } else { byte == 0 }).map_or(rest.len(), |at| at + 1);
    text.extend(rest[..end].iter().map(|&byte| if is_old { byte & 0x7f } else { byte }).filter(|&byte| byte != 0));
    text.push(b' ');
    *rest = rest.get(end.next_multiple_of(2)..).unwrap_or_default();
}

/// The longer texts, to tell the encoding by. A scrap says little, and one stray byte in it would rule the right one out.
fn sample(nodes: &[Node], text: &[u8]) -> Vec<u8> {
    let texts = || {
        let ranges = nodes.iter().flat_map(|node| node.text.windows(2));
        ranges.map(|range| &text[range[0] as usize..range[1] as usize]).filter(|words| !words.is_ascii())
    };
    let longest = texts().map(<[u8]>::len).max().unwrap_or_default();
    texts().filter(|words| 2 * words.len() >= longest).flatten().copied().collect()
}

pub fn read(mut rest: &[u8], preferences: Preferences) -> Result<Tree, FileError> {
    let root = Node { point: Point::PASS, is_move: false, is_marked: false, depth: 0, end: 0, text: [0; 3] };
    let (mut nodes, mut text) = (vec![root], Vec::new());
    // The way to the node that the next one follows, and its length at each node whose sibling is still to come.
    let (mut line, mut forks, mut is_first) = (vec![0], Vec::new(), true);
    while let [byte, flags, tail @ ..] = rest {
        let (extension, tail) =
            if flags & EXTENSION == 0 { (&[0, 0], tail) } else { tail.split_first_chunk().unwrap_or((&[0, 0], &[])) };
        let (start, number) = (text.len() as u32, nodes.len());
        rest = tail;
        if flags & (COMMENT | OLD_COMMENT) != 0 {
            take_text(&mut rest, flags & OLD_COMMENT != 0, &mut text);
        }
        let middle = text.len() as u32;
        if extension[1] & LABEL != 0 {
            take_text(&mut rest, false, &mut text);
        }
        let span = [start, middle, text.len() as u32];
        // Columns count from 1, so 0 is no point: the empty board at first, and later a pass.
        if std::mem::take(&mut is_first) && *byte == 0 {
            nodes[0].text = span;
            continue;
        }
        let column = u32::from(byte % 16).wrapping_sub(1);
        let point = if *byte == 0 { Some(Point::PASS) } else { from_top(column, (byte / 16).into(), USUAL_SIZE) };
        let depth = line.len() as u16;
        let point = point.filter(|_| depth <= MAX_DEPTH).ok_or(FileError::LibraryDamaged { node: number })?;
        if number > MAX_NODES {
            return Err(FileError::LibraryTooLarge { nodes: MAX_NODES });
        }
        nodes.push(Node {
            point,
            is_move: flags & NO_MOVE == 0,
            is_marked: flags & IS_MARKED != 0,
            depth,
            end: 0,
            text: span,
        });
        forks.extend((flags & HAS_SIBLING != 0).then_some(line.len()));
        line.push(number);
        if let Some(length) = forks.pop_if(|_| flags & IS_LEAF != 0) {
            line.drain(length..).for_each(|done| nodes[done].end = number as u32 + 1);
        }
    }
    let count = nodes.len() as u32;
    line.into_iter().for_each(|open| nodes[open].end = count);
    let encoding = preferences.chosen.unwrap_or_else(|| guess(&sample(&nodes, &text), preferences));
    // A library never names its encoding.
    let Decoded { doubt, .. } = Decoded::new(&text, encoding, preferences.chosen.is_none() && !text.is_ascii());
    Ok(Tree { nodes, text, encoding, doubt })
}
