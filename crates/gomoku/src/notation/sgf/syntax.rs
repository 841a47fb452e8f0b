//! SGF's brackets: where a game's tree lies in a text, and its nodes with their properties still as text.

use super::{MAX_VALUES, too_many_values};
use crate::notation::NotationError;
use arcade_core::study::{Path, Study};
use std::ops::Range;

/// Longer names are cut, since a name is copied for each of its values.
const MAX_NAME: usize = 32;

/// A name for each value, and the value with its escapes.
pub type Node<'a> = Vec<(String, &'a str)>;

/// Whether `text` starts as a game does: with `(;`, or in careless files with `(` and a property.
pub fn is_tree(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('(').map(str::trim_start) else { return false };
    let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    rest.starts_with(';') || ((1..=2).contains(&(rest.len() - after_name.len())) && after_name.starts_with('['))
}

/// Finds where the first tree in `text` starts.
pub fn first_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| is_tree(&text[at..]))
}

/// Finds where each game's tree lies, without the words around it. One that is cut short runs to the end.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let next_after = |end: usize| {
        let start = end + first_start(&text[end..])?;
        Some(start..tree_length(&text[start..]).map_or(text.len(), |length| start + length))
    };
    // A tree without a value is only punctuation.
    std::iter::successors(next_after(0), move |span| next_after(span.end))
        .filter(|span| text[span.clone()].contains('['))
}

/// The bytes of the tree that `text` starts with.
fn tree_length(text: &str) -> Option<usize> {
    let (mut rest, mut depth) = (text.chars(), 0);
    loop {
        match rest.next()? {
            '(' => depth += 1,
            ')' if depth == 1 => return Some(text.len() - rest.as_str().len()),
            ')' => depth -= 1,
            '[' => rest = split_value(rest.as_str())?.1.chars(),
            _ => {}
        }
    }
}

/// The value that `text` starts with, and what follows its closing bracket.
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    let (mut escaped, mut previous) = (false, ' ');
    text.split_once(|c: char| {
        let ends = c == ']' && !escaped;
        escaped = !escaped && is_escape(previous, c);
        previous = c;
        ends
    })
}

/// In a comment in GBK or Shift JIS, a backslash can be the second half of a character that did not decode.
pub fn is_escape(previous: char, c: char) -> bool {
    c == '\\' && previous != char::REPLACEMENT_CHARACTER
}

/// The encoding that the first game in `text` says it has, for a caller that holds the bytes and could not decode them.
pub fn charset(text: &str) -> Option<&str> {
    pieces(&text[spans(text).next()?]).find_map(|piece| match piece {
        Piece::Value(name, value) if name.eq_ignore_ascii_case("CA") => Some(value),
        _ => None,
    })
}

pub enum Piece<'a> {
    Open,
    Close,
    /// A value comes after the name of its property, as that is written.
    Value(&'a str, &'a str),
}

/// The brackets and values of a tree, for a look at it that is quicker than [`parse`].
pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut name = "";
    std::iter::from_fn(move || {
        let (gap, after) = rest.split_once(['(', ')', '['])?;
        match std::mem::replace(&mut rest, after).as_bytes()[gap.len()] {
            b'(' => Some(Piece::Open),
            b')' => Some(Piece::Close),
            _ => {
                let (value, after) = split_value(rest)?;
                (name, rest) = (last_word(gap).1.unwrap_or(name), after);
                Some(Piece::Value(name, value))
            }
        }
    })
}

/// What stands before the word that `text` ends in, and that word. Space around it does not count.
pub fn last_word(text: &str) -> (&str, Option<&str>) {
    let text = text.trim_end();
    let before = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    (before.trim_end(), Some(&text[before.len()..]).filter(|word| !word.is_empty()))
}

/// The nodes of one game, as the steps of a study. None is empty, and none holds two moves.
pub fn parse(mut rest: &str) -> Result<Study<Node<'_>>, NotationError> {
    let cut = || NotationError::SgfCut;
    let mut tree = Study::default();
    let mut path = Path::ROOT;
    // The node that each open variation branches from.
    let mut forks = Vec::new();
    let (mut node, mut values) = (Node::new(), 0);
    let (mut name, mut has_move) = (String::new(), false);
    loop {
        let mut after_word = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).chars();
        let length = rest.len() - after_word.as_str().len();
        if let Some(word) = rest.get(..length.min(MAX_NAME)).filter(|word| !word.is_empty()) {
            name = property_name(word);
        }
        let c = after_word.next().ok_or_else(cut)?;
        rest = after_word.as_str();
        let is_move = c == '[' && (name == "B" || name == "W");
        // Some programs leave out the semicolons, so a move also ends the header, or another move's node.
        let ends_node = matches!(c, '(' | ')' | ';') || (is_move && (has_move || is_header(&node)));
        if ends_node && !node.is_empty() {
            path = tree.add(path, std::mem::take(&mut node))?;
            has_move = false;
        }
        match c {
            '(' => forks.push(path),
            ')' if forks.len() <= 1 => return Ok(tree),
            ')' => path = forks.pop().unwrap_or(path),
            '[' if values == MAX_VALUES => return Err(too_many_values()),
            '[' => {
                let (value, after) = split_value(rest).ok_or_else(cut)?;
                // One that comes before any name means nothing, and would be written as part of another property.
                node.extend((!name.is_empty()).then(|| (name.clone(), value)));
                (rest, values, has_move) = (after, values + 1, has_move || is_move);
            }
            _ => {}
        }
    }
}

fn is_header(node: &Node) -> bool {
    node.iter().any(|(name, _)| ["FF", "GM", "SZ", "AB", "AW"].contains(&name.as_str()))
}

/// Old files spell names out, and only the capitals count: `AddBlack` is `AB`.
pub fn property_name(word: &str) -> String {
    if word.len() > 2 && word.starts_with(|c: char| c.is_ascii_uppercase()) {
        word.chars().filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        word.to_ascii_uppercase()
    }
}
