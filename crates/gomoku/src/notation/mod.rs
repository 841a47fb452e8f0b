//! Games as other programs and people write them: text, links, SGF, Piskvork's .psq and Yixin's .sav.
//!
//! Each reader gives a [`Transcript`], which the rules then check to make a [`Kifu`].

mod error;
mod excerpt;
mod kifu;
mod link;
pub mod plain;
mod psq;
mod reading;
pub mod result;
mod sav;
mod search;
pub mod sgf;
mod transcript;

pub use error::{MoveFault, NotationError};
pub use kifu::Kifu;
pub use search::Search;
pub use sgf::{MAX_VALUES, charset, mend, write_bare as bare_sgf};
pub use transcript::Transcript;

use super::board::{Rule, SIZES};
use super::point::Point;
use super::position::Position;
use arcade_core::record;
use arcade_core::text::{Text, text};

/// These are the largest sizes of one game, and of a collection of them in SGF.
pub const MAX_BYTES: usize = 4_000_000;
pub const MAX_COLLECTION_BYTES: usize = 150_000_000;
/// A review's record holds its study, and a record has at most 2,000,000 characters.
pub const MAX_SGF_BYTES: usize = 1_000_000;
/// The board that every format means when it names none.
pub const USUAL_SIZE: u8 = 15;
/// More than a game can have, even with passes, so that a longer list is refused at its first illegal move.
const MAX_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Sgf,
    Psq,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Sgf, Self::Psq];

    pub fn name(self) -> &'static str {
        ["text", "sgf", "psq"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Text { "txt" } else { self.name() }
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// Writes a game that has no variations or notes. [`Kifu::write`] is for one that has.
    pub fn write(self, game: &Position) -> Result<String, NotationError> {
        Kifu::of(game)?.write(self)
    }
}

/// The text of each game in `input`, to choose from. There is always one, and only SGF can hold more.
pub fn games(input: &str) -> Result<Vec<&str>, NotationError> {
    if input.len() > MAX_COLLECTION_BYTES {
        return Err(NotationError::TooLarge { bytes: MAX_COLLECTION_BYTES });
    }
    // Some programs pad a text with zero bytes, but only binary files have them inside.
    let (length, input) = (input.len(), input.trim_end_matches(['\0', ' ', '\r', '\n']));
    if input.contains('\0') {
        return Err(NotationError::Binary);
    }
    let trees = if link::is_all_of(input) { Vec::new() } else { sgf::trees(input) };
    if trees.iter().map(|tree| tree.len()).max().unwrap_or(length) > MAX_BYTES {
        return Err(NotationError::TooLarge { bytes: MAX_BYTES });
    }
    Ok(if trees.is_empty() { vec![input] } else { trees })
}

/// Whether `input` holds a game in SGF that can be read.
pub fn is_sgf(input: &str) -> bool {
    // The start of a large collection holds its first game.
    let start = (0..=MAX_BYTES).rev().find_map(|end| input.get(..end.min(input.len()))).unwrap_or_default();
    games(start).is_ok_and(|games| sgf::is_tree(games[0]) && Transcript::read(games[0], USUAL_SIZE).is_ok())
}

/// The first game of `input`, or its fault. `None` unless it is a game, or starts as a file or a list of moves does.
pub fn recognise(input: &str) -> Option<Result<Kifu, NotationError>> {
    let read = Kifu::read(input, USUAL_SIZE, Rule::default());
    let mut words = input.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let has_moves = words.find(|word| number(word).is_none()).and_then(Point::parse_run).is_some();
    (read.is_ok() || has_moves || !sgf::trees(input).is_empty() || psq::read(input).is_some()).then_some(read)
}

fn fits_link(parameters: &[(String, String)]) -> bool {
    parameters.iter().all(|(_, value)| value.len() <= MAX_SGF_BYTES)
        && arcade_core::link::query(parameters).len() <= record::MAX_CHARACTERS
}

/// What tells one of [`games`] from the others: its length, names, date and result, or why it cannot be read.
pub fn title(game: &str) -> Text {
    let study = match Transcript::read(game, USUAL_SIZE) {
        Ok(transcript) => transcript.study,
        Err(fault) => return fault.into(),
    };
    let facts = &study.facts;
    let names = facts
        .others
        .iter()
        .filter(|property| ["GN", "EV"].contains(&property.name.as_str()))
        .map(|property| property.values.first());
    let known =
        facts.players.iter().map(Option::as_ref).chain(names).chain([facts.date.as_ref(), facts.result.as_ref()]);
    let known: Vec<&str> = known.flatten().map(|fact| fact.trim()).filter(|fact| !fact.is_empty()).collect();
    // A part of a library goes by the moves that lead to it, and the length of its first line says nothing.
    if let [name] = known[..]
        && name.split([' ', '/', '…']).all(|word| word == "pass" || Point::parse_run(word).is_some())
    {
        return shortened(name);
    }
    let length = text!("study.moves").arg(study.main_line().count());
    known.into_iter().rfold(length, |rest, fact| text!("study.title").with(shortened(fact)).with(rest))
}

/// Puts a fact on one line. A long one loses its middle, since the names of a series differ at their ends.
fn shortened(fact: &str) -> Text {
    const HEAD: usize = 40;
    const TAIL: usize = 60;
    let mut letters: Vec<char> = fact.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    if letters.len() > HEAD + TAIL {
        letters.splice(HEAD..letters.len() - TAIL, ['…']);
    }
    Text::plain(String::from_iter(letters))
}

/// The rule that some words name, such as `Standard1` or `Soosyrv-8`. An opening rule of Renju stands for Renju.
fn rule_named(words: &str) -> Option<Rule> {
    const NAMES: [(Rule, &str); 3] = [
        (Rule::Renju, "renju rif sakata soosyrv soosorv taraguchi tarannikov yamaguchi 有禁手 连珠 連珠"),
        (Rule::Freestyle, "freestyle 无禁手"),
        (Rule::Standard, "standard"),
    ];
    let is_named = |name: &str| match name.is_ascii() {
        true => words.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.eq_ignore_ascii_case(name)),
        false => words.split_once(name).is_some(),
    };
    NAMES.into_iter().find(|(_, names)| names.split(' ').any(is_named)).map(|(rule, _)| rule)
}

fn move_fault(index: usize, written: &str, reason: MoveFault) -> NotationError {
    NotationError::Move { number: index + 1, written: Text::quote(written), reason }
}

fn off_board(index: usize, written: &str, size: u8) -> NotationError {
    move_fault(index, written, MoveFault::OffBoard { size })
}

fn bad_size(written: &str) -> NotationError {
    NotationError::BoardSize { written: Text::quote(written), least: *SIZES.start(), most: *SIZES.end() }
}

fn number(digits: &str) -> Option<u32> {
    digits.trim().parse().ok()
}

/// A square board's size, as one number or as two parted by `by`.
fn read_size(written: &str, by: char) -> Result<u8, NotationError> {
    let (columns, rows) = written.split_once(by).unwrap_or((written, written));
    let size = number(columns).filter(|&size| Some(size) == number(rows)).and_then(|size| u8::try_from(size).ok());
    size.filter(|size| SIZES.contains(size)).ok_or_else(|| bad_size(written))
}

/// The point in a column and a row that count from 0 at the top left.
pub fn from_top(column: u32, row: u32, size: u8) -> Option<Point> {
    (column.max(row) < size.into()).then(|| Point::new(column as u8, size - 1 - row as u8))
}
