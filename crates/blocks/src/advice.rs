//! The page asks the bot questions, and gets answers. Both come from one build, so their words are free to change.

use super::board::{Board, EMPTY, GREY};
use super::dealer::parse_queue;
use super::piece::{Kind, Piece};
use super::scoring::Spin;
use super::tuning::COLUMNS;
use std::fmt;

/// A move that loses less than this is a matter of taste, and no mistake.
pub const LEAST_LOSS: u32 = 100;

/// A situation is all that a player can know when a piece appears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    /// Only whether a cell is filled counts.
    pub board: Board,
    /// The queue holds the falling piece, and then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    /// This says whether the falling piece may be held.
    pub can_hold: bool,
    /// The bag of the last preview has these pieces still to deal, in the order of `Kind::ALL`. The list is empty if it
    /// has dealt all.
    pub bag: Vec<Kind>,
    /// This many pieces in a row have cleared lines.
    pub streak: u32,
    /// Another difficult clear would be back-to-back.
    pub primed: bool,
    /// This many rows of garbage wait to enter.
    pub incoming: u32,
    /// In the dig mode this many rows are still to dig, of which the board's lowest are on show. Other modes have 0.
    pub to_dig: u32,
}

/// A placement is where a piece locks. If it is not the falling piece, that was held first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The page wants a move as a player of this level would make it, from 1 to 5. The seed decides its slips.
    Play { level: u8, seed: u32 },
    /// The page wants the best move, and how much worse this one is.
    Judge(Placement),
    /// The page wants every move that is no mistake. The reply is an answer for each, the best first, one to a line.
    SoundMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub situation: Situation,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The placement is `None` if the piece has nowhere to go.
    pub placement: Option<Placement>,
    /// A judged move gives away this many hundredths of a row of attack, or in a dig of a piece. Other answers have 0.
    pub loss: u32,
}

impl fmt::Display for Placement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Piece { kind, turns, x, y, .. } = self.piece;
        write!(out, "{},{turns},{x},{y},{}", kind as u8, self.spin as u8)
    }
}

impl Placement {
    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(',').map(|number| number.parse::<i8>().ok());
        let mut next = || numbers.next().flatten();
        let piece = Piece::new(*Kind::ALL.get(next()? as usize)?);
        let piece = Piece { turns: next()? as u8 % 4, x: next()?, y: next()?, ..piece };
        Some(Self { piece, spin: *[Spin::None, Spin::Mini, Spin::Full].get(next()? as usize)? })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Situation { board, queue, hold, can_hold, bag, streak, primed, incoming, to_dig } = &self.situation;
        let cells = &board.cells()[..board.height() as usize * COLUMNS as usize];
        let cells: String = cells.iter().map(|&value| if value == EMPTY { '.' } else { 'x' }).collect();
        let [queue, hold, bag] = [queue, hold.as_slice(), bag].map(Kind::letters);
        write!(out, "{cells} {queue} {hold} {can_hold} {bag} {streak} {primed} {incoming} {to_dig} ")?;
        match self.request {
            Request::Play { level, seed } => write!(out, "{level} {seed}"),
            Request::Judge(placement) => write!(out, "{placement}"),
            Request::SoundMoves => write!(out, "sound"),
        }
    }
}

impl Question {
    pub fn parse(text: &str) -> Option<Self> {
        let (mut words, mut board) = (text.split(' '), Board::modern());
        let rows = words.next()?.as_bytes().chunks(COLUMNS as usize);
        for (y, row) in (0..board.rows).zip(rows) {
            (0..).zip(row).filter(|(_, cell)| **cell == b'x').for_each(|(x, _)| board.set(x, y, GREY));
        }
        let situation = Situation {
            board,
            queue: parse_queue(words.next()?).filter(|queue| !queue.is_empty())?,
            hold: parse_queue(words.next()?)?.pop(),
            can_hold: words.next()?.parse().ok()?,
            bag: parse_queue(words.next()?)?,
            streak: words.next()?.parse().ok()?,
            primed: words.next()?.parse().ok()?,
            incoming: words.next()?.parse().ok()?,
            to_dig: words.next()?.parse().ok()?,
        };
        let request = match (words.next()?, words.next()) {
            (level, Some(seed)) => Request::Play { level: level.parse().ok()?, seed: seed.parse().ok()? },
            ("sound", None) => Request::SoundMoves,
            (placement, None) => Request::Judge(Placement::parse(placement)?),
        };
        Some(Self { situation, request })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.loss)?;
        self.placement.iter().try_for_each(|placement| write!(out, " {placement}"))
    }
}

impl Answer {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let loss = words.next()?.parse().ok()?;
        Some(Self { loss, placement: words.next().map_or(Some(None), |word| Placement::parse(word).map(Some))? })
    }
}
