//! What a file says, before the rules have checked it.

use super::{Kifu, bad_size, games, link, plain, psq, sav, sgf};
use crate::board::{Board, Rule, Stone};
use crate::point::Point;
use crate::position::Position;
use arcade_core::study::{Notes, Path, Study};
use arcade_core::text::{Text, text};

#[derive(Default)]
pub struct Transcript {
    pub size: u8,
    pub rule: Option<Rule>,
    pub setup: Vec<(Stone, Point)>,
    /// Black, unless it is given.
    pub first: Option<Stone>,
    pub study: Study<Point>,
}

impl Transcript {
    pub fn of_moves(size: u8, moves: Vec<Point>) -> Result<Self, Text> {
        Ok(Self { size, study: Study::from_main_line(moves)?, ..Self::default() })
    }

    /// Reads the first of the [`games`], and tells its format from the content. `size` is for text that gives none.
    pub fn read(input: &str, size: u8) -> Result<Self, Text> {
        let game = games(input)?[0];
        let transcript = if sgf::is_tree(game) {
            sgf::read(game)
        } else {
            let in_numbers = psq::read(game).or_else(|| sav::read(game));
            let is_markup = game.trim_start_matches('\u{feff}').trim_start().starts_with(['<', '{']);
            let name_fault = |fault| if is_markup { text!("gomoku.fault.markup") } else { fault };
            in_numbers.or_else(|| link::read(game, size)).unwrap_or_else(|| plain::read(game, size).map_err(name_fault))
        }?;
        let Self { setup, study, .. } = &transcript;
        let Notes { marks, lines, .. } = study.notes(Path::ROOT);
        if setup.is_empty() && study.children(Path::ROOT).is_empty() && marks.is_empty() && lines.is_empty() {
            return Err(text!("gomoku.fault.empty"));
        }
        Ok(transcript)
    }

    /// Plays the main line through under `rule`, or names the move at fault.
    pub fn play(&self, rule: Rule) -> Result<Position, Text> {
        self.kifu(rule)?.game()
    }

    /// The same check as [`Self::play`], but it keeps the variations and notes.
    pub fn check(&self, rule: Rule) -> Result<Kifu, Text> {
        let kifu = self.kifu(rule)?;
        kifu.game()?;
        Ok(kifu)
    }

    fn kifu(&self, rule: Rule) -> Result<Kifu, Text> {
        let mut board = Board::new(self.size).ok_or_else(|| bad_size(&self.size.to_string()))?;
        for &(stone, point) in &self.setup {
            if !board.place(point, stone) {
                return Err(text!("gomoku.fault.setup_point").arg(point));
            }
        }
        Ok(Kifu { start: Position::new(rule, board, self.first.unwrap_or(Stone::Black))?, study: self.study.clone() })
    }
}
