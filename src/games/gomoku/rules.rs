//! A game as a session plays it: the actions of a record, and which of them each mode allows.

use super::board::Stone;
use super::point::{MAX_SIZE, Point};
use super::position::{Ending, Position};
use super::settings::{self, Play};
use crate::sim::{Action, Digest, Outcome, Rules, Settings};
use crate::text::Text;
use jzon::JsonValue;

/// Stones placed in one session, undone or not. Renju's check is recursive, so this bounds a record's work.
pub const MAX_PLACED: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Undo,
    Resign(Stone),
    Draw,
    Place(Point),
    /// Shows the game under review after this many moves.
    Seek(u16),
}

const FIRST_PLACE: u32 = 16;
const FIRST_SEEK: u32 = 512;
const ROW: u32 = MAX_SIZE as u32;

impl Move {
    pub fn action(self) -> Action {
        Action(match self {
            Self::Undo => 0,
            Self::Resign(Stone::Black) => 1,
            Self::Resign(Stone::White) => 2,
            Self::Draw => 3,
            Self::Place(point) => FIRST_PLACE + u32::from(point.row) * ROW + u32::from(point.column),
            Self::Seek(moves) => FIRST_SEEK + u32::from(moves),
        })
    }

    fn of(Action(code): Action) -> Option<Self> {
        Some(match code {
            0 => Self::Undo,
            1 => Self::Resign(Stone::Black),
            2 => Self::Resign(Stone::White),
            3 => Self::Draw,
            FIRST_PLACE..FIRST_SEEK => {
                Self::Place(Point::new(((code - FIRST_PLACE) % ROW) as u8, ((code - FIRST_PLACE) / ROW) as u8))
            }
            _ => Self::Seek(code.checked_sub(FIRST_SEEK)?.try_into().ok()?),
        })
    }
}

pub struct Gomoku {
    pub play: Play,
    /// Where the session began. In a review it is the whole game.
    pub opening: Position,
    pub position: Position,
    /// The person's colour, where the computer has the other.
    pub player: Option<Stone>,
    placed: u32,
}

impl Gomoku {
    pub fn start(settings: &Settings, seed: u64) -> Result<Box<dyn Rules>, Text> {
        let (play, opening) = (Play::of(settings), settings::opening(settings, seed)?);
        let player = match play {
            Play::Computer => Some(settings::stone_of(settings, "side")?),
            Play::Puzzle => Some(opening.to_move()),
            _ => None,
        };
        Ok(Box::new(Self { play, position: opening.clone(), opening, player, placed: 0 }))
    }

    /// Who would resign: the person against the computer, and on a shared board the side to move.
    pub fn resigner(&self) -> Stone {
        self.player.unwrap_or(self.position.to_move())
    }

    /// The number of moves that an undo would leave: it takes back a resignation, or else the person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        let game = &self.position;
        match (self.play, game.ending()) {
            (Play::Online, _) => None,
            (Play::Review, _) => game.moves().len().checked_sub(1),
            (_, Some(Ending::Resigned(_))) => Some(game.moves().len()),
            _ => game
                .last_move_of(self.player.unwrap_or(game.to_move().other()))
                .filter(|&index| index >= self.opening.moves().len()),
        }
    }

    /// How many of the moves on the board follow the opening's.
    pub fn shared_moves(&self) -> usize {
        self.position.moves().iter().zip(self.opening.moves()).take_while(|(own, other)| own == other).count()
    }
}

impl Rules for Gomoku {
    fn act(&mut self, action: Action) -> Result<(), Text> {
        let (online, review) = (self.play == Play::Online, self.play == Play::Review);
        match Move::of(action) {
            Some(Move::Place(_)) if self.placed == MAX_PLACED => {
                return Err(Text::key("gomoku.fault.too_many").arg(MAX_PLACED));
            }
            Some(Move::Place(point)) => {
                self.position.play(point)?;
                self.placed += 1;
            }
            Some(Move::Undo) => self.position.rewind(self.undo_target().ok_or(Text::key("gomoku.fault.no_undo"))?),
            Some(Move::Resign(stone)) if online || (!review && stone == self.resigner()) => {
                self.position.end(Ending::Resigned(stone))?;
            }
            Some(Move::Draw) if online => self.position.end(Ending::Agreed)?,
            Some(Move::Seek(moves)) if review && usize::from(moves) <= self.opening.moves().len() => {
                self.position = self.opening.after(moves.into());
            }
            _ => return Err(Text::key("gomoku.fault.not_now")),
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.position.ending()?.winner();
        Some(if winner.is_some() && winner == self.player { Outcome::Achieved } else { Outcome::Ended })
    }

    fn acts_after_end(&self, action: Action) -> bool {
        matches!(Move::of(action), Some(Move::Undo | Move::Seek(_)))
    }

    /// The number of moves.
    fn score(&self) -> u32 {
        self.position.moves().len() as u32
    }

    fn digest(&self, digest: &mut Digest) {
        let (game, board) = (&self.position, self.position.board());
        let colour = |stone: Option<Stone>| stone.map_or(0, |stone| stone as u8 + 1);
        digest.bytes(&[board.size(), game.rule() as u8, game.to_move() as u8, colour(self.player)]);
        digest.bytes(&[game.ending().map_or(0, |ending| 1 + colour(ending.winner()))]);
        for point in board.points() {
            digest.bytes(&[colour(board.get(point))]);
        }
        for point in game.moves() {
            digest.bytes(&[point.column, point.row]);
        }
    }

    fn detail(&self) -> JsonValue {
        self.position.detail()
    }

    fn action_named(&self, word: &str) -> Option<Action> {
        let named = match word {
            "undo" => Move::Undo,
            "resign" => Move::Resign(self.resigner()),
            _ => Move::Place(Point::parse(word)?),
        };
        Some(named.action())
    }
}
