//! Reads `v115@` and the older `v110@`, bare or within a link.

use super::code::*;
use super::{FIELD_ROWS, Flags, Fumen, MAX_CHARACTERS, Page, fault};
use crate::games::blocks::piece::{Kind, Piece};
use crate::games::blocks::tuning::COLUMNS;
use crate::text::Text;

const OLD_FIELD_ROWS: i8 = 21;
/// What ends a code within a link, a tag or a sentence.
const ENDS: &[u8] = b"&#\"'`<>)],.;";

/// The last word of a key of `blocks.fumen`.
type Reason = &'static str;

/// `text` from the code's letter on.
fn from_code(text: &str) -> Option<&str> {
    let start = (0..text.len()).find(|at| {
        matches!(
            text.as_bytes()[*at..],
            [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'1', b'1', b'5' | b'0', b'@', ..]
                | [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'1', b'1', b'5' | b'0', b'%', b'4', b'0', ..]
        )
    });
    text.get(start?..)
}

/// The code in text that someone pasted, where words may follow it. `None` if there is none.
pub fn find(text: &str) -> Option<Result<String, Text>> {
    let text = before_punctuation(from_code(text)?);
    let read_from = |text: &str| read(text).map(|_| plain(text));
    // A space was a plus sign and a line break is mail's, unless the code is whole without what follows them.
    let cut_at = |marks: &[char]| read_from(text.split(marks).next().unwrap_or_default());
    Some(read_from(text).or_else(|fault| cut_at(&['\n']).or_else(|_| cut_at(&['\n', '\t', ' '])).map_err(|_| fault)))
}

/// Ends `text` at a sentence's own sign, such as `!` or `。`. One with a digit right after it is damage, and stays.
fn before_punctuation(text: &str) -> &str {
    let is_sign = |c: char| !c.is_ascii_alphanumeric() && !c.is_whitespace() && !"+/?%@".contains(c);
    let (code, rest) = text.split_once(is_sign).unwrap_or((text, ""));
    if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) { text } else { code }
}

/// The code that `text` starts with, without padding, line breaks, indentation or a link's escapes.
fn plain(text: &str) -> String {
    let own = unescape(text);
    let own = own.chars().take_while(|c| !(c.is_ascii() && ENDS.contains(&(*c as u8)))).collect::<String>();
    let digits = own.split(['\n', '\r']).flat_map(|line| line.trim().chars()).filter(|c| *c != '?');
    digits.map(|c| if c == ' ' { '+' } else { c }).collect()
}

pub fn read(text: &str) -> Result<Fumen, Text> {
    if text.len() > MAX_CHARACTERS {
        return Err(Text::key("blocks.fumen.too_long").arg(MAX_CHARACTERS));
    }
    let code = plain(from_code(text).ok_or_else(|| Text::key("blocks.fumen.none"))?);
    let (version, digits) = code.as_bytes().split_at("v115@".len());
    let rows = if version.ends_with(b"0@") { OLD_FIELD_ROWS } else { FIELD_ROWS };
    let (mut reader, mut fumen) = (Reader { digits, rows, repeats: 0 }, Fumen::default());
    while fumen.count() == 0 || reader.repeats > 0 || !reader.digits.is_empty() {
        let (mut page, mut comment) = fumen.inherited(fumen.count());
        reader.page(&mut page, &mut comment).map_err(|reason| fault(fumen.count(), reason))?;
        fumen.add(page, comment)?;
    }
    Ok(fumen)
}

struct Reader<'a> {
    digits: &'a [u8],
    rows: i8,
    /// How many of the coming pages leave their field out, since it does not change.
    repeats: u32,
}

impl Reader<'_> {
    fn number(&mut self, length: usize) -> Result<u32, Reason> {
        let mut number = 0;
        for place in 0..length {
            let (digit, rest) = self.digits.split_first().ok_or("cut")?;
            number |= (DIGITS.iter().position(|own| own == digit).ok_or("character")? as u32) << (6 * place);
            self.digits = rest;
        }
        Ok(number)
    }

    /// With the garbage row.
    fn cells(&self) -> u32 {
        (self.rows as u32 + 1) * COLUMNS as u32
    }

    /// Cells count from the top left.
    fn place(&self, cell: u32) -> (i8, i8) {
        ((cell % COLUMNS as u32) as i8, self.rows - 1 - (cell / COLUMNS as u32) as i8)
    }

    fn page(&mut self, page: &mut Page, comment: &mut String) -> Result<(), Reason> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.field(page)?,
        }
        let number = self.number(3)?;
        let has = |flag| (number / 32 / self.cells()) & flag != 0;
        page.flags = Flags { lock: !has(NO_LOCK), rise: has(RISE), mirror: has(MIRROR), colour: has(COLOUR) };
        page.piece = self.piece(number)?;
        if has(COMMENT) {
            *comment = self.comment()?;
        }
        Ok(())
    }

    /// Runs of cells that change alike.
    fn field(&mut self, page: &mut Page) -> Result<(), Reason> {
        let (cells, mut done) = (self.cells(), 0);
        while done < cells {
            let number = self.number(2)?;
            let (change, run) = (number / cells, number % cells + 1);
            // Some published codes run on past the last cell, and other readers let them.
            if done + run > cells && change != UNCHANGED {
                return Err("field");
            }
            for cell in done..cells.min(done + run) {
                let (x, y) = self.place(cell);
                let code = (cell_code(page.cell(x, y)) + change).wrapping_sub(UNCHANGED);
                page.set(x, y, *CELLS.get(code as usize).ok_or("field")?);
            }
            if (change, run) == (UNCHANGED, cells) {
                self.repeats = self.number(1)?;
            }
            done += run;
        }
        Ok(())
    }

    fn piece(&self, number: u32) -> Result<Option<Piece>, Reason> {
        let Some(kind) = Kind::of_colour(CELLS[number as usize % 8]) else { return Ok(None) };
        let piece = Piece::new(kind).turned(TURNS[number as usize / 8 % 4]);
        let ((x, y), (right, up)) = (self.place(number / 32 % self.cells()), anchor(piece));
        let piece = piece.moved(x - right, y - up);
        let bounds = piece.bounds();
        if bounds.left < 0 || bounds.right >= COLUMNS || bounds.bottom < 0 { Err("piece") } else { Ok(Some(piece)) }
    }

    fn comment(&mut self) -> Result<String, Reason> {
        let (length, mut escaped, mut number) = (self.number(2)?, String::new(), 0);
        for index in 0..length {
            if index % 4 == 0 {
                number = self.number(5)?;
            }
            escaped.push(char::from(b' ' + (number % COMMENT_BASE) as u8));
            number /= COMMENT_BASE;
        }
        Ok(unescape(&escaped))
    }
}

/// As JavaScript's `unescape`: `%XX` and `%uXXXX` are units of UTF-16, and any other `%` is itself.
fn unescape(text: &str) -> String {
    let (mut units, mut characters) = (Vec::new(), text.chars());
    while let Some(first) = characters.next() {
        let rest = characters.as_str();
        let escape = rest.strip_prefix('u').map_or(rest.split_at_checked(2), |rest| rest.split_at_checked(4));
        let unit = |digits: &str| digits.chars().try_fold(0, |unit, c| Some(unit * 16 + c.to_digit(16)?));
        match escape.filter(|_| first == '%').and_then(|(digits, rest)| Some((unit(digits)?, rest))) {
            Some((unit, rest)) => {
                units.push(unit as u16);
                characters = rest.chars();
            }
            None => units.extend_from_slice(first.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
