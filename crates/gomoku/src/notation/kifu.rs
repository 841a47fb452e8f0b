//! A kifu is a game record as players publish it: a starting position, and a study of the moves from there.

use super::bad_size;
use super::{Format, Transcript, USUAL_SIZE, fits_link, move_fault, plain, psq, result, sgf};
use crate::board::{Board, Rule, Stone};
use crate::notation::NotationError;
use crate::point::Point;
use crate::position::{Ending, Position};
use arcade_core::study::{Path, Study};
use arcade_core::text::Text;

/// Only the main line is checked when a file is read. A faulty variation is kept, and is refused when it is entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kifu {
    /// The rule, the setup stones and who moves first. It has no moves.
    pub start: Position,
    pub study: Study<Point>,
}

impl Kifu {
    /// The game's moves become the main line, and its ending the result.
    pub fn of(game: &Position) -> Result<Self, NotationError> {
        let mut study = Study::from_main_line(game.moves().iter().copied())?;
        study.facts.result = game.ending().map(Ending::code);
        Ok(Self { start: game.after(0), study })
    }

    /// Reads the first game of any format. `size` and `rule` hold where that names none.
    pub fn read(input: &str, size: u8, rule: Rule) -> Result<Self, NotationError> {
        let transcript = Transcript::read(input, size)?;
        transcript.check(transcript.rule.unwrap_or(rule))
    }

    /// Reads a study that sets a puzzle, as `from_sgf` reads any other.
    pub fn puzzle_from_sgf(text: &str, rule: Rule) -> Result<Self, NotationError> {
        let transcript = sgf::read_puzzle(text)?;
        transcript.check(transcript.rule.unwrap_or(rule))
    }

    /// Reads a game that is pasted or picked while `shown` is on screen. Where it names no rule, the one on screen
    /// holds. Where it names no size, the one on screen holds only if the usual board is too small for it.
    pub fn open(input: &str, shown: &Position) -> Result<Self, NotationError> {
        let open = |size| Self::read(input, size, shown.rule());
        let size = shown.board().size();
        open(USUAL_SIZE).or_else(|fault| if size > USUAL_SIZE { open(size) } else { Err(fault) })
    }

    /// Reads the first game of the SGF that a setting holds. `rule` holds where that names none.
    pub fn from_sgf(text: &str, rule: Rule) -> Result<Self, NotationError> {
        let transcript = sgf::read_unmended(text)?;
        transcript.check(transcript.rule.unwrap_or(rule))
    }

    pub fn is_empty(&self) -> bool {
        self.start.began_empty() && self.study == Study::default()
    }

    /// The board at `path`, or the move on the way there that is at fault. A resignation does not end it.
    pub fn position(&self, path: Path) -> Result<Position, NotationError> {
        let mut game = self.start.clone();
        self.study.trail(path).into_iter().try_for_each(|(node, _)| Self::advance(&self.study, &mut game, node))?;
        Ok(game)
    }

    /// Plays the move that leads to `node` on `game`, which is the board before it.
    pub fn advance(study: &Study<Point>, game: &mut Position, node: Path) -> Result<(), NotationError> {
        let Some(&point) = study.step(node) else { return Ok(()) };
        sgf::check_node(study.notes(node), point, game)?;
        let played = match study.children(node).first().and_then(|&next| study.step(next)) {
            // Some programs end every game with passes.
            _ if point == Point::PASS && game.ending().is_some() => Ok(()),
            // A foul ends a game, so a forbidden move that the game goes on from is itself the fault.
            Some(&next) if point != Point::PASS && next != Point::PASS => game.play(point),
            _ => game.play_recorded(point),
        };
        played.map_err(|reason| move_fault(node.depth() - 1, &point.to_string(), reason.into()))
    }

    /// The end of the main line. If the board has not decided the game, it carries the result that the facts give.
    pub fn game(&self) -> Result<Position, NotationError> {
        let mut game = self.position(self.study.main_path(usize::MAX))?;
        if let Some(ending) = self.result().filter(|_| game.ending().is_none()) {
            game.end(ending)?;
        }
        Ok(game)
    }

    fn result(&self) -> Option<Ending> {
        result::read(self.study.facts.result.as_ref()?)
    }

    /// The result in the file's words, or else as the board at the end of `game` has it.
    pub fn stated_result(&self, game: &Position) -> Option<String> {
        self.study.facts.result.clone().or_else(|| game.ending().map(Ending::code))
    }

    /// The URL parameters that open this in review. A game that is only moves is spelt out, and any more takes `sgf`.
    pub fn parameters(&self) -> Result<Vec<(String, String)>, NotationError> {
        let (game, sgf) = (self.game()?, self.sgf());
        let mut bare = Self::of(&game.resumed())?;
        bare.study.facts.result.take_if(|_| self.study.facts.result.is_none());
        let mut parameters = [vec![("mode".into(), "review".into())], game.parameters()].concat();
        if sgf != bare.sgf() {
            parameters.retain(|(name, _)| ["mode", "size", "rule"].contains(&name.as_str()));
            parameters.push(("sgf".into(), sgf.trim_end().into()));
        }
        if !fits_link(&parameters) {
            return Err(NotationError::TooLargeForLink);
        }
        Ok(parameters)
    }

    /// SGF holds everything. The other formats hold the main line's moves.
    pub fn write(&self, format: Format) -> Result<String, NotationError> {
        // Text is told from prose by its points.
        let has_only_passes = self.study.main_line().map(|&point| point == Point::PASS).min() == Some(true);
        match format {
            Format::Sgf => Ok(self.sgf()),
            _ if !self.start.began_empty() || has_only_passes => Err(NotationError::NeedsSgf),
            Format::Text => Ok(plain::write(&self.game()?)),
            Format::Psq => psq::write(&self.game()?),
        }
    }

    pub fn sgf(&self) -> String {
        sgf::write(&self.start, &self.study)
    }
}

impl Transcript {
    /// Plays the main line through under `rule`, or names the move at fault.
    pub fn play(&self, rule: Rule) -> Result<Position, NotationError> {
        self.kifu(rule)?.game()
    }

    /// The same check as [`Self::play`], but it keeps the variations and notes.
    pub fn check(&self, rule: Rule) -> Result<Kifu, NotationError> {
        let kifu = self.kifu(rule)?;
        kifu.game()?;
        Ok(kifu)
    }

    fn kifu(&self, rule: Rule) -> Result<Kifu, NotationError> {
        let mut board = Board::new(self.size).ok_or_else(|| bad_size(&self.size.to_string()))?;
        for &(stone, point) in &self.setup {
            if !board.place(point, stone) {
                return Err(NotationError::SetupPoint { written: Text::plain(point) });
            }
        }
        Ok(Kifu { start: Position::new(rule, board, self.first.unwrap_or(Stone::Black))?, study: self.study.clone() })
    }
}
