//! Finds a code among other words, and tells where it ends.

use super::FumenError;
use super::MAX_CHARACTERS;
use super::code::{DIGITS, LINE};
use super::reader::{check_length, read_pages};
use super::spelling::{Code, from_code};

/// More digits than this in a row are no word of a sentence.
const LONGEST_WORD: usize = 24;

/// The code in text that someone pasted, where words may follow it. `None` if there is none.
pub fn find(text: &str) -> Option<Result<String, FumenError>> {
    let text = before_punctuation(from_code(text)?);
    let mut code = Code::at_start_of((0..=MAX_CHARACTERS).rev().find_map(|end| text.get(..end.min(text.len())))?);
    let mut ends = Vec::new();
    let read = read_pages(&code.digits, &mut |end| ends.push(end));
    // White space is the code's own, unless the code is whole without what follows it.
    if let Err(fault) = check_length(text).and(read) {
        let last = code.gaps.iter().rposition(|gap| ends.binary_search(&gap.at).is_ok());
        let Some(gap) = last.filter(|&gap| !goes_on(&code, gap)) else { return Some(Err(fault)) };
        code.digits.truncate(code.gaps[gap].at);
    }
    Some(Ok(code.digits))
}

/// Whether more of the code follows the gap with this index, so that a fault there is damage and not the start of prose.
fn goes_on(Code { digits, gaps }: &Code, index: usize) -> bool {
    let (gap, next) = (&gaps[index], gaps.get(index + 1));
    let word = &digits[gap.at..next.map_or(digits.len(), |next| next.at)];
    let is_more = word.len() > LONGEST_WORD && word.bytes().all(|byte| DIGITS.contains(&byte));
    is_more || (gap.is_wrap && gap.at.is_multiple_of(LINE))
}

/// Ends `text` at a sentence's own sign, such as `!` or `。`. One with a digit right after it is damage, and stays.
fn before_punctuation(text: &str) -> &str {
    let is_sign = |c: char| !c.is_ascii_alphanumeric() && !c.is_whitespace() && !"+/?%@".contains(c);
    let (code, rest) = text.split_once(is_sign).unwrap_or((text, ""));
    if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) { text } else { code }
}
