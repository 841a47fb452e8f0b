//! Finds the records in a comment thread, or in any other text, and who posted each.

use super::clean_name;
use super::posters::Posters;
use arcade_core::RecordError;
use arcade_core::link;
use arcade_core::text::Message;
use arcade_core::{Record, record};
use std::ops::Range;

const NAME: &str = "&name=";

/// Someone's word that they played this. It counts only once it has been replayed.
pub struct Claim {
    /// The name is empty if the text gives none.
    pub name: String,
    /// Lines count from 1.
    pub line: u32,
    pub record: Result<Record, ClaimError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum ClaimError {
    #[message(transparent)]
    Record(RecordError),
    #[message("leaderboard.too_many")]
    TooMany { limit: usize },
    #[message("leaderboard.taken_over")]
    TakenOver,
    /// The same run stands on an earlier line.
    #[message("leaderboard.repeated")]
    Repeated { line: u32 },
}

/// Markdown escapes underscores, HTML its ampersands, and some programs the marks of a fragment.
fn unescaped(text: &str) -> String {
    let text = text.replace("\\_", "_").replace("\\-", "-").replace("%23r", "#r").replace("%23c", "#c");
    let text = text.replace("#r%3D", "#r=").replace("#challenge%3D", "#challenge=").replace("&amp;name=", NAME);
    text.replace("%26name%3D", NAME).replace("\r\n", "\n").replace('\r', "\n")
}

fn is_of_a_record(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// Finds where each record starts. A link's own text, which often repeats its start, is no second record.
fn starts(text: &str) -> Vec<usize> {
    let (mut starts, mut at, mut last) = (Vec::new(), 0, "");
    for part in text.split_inclusive(|c| !is_of_a_record(c)) {
        let word = part.trim_end_matches(|c| !is_of_a_record(c));
        let is_linked = ["#r=", "#challenge="].iter().any(|mark| text[..at].ends_with(mark));
        if (is_linked || record::names_a_game(word)) && (last.is_empty() || !last.starts_with(word)) {
            // The link's text may also come first and be cut, as in Markdown.
            starts.pop_if(|_| !last.is_empty() && word.starts_with(last));
            starts.push(at);
            last = word;
        }
        at += part.len();
        last = if part.ends_with('\n') { "" } else { last };
    }
    starts
}

/// Finds where the `&name=NAME` of the record at the start of `text` stands. It is empty where the link has none.
fn name_in_link(text: &str, record: &Record) -> Range<usize> {
    // A record may be wrapped.
    let mut characters = text.char_indices().filter(|(_, c)| !c.is_whitespace());
    let start = characters.nth(record.encode().len() - 1).map_or(text.len(), |(at, last)| at + last.len_utf8());
    let Some(value) = text[start..].strip_prefix(NAME) else { return start..start };
    let value = link::at_start(value.split(|c| c == '&' || link::WIDE_STOPS.contains(&c)).next().unwrap_or_default());
    start..start + NAME.len() + value.len()
}

/// Each claim of an unescaped text, with the place of the name in its link.
fn find(text: &str) -> Vec<(Claim, Range<usize>)> {
    let (starts, mut posters, mut found) = (starts(text), Posters::default(), Vec::new());
    let mut line_start = 0;
    for (line, words) in (1..).zip(text.split_inclusive('\n')) {
        let line_end = line_start + words.len();
        let first = starts.get(found.len()).filter(|start| **start < line_end);
        let poster = posters.read(first.map_or(words, |&first| &text[line_start..first]), first.is_some());
        while let Some(&start) = starts.get(found.len()).filter(|start| **start < line_end) {
            let claimed = &text[start..starts.get(found.len() + 1).copied().unwrap_or(text.len())];
            let record = Record::decode(&["#r=", claimed].concat()).map_err(ClaimError::Record);
            let place = record.as_ref().map_or(0..0, |record| name_in_link(claimed, record));
            let given = link::parse_query(&claimed[place.clone()]).pop().map(|(_, name)| clean_name(&name));
            let name = given.or_else(|| poster.clone()).unwrap_or_default();
            found.push((Claim { name, line, record }, start + place.start..start + place.end));
        }
        line_start = line_end;
    }
    found
}

pub fn claims(text: &str) -> Vec<Claim> {
    find(&unescaped(text)).into_iter().map(|(claim, _)| claim).collect()
}

/// The text with `name` in the link of its claim at `index`, which outranks whatever the words around it say.
pub fn with_name(text: &str, index: usize, name: &str) -> String {
    let mut text = unescaped(text);
    if let Some((_, place)) = find(&text).into_iter().nth(index) {
        text.replace_range(place, &link::name_after_record(name));
    }
    text
}
