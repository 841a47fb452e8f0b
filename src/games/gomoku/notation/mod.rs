//! Games as other programs and people write them: text, SGF and Piskvork's .psq.

mod psq;
mod sgf;
pub mod text;

use super::board::{Board, Rule, SIZES, Stone};
use super::point::Point;
use super::position::Position;
use crate::text::Text;

pub const MAX_BYTES: usize = 4_000_000;
/// How deep SGF variations may nest along the main line.
pub const MAX_NESTING: usize = 1000;
/// One more than the largest board holds, so that a longer list is refused at its first illegal move.
const MAX_POINTS: usize = 401;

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

    pub fn write(self, game: &Position) -> Result<String, Text> {
        match self {
            Self::Sgf => Ok(sgf::write(game)),
            _ if !game.began_empty() => Err(Text::key("gomoku.fault.needs_sgf")),
            Self::Text => Ok(text::write(game)),
            Self::Psq => Ok(psq::write(game)),
        }
    }
}

/// What a file says, before the rules have checked it.
#[derive(Default)]
pub struct Transcript {
    pub size: u8,
    pub rule: Option<Rule>,
    pub setup: Vec<(Stone, Point)>,
    pub first: Option<Stone>,
    /// With their colours, where the format gives them.
    pub moves: Vec<(Option<Stone>, Point)>,
}

impl Transcript {
    /// Tells the format from the content. `size` is for text, which need not give one.
    pub fn read(input: &str, size: u8) -> Result<Self, Text> {
        if input.len() > MAX_BYTES {
            return Err(Text::key("gomoku.fault.too_large").arg(MAX_BYTES));
        }
        if let Some(tree) = sgf::find_tree(input) {
            return sgf::read(tree);
        }
        psq::read(input).unwrap_or_else(|| {
            let transcript = text::read(input, size)?;
            let is_blank = transcript.moves.is_empty() && !input.contains('=');
            if is_blank { Err(Text::key("gomoku.fault.empty")) } else { Ok(transcript) }
        })
    }

    /// Plays it through under `rule`, or names the move at fault.
    pub fn play(&self, rule: Rule) -> Result<Position, Text> {
        let mut board = Board::new(self.size).ok_or_else(|| bad_size(&self.size.to_string()))?;
        for &(stone, point) in &self.setup {
            if !board.place(point, stone) {
                return Err(Text::key("gomoku.fault.setup_point").arg(point));
            }
        }
        let mut game = Position::new(rule, board, self.first.unwrap_or(Stone::Black))?;
        for (index, &(stone, point)) in self.moves.iter().enumerate() {
            let played = match stone {
                Some(stone) if stone != game.to_move() && game.check(point).is_ok() => {
                    Err(Text::key("gomoku.fault.turn").with(game.to_move().text()))
                }
                _ => game.play(point),
            };
            played.map_err(|reason| move_fault(index, &point.to_string(), reason))?;
        }
        Ok(game)
    }
}

fn move_fault(index: usize, written: &str, reason: Text) -> Text {
    Text::key("gomoku.fault.move").arg(index + 1).with(Text::quote(written)).with(reason)
}

fn off_board(index: usize, written: &str, size: u8) -> Text {
    move_fault(index, written, Text::key("gomoku.fault.no_point").arg(size))
}

fn bad_size(written: &str) -> Text {
    Text::key("gomoku.fault.size").with(Text::quote(written)).arg(SIZES.start()).arg(SIZES.end())
}

fn number(digits: &str) -> Option<u32> {
    digits.trim().parse().ok()
}

/// A square board's size, as one number or as two parted by `by`.
fn read_size(written: &str, by: char) -> Result<u8, Text> {
    let (columns, rows) = written.split_once(by).unwrap_or((written, written));
    let size = number(columns).filter(|&size| Some(size) == number(rows)).and_then(|size| u8::try_from(size).ok());
    size.filter(|size| SIZES.contains(size)).ok_or_else(|| bad_size(written))
}

/// The point in a column and a row that count from 0 at the top left.
fn from_top(column: u32, row: u32, size: u8) -> Option<Point> {
    (column.max(row) < size.into()).then(|| Point::new(column as u8, size - 1 - row as u8))
}
