//! Writes `v115@`.

use super::FumenError;
use super::code::*;
use super::{FIELD_ROWS, Fumen, Page, PageFault, Quiz};
use crate::tuning::COLUMNS;

const PREFIX: &str = "v115@";
/// A field has this many cells, with the garbage row.
const FIELD_CELLS: u32 = (FIELD_ROWS as u32 + 1) * COLUMNS as u32;

/// It fails only for a comment that is too long.
pub fn write(fumen: &Fumen) -> Result<String, FumenError> {
    let mut digits = Vec::new();
    // The digit that counts the pages since the last field, while they leave it unchanged.
    let mut repeats: Option<usize> = None;
    for index in 0..fumen.count() {
        let ((inherited, inherited_comment), page, comment) =
            (fumen.inherited(index), fumen.page(index), fumen.comment(index));
        let is_unchanged = (&page.board, page.garbage) == (&inherited.board, inherited.garbage);
        match repeats.filter(|at| is_unchanged && digits[*at] < 63) {
            Some(at) => digits[at] += 1,
            None => {
                field(&mut digits, &inherited, page);
                repeats = is_unchanged.then_some(digits.len());
                digits.extend(is_unchanged.then_some(0));
            }
        }
        let follows_odd_quiz = index > 0 && is_odd_quiz(fumen.comment(index - 1));
        let has_comment = comment != inherited_comment.text() || follows_odd_quiz;
        push(&mut digits, action(page, has_comment), 3);
        if has_comment {
            check_comment(index, comment)?;
            words(&mut digits, comment);
        }
    }
    let mut code = String::from(PREFIX);
    for (at, digit) in (PREFIX.len()..).zip(digits) {
        code.extend((at % LINE == 0).then_some('?'));
        code.push(DIGITS[usize::from(digit)].into());
    }
    Ok(code)
}

/// Whether page `index` can hold `comment`.
pub fn check_comment(index: usize, comment: &str) -> Result<(), FumenError> {
    if escape(comment).len() <= LONGEST_COMMENT { Ok(()) } else { Err(PageFault::LongComment.on_page(index)) }
}

/// Readers differ on what follows a quiz that holds more than its pieces, so the next page spells its comment out.
fn is_odd_quiz(comment: &str) -> bool {
    comment.starts_with("#Q=")
        && Quiz::parse(comment).is_none_or(|quiz| !quiz.rest.is_empty() || quiz.comment() != comment)
}

fn push(digits: &mut Vec<u8>, number: u32, length: u32) {
    digits.extend((0..length).map(|place| (number >> (6 * place)) as u8 % 64));
}

fn field(digits: &mut Vec<u8>, before: &Page, page: &Page) {
    let cells = (-1..FIELD_ROWS).rev().flat_map(|y| (0..COLUMNS).map(move |x| (x, y)));
    let changes: Vec<u32> =
        cells.map(|(x, y)| UNCHANGED + cell_code(page.cell(x, y)) - cell_code(before.cell(x, y))).collect();
    for run in changes.chunk_by(|one, other| one == other) {
        push(digits, run[0] * FIELD_CELLS + run.len() as u32 - 1, 2);
    }
}

fn action(page: &Page, has_comment: bool) -> u32 {
    let set = page.flags;
    let flags =
        [(RISE, set.rise), (MIRROR, set.mirror), (COLOUR, set.colour), (COMMENT, has_comment), (NO_LOCK, !set.lock)];
    let flags: u32 = flags.into_iter().map(|(flag, is_set)| flag * u32::from(is_set)).sum();
    let piece = page.piece.map_or(0, |piece| {
        let (right, up) = anchor(piece);
        let cell = (FIELD_ROWS - 1 - piece.y - up) as u32 * COLUMNS as u32 + (piece.x + right) as u32;
        (cell * 4 + u32::from(TURNS[usize::from(piece.turns)])) * 8 + cell_code(piece.colour)
    });
    flags * FIELD_CELLS * 32 + piece
}

fn words(digits: &mut Vec<u8>, comment: &str) {
    let escaped = escape(comment);
    push(digits, escaped.len() as u32, 2);
    for four in escaped.as_bytes().chunks(4) {
        push(digits, four.iter().rfold(0, |number, byte| number * COMMENT_BASE + u32::from(byte - b' ')), 5);
    }
}

/// Escapes `text` as JavaScript's `escape` does.
fn escape(text: &str) -> String {
    let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).into(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    });
    escaped.collect()
}
