//! Corrects the slips that programs and people make in SGF, before it is parsed: a `]` in a comment that was not
//! escaped, and a draw that is spelt as a win.
//!
//! The parser itself forgives neither. Records hold SGF, and one that was read once must always read the same.

use super::syntax::{self, last_word, property_name, split_value};
use crate::notation::NotationError;
use crate::notation::result;
use arcade_core::text::Text;
use std::borrow::Cow;
use std::ops::Range;

/// The properties that hold people's words, and so may hold a bracket.
const WORDY: [&str; 21] = [
    "C", "GC", "N", "LB", "GN", "EV", "RO", "PC", "PB", "PW", "BR", "WR", "BT", "WT", "SO", "AN", "US", "CP", "ON",
    "OT", "AP",
];

#[derive(Default)]
struct Slips {
    /// The offsets of each `]` that belongs to the words of a value, in order.
    brackets: Vec<usize>,
    /// Each result that is misspelt, with its right spelling.
    results: Vec<(Range<usize>, &'static str)>,
    /// Words that belong to no value, and yet end in a `]`.
    unexplained: Vec<Range<usize>>,
}

impl Slips {
    /// Sound SGF never has two `]` without a `[` between them. Where that happens before the next property begins, the
    /// value goes on to the later one.
    fn of(text: &str) -> Self {
        let (mut slips, mut at) = (Self::default(), syntax::first_start(text).unwrap_or(text.len()));
        // The property that is being read, and each `]` since it began.
        let (mut name, mut ends) = (String::new(), Vec::new());
        while let Some((gap, rest)) = text[at..].split_once(['[', ']']) {
            let (bracket, is_wordy) = (at + gap.len(), WORDY.contains(&name.as_str()));
            at = bracket + 1;
            if text[bracket..].starts_with('[') {
                let Some((value, _)) = split_value(rest) else { break };
                if !is_wordy || begins_property(gap) || (name == "LB" && gap.trim().is_empty()) {
                    name = last_word(gap).1.map_or(name, property_name);
                    ends.clear();
                    let respelt = (name == "RE").then(|| result::respelt(value)).flatten();
                    slips.results.extend(respelt.map(|result| (at..at + value.len(), result)));
                }
                ends.push(at + value.len());
                at += value.len() + 1;
            } else if !is_wordy {
                slips.unexplained.extend((!gap.trim().is_empty()).then_some(bracket - gap.len()..at));
            } else if !gap.ends_with('\\') {
                if may_follow_value(rest) {
                    slips.brackets.append(&mut ends);
                }
                ends.push(bracket);
            }
        }
        slips
    }
}

/// Whether `gap`, which stands between a `]` and a `[`, reads as SGF rather than as more of a sentence.
fn begins_property(gap: &str) -> bool {
    let (before, Some(name)) = last_word(gap) else { return false };
    let is_short = name.len() <= 2;
    match before.chars().next_back() {
        None => is_short && gap.ends_with(name) && !name.contains(char::is_lowercase),
        Some('(') => is_short,
        Some(';') => is_short || gap.ends_with(name),
        Some(_) => false,
    }
}

fn may_follow_value(rest: &str) -> bool {
    let rest = rest.trim_start();
    let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).trim_start();
    rest.starts_with([';', '(', ')']) || after_name.starts_with('[')
}

/// `text` with its slips corrected. Sound SGF stays as it is.
pub fn mend(text: &str) -> Cow<'_, str> {
    let Slips { brackets, results: mut changes, .. } = Slips::of(text);
    // A space keeps the backslash from passing for the second half of a character.
    let escape = |at: usize| (at..at, if text[..at].ends_with(char::REPLACEMENT_CHARACTER) { " \\" } else { "\\" });
    changes.extend(brackets.into_iter().map(escape));
    if changes.is_empty() {
        return text.into();
    }
    changes.sort_unstable_by_key(|(range, _)| range.start);
    let (mut mended, mut copied) = (String::new(), 0);
    for (range, replacement) in changes {
        mended.extend([&text[copied..range.start], replacement]);
        copied = range.end;
    }
    (mended + &text[copied..]).into()
}

/// The tree of each game in `text`, as it is written, though its comments may hold brackets that are not escaped.
pub fn trees(text: &str) -> Vec<&str> {
    let Slips { brackets, unexplained, .. } = Slips::of(text);
    // Where the game goes on after unexplained words, a `)` among them must not end it unnoticed.
    let within_game = unexplained.into_iter().filter(|words| text[words.end..].trim_start().starts_with([';', ')']));
    let mut hidden = Cow::from(text);
    for range in brackets.into_iter().map(|at| at..at + 1).chain(within_game) {
        hidden.to_mut().replace_range(range.clone(), &" ".repeat(range.len()));
    }
    syntax::spans(&hidden).map(|span| &text[span]).collect()
}

/// Refuses a game with a `]` that no mending explains, since what stands before it may have been taken for moves.
pub fn check_brackets(game: &str) -> Result<(), NotationError> {
    const SHOWN: usize = 30;
    let Some(words) = Slips::of(game).unexplained.into_iter().next() else { return Ok(()) };
    let before = &game[..words.end];
    let start = before.char_indices().rev().take(SHOWN).last().map_or(0, |(start, _)| start);
    Err(NotationError::StrayBracket { line: before.lines().count(), words: Text::quote(&before[start..]) })
}
