//! A course as text: rows of letters, top first, which `docs/adventure.md` describes. Levels, the pieces of the endless
//! adventure and links all use it.

use super::terrain::{Column, Land, ROWS, Terrain, Tile};
use arcade_core::text::{Message, Text};
use arcade_core::{Kind, Scope, Setting};

pub const MOST_CHARACTERS: usize = 16_000;
pub const MOST_COLUMNS: usize = 1200;
pub const USUAL_PACE: u8 = 60;
/// A chase is this much faster. The fastest pace of all still leaves six ticks in which to end a hop.
pub const CHASE_PACE: u8 = 10;
const SPEED: Setting = Setting {
    name: "speed",
    kind: Kind::Number { min: 40, max: 90, decimals: 1 },
    default: "",
    scope: Scope::Rules,
    modes: &[],
};

/// Lines count from 1, and so do the characters of a line. A slash ends a line too.
#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum CourseError {
    #[message("runner.course.letter")]
    Letter { line: usize, character: usize, found: Text },
    #[message("runner.course.speed")]
    Speed { line: usize },
    #[message("runner.course.too_high")]
    TooHigh { line: usize, rows: usize },
    #[message("runner.course.too_long")]
    TooLong { line: usize, columns: usize },
    #[message("runner.course.no_ground")]
    NoGround { column: usize },
}

#[derive(Default)]
struct Reader {
    columns: Vec<Column>,
    /// The section that is being read has these rows, top first. `None` is ground down to the bottom.
    rows: Vec<Vec<Option<Tile>>>,
    /// New columns have this land, pace and chase.
    pattern: Column,
}

impl Reader {
    fn end_section(&mut self) {
        let (start, Column { pace, is_chase, .. }) = (self.columns.len(), self.pattern);
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        self.columns.resize(start + width, Column { pace: pace + CHASE_PACE * u8::from(is_chase), ..self.pattern });
        for (height, row) in self.rows.drain(..).rev().enumerate() {
            for (column, tile) in self.columns[start..].iter_mut().zip(row) {
                column.tiles[if tile.is_some() { height } else { 0 }..=height].fill(tile.unwrap_or(Tile::Ground));
            }
        }
    }

    fn row(&mut self, text: &str, line: usize) -> Result<(), CourseError> {
        let (mut row, mut count) = (Vec::new(), 0_usize);
        for (character, letter) in (1..).zip(text.chars()).filter(|(_, letter)| !letter.is_whitespace()) {
            let known = Tile::ALL.iter().find(|(_, own)| char::from(*own) == letter).map(|(tile, _)| *tile);
            match letter.to_digit(10) {
                Some(digit) if character < text.trim_end().chars().count() => count = 10 * count + digit as usize,
                _ if known.is_some() || letter == 'X' => {
                    row.resize(row.len() + std::mem::take(&mut count).max(1), known)
                }
                _ => return Err(CourseError::Letter { line, character, found: Text::quote(&letter.to_string()) }),
            }
            if self.columns.len() + row.len() + count > MOST_COLUMNS {
                return Err(CourseError::TooLong { line, columns: MOST_COLUMNS });
            }
        }
        self.rows.push(row);
        if self.rows.len() > ROWS { Err(CourseError::TooHigh { line, rows: ROWS }) } else { Ok(()) }
    }

    fn line(&mut self, text: &str, line: usize) -> Result<(), CourseError> {
        let word = text.trim().to_ascii_lowercase();
        let (land, speed) = (Land::parse(&word), word.strip_prefix(SPEED.name));
        if land.is_none() && speed.is_none() && !matches!(word.as_str(), "" | "chase") {
            return self.row(text, line);
        }
        self.end_section();
        self.pattern.land = land.unwrap_or(self.pattern.land);
        self.pattern.is_chase |= word == "chase";
        if let Some(speed) = speed {
            let speed = SPEED.check(speed.trim_start_matches([':', '=', ' '])).or(Err(CourseError::Speed { line }))?;
            let digits = speed.bytes().filter(u8::is_ascii_digit).chain([b'0']).take(2);
            self.pattern.pace = digits.fold(0, |pace, digit| 10 * pace + digit - b'0');
        }
        Ok(())
    }
}

pub fn read(text: &str) -> Result<Terrain, CourseError> {
    let mut reader = Reader { pattern: Column { pace: USUAL_PACE, ..Column::default() }, ..Reader::default() };
    let lines =
        text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.trim_end().trim_end_matches('/').split('/'));
    for (line, text) in (1..).zip(lines) {
        reader.line(text, line)?;
    }
    reader.end_section();
    let columns = reader.columns;
    let is_footing = |number: &usize| columns.get(number - 1).is_some_and(|column| column.depth() > 0);
    match [1, columns.len().max(1)].into_iter().find(|number| !is_footing(number)) {
        Some(column) => Err(CourseError::NoGround { column }),
        None => Ok(Terrain { first: 0, columns }),
    }
}

/// Gives a short text of one line that `read` turns into the same terrain.
pub fn write(terrain: &Terrain) -> String {
    let (mut lines, mut before) = (Vec::new(), Column { pace: USUAL_PACE, ..Column::default() });
    let look = |column: &Column| (column.land, column.pace - CHASE_PACE * u8::from(column.is_chase), column.is_chase);
    for section in terrain.columns.chunk_by(|one, other| look(one) == look(other)) {
        let ((land, pace, is_chase), was) = (look(&section[0]), look(&before));
        lines.extend((land != was.0).then(|| land.name().into()));
        lines.extend((pace != was.1).then(|| format!("speed{}.{}", pace / 10, pace % 10)));
        lines.extend((is_chase && !was.2).then(|| "chase".into()));
        before = section[0];
        let top = section.iter().filter_map(|column| column.tiles.iter().rposition(|tile| *tile != Tile::Air)).max();
        for row in (0..=top.unwrap_or(0)).rev() {
            let letter = |column: &Column| match column.depth() {
                depth if row + 1 == depth => b'X',
                depth if row < depth => b'.',
                _ => Tile::ALL[column.tiles[row] as usize].1,
            };
            let mut letters: Vec<u8> = section.iter().map(letter).collect();
            // The bottom row alone keeps its air, and so gives the section its width.
            while row > 0 && letters.len() > 1 && letters.last() == Some(&b'.') {
                letters.pop();
            }
            let mut line = String::new();
            for run in letters.chunk_by(u8::eq) {
                line.extend((run.len() > 1).then(|| run.len().to_string()));
                line.push(run[0].into());
            }
            lines.push(line);
        }
    }
    lines.join("/")
}
