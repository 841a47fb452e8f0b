//! Reads `v115@` and the older `v110@`, bare or within a link.

use super::FumenError;
use super::code::*;
use super::spelling::{Code, from_code, unescape};
use super::{Comment, FIELD_ROWS, Flags, Fumen, MAX_CHARACTERS, Page, PageFault};
use crate::piece::{Kind, Piece};
use crate::tuning::COLUMNS;

const OLD_FIELD_ROWS: i8 = 21;

pub fn read(text: &str) -> Result<Fumen, FumenError> {
    check_length(text)?;
    let code = Code::at_start_of(from_code(text).ok_or(FumenError::NoCode)?);
    read_pages(&code.digits, &mut |_| {})
}

pub fn check_length(text: &str) -> Result<(), FumenError> {
    if text.len() > MAX_CHARACTERS { Err(FumenError::TooLong { characters: MAX_CHARACTERS }) } else { Ok(()) }
}

/// `whole` hears each length at which `code` could have ended.
pub fn read_pages(code: &str, whole: &mut dyn FnMut(usize)) -> Result<Fumen, FumenError> {
    let (version, digits) = code.as_bytes().split_at("v115@".len());
    let rows = if version.ends_with(b"0@") { OLD_FIELD_ROWS } else { FIELD_ROWS };
    let (mut reader, mut fumen) = (Reader { digits, rows, repeats: 0 }, Fumen::default());
    while fumen.count() == 0 || reader.repeats > 0 || !reader.digits.is_empty() {
        let (mut page, mut comment) = fumen.inherited(fumen.count());
        reader.page(&mut page, &mut comment).map_err(|fault| fault.on_page(fumen.count()))?;
        fumen.push(page, comment)?;
        if reader.repeats == 0 {
            whole(code.len() - reader.digits.len());
        }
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
    fn number(&mut self, length: usize) -> Result<u32, PageFault> {
        let mut number = 0;
        for place in 0..length {
            let (digit, rest) = self.digits.split_first().ok_or(PageFault::Cut)?;
            number |=
                (DIGITS.iter().position(|known| known == digit).ok_or(PageFault::Character)? as u32) << (6 * place);
            self.digits = rest;
        }
        Ok(number)
    }

    /// Counts the cells of the field, with the garbage row.
    fn cells(&self) -> u32 {
        (self.rows as u32 + 1) * COLUMNS as u32
    }

    /// Cells count from the top left.
    fn place(&self, cell: u32) -> (i8, i8) {
        ((cell % COLUMNS as u32) as i8, self.rows - 1 - (cell / COLUMNS as u32) as i8)
    }

    fn page(&mut self, page: &mut Page, comment: &mut Comment) -> Result<(), PageFault> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.field(page)?,
        }
        let number = self.number(3)?;
        let has = |flag| (number / 32 / self.cells()) & flag != 0;
        page.flags = Flags { lock: !has(NO_LOCK), rise: has(RISE), mirror: has(MIRROR), colour: has(COLOUR) };
        page.piece = self.piece(number)?;
        if has(COMMENT) {
            *comment = Comment::new(&self.comment()?);
        }
        Ok(())
    }

    /// Runs of cells that change alike.
    fn field(&mut self, page: &mut Page) -> Result<(), PageFault> {
        let (cells, mut done) = (self.cells(), 0);
        while done < cells {
            let number = self.number(2)?;
            let (change, run) = (number / cells, number % cells + 1);
            // Some published codes run on past the last cell, and other readers let them.
            if done + run > cells && change != UNCHANGED {
                return Err(PageFault::Field);
            }
            for cell in done..cells.min(done + run) {
                let (x, y) = self.place(cell);
                let code = (cell_code(page.cell(x, y)) + change).wrapping_sub(UNCHANGED);
                page.set(x, y, *CELLS.get(code as usize).ok_or(PageFault::Field)?);
            }
            if (change, run) == (UNCHANGED, cells) {
                self.repeats = self.number(1)?;
            }
            done += run;
        }
        Ok(())
    }

    fn piece(&self, number: u32) -> Result<Option<Piece>, PageFault> {
        let Some(kind) = Kind::of_colour(CELLS[number as usize % 8]) else { return Ok(None) };
        let piece = Piece::new(kind).turned(TURNS[number as usize / 8 % 4]);
        let ((x, y), (right, up)) = (self.place(number / 32 % self.cells()), anchor(piece));
        let piece = piece.moved(x - right, y - up);
        let bounds = piece.bounds();
        if bounds.left < 0 || bounds.right >= COLUMNS || bounds.bottom < 0 {
            Err(PageFault::Piece)
        } else {
            Ok(Some(piece))
        }
    }

    fn comment(&mut self) -> Result<String, PageFault> {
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
