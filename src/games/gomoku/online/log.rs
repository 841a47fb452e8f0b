//! Everything that two players have done, as text that only ever grows, and the game that it leads to.
//!
//! `1.15.renju.black.GUEST.HHiiZD`: the version, size, rule, the host's first colour and the guest's id, then two
//! letters a deed, capitals for the host's.

use super::is_id_character;
use crate::games::gomoku::board::{Board, Rule, Stone};
use crate::games::gomoku::point::Point;
use crate::games::gomoku::position::{Ending, Position};
use crate::text::Text;

pub const MAX_DEEDS: usize = 4000;
/// No rematch begins with less room than this left: three deeds for each point of the largest board.
const ROOM_FOR_A_GAME: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TakeBack,
    Draw,
    Rematch,
}

impl Offer {
    pub fn name(self) -> &'static str {
        ["take_back", "draw", "rematch"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Place(Point),
    Resign,
    Ask(Offer),
    /// It names the offer, so that a late one cannot agree to something else.
    Agree(Offer),
    Decline,
}

/// A stone is its column and row as letters; any other deed is `z` and one of these.
const LETTERS: [(u8, Deed); 8] = [
    (b'r', Deed::Resign),
    (b't', Deed::Ask(Offer::TakeBack)),
    (b'u', Deed::Agree(Offer::TakeBack)),
    (b'd', Deed::Ask(Offer::Draw)),
    (b'e', Deed::Agree(Offer::Draw)),
    (b'm', Deed::Ask(Offer::Rematch)),
    (b'n', Deed::Agree(Offer::Rematch)),
    (b'x', Deed::Decline),
];

fn decode(pair: &[u8]) -> Option<(Seat, Deed)> {
    let (seat, first, second) = match *pair {
        [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => (Seat::Host, first + 32, second + 32),
        [first @ b'a'..=b'z', second @ b'a'..=b'z'] => (Seat::Guest, first, second),
        _ => return None,
    };
    let deed = match first {
        b'z' => LETTERS.iter().find(|(letter, _)| *letter == second)?.1,
        _ => Deed::Place(Point::new(first - b'a', second - b'a')),
    };
    Some((seat, deed))
}

fn encode(seat: Seat, deed: Deed) -> [char; 2] {
    let pair = match deed {
        Deed::Place(point) => [b'a' + point.column, b'a' + point.row],
        _ => [b'z', LETTERS.iter().find(|(_, own)| *own == deed).map_or(b'z', |(letter, _)| *letter)],
    };
    pair.map(|letter| char::from(if seat == Seat::Host { letter.to_ascii_uppercase() } else { letter }))
}

/// Every deed in it was legal in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    text: String,
    /// Where the deeds begin.
    head: usize,
    guest: String,
    game: Position,
    host_colour: Stone,
    offer: Option<(Seat, Offer)>,
    /// A refused offer is not made again until the board changes.
    declined: Vec<(Seat, Offer)>,
}

impl Log {
    /// `guest` is empty while the seat is free.
    pub fn new(size: u8, rule: Rule, host_colour: Stone, guest: &str) -> Option<Self> {
        let text = format!("1.{size}.{}.{}.{guest}.", rule.name(), host_colour.name());
        let game = Position::new(rule, Board::new(size)?, Stone::Black).ok()?;
        let log =
            Self { head: text.len(), text, guest: guest.into(), game, host_colour, offer: None, declined: Vec::new() };
        (guest.len() <= 22 && guest.chars().all(is_id_character)).then_some(log)
    }

    /// Replays the text. `None` unless all of it is well formed and legal.
    pub fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('.').skip(1);
        let size = fields.next()?.parse::<u32>().ok()?.try_into().ok()?;
        let mut log = Self::new(size, Rule::parse(fields.next()?)?, Stone::parse(fields.next()?)?, fields.next()?)?;
        for pair in text.strip_prefix(&log.text)?.as_bytes().chunks(2) {
            let (seat, deed) = decode(pair)?;
            log.push(seat, deed).ok()?;
        }
        Some(log)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text before the first deed.
    pub fn terms(&self) -> &str {
        &self.text[..self.head]
    }

    pub fn guest(&self) -> &str {
        &self.guest
    }

    /// The game in progress, or the last one.
    pub fn game(&self) -> &Position {
        &self.game
    }

    pub fn colour(&self, seat: Seat) -> Stone {
        if seat == Seat::Host { self.host_colour } else { self.host_colour.other() }
    }

    /// The offer that awaits an answer, and who made it.
    pub fn offer(&self) -> Option<(Seat, Offer)> {
        self.offer
    }

    /// The offer that the last deed turned down, and who had made it.
    pub fn just_declined(&self) -> Option<(Seat, Offer)> {
        self.declined.last().copied().filter(|_| matches!(self.since(0).last(), Some((_, Deed::Decline))))
    }

    /// The deeds that do not lie wholly within the first `length` characters.
    pub fn since(&self, length: usize) -> impl Iterator<Item = (Seat, Deed)> {
        self.text.as_bytes()[self.head..].chunks(2).skip(length.saturating_sub(self.head) / 2).filter_map(decode)
    }

    /// Whether all that `seat` did lies within the first `length` characters. The terms are the host's doing.
    pub fn is_covered(&self, seat: Seat, length: usize) -> bool {
        (seat == Seat::Guest || length >= self.head) && self.since(length).all(|(doer, _)| doer != seat)
    }

    /// How many characters the two logs share at their start.
    pub fn common(&self, other: &Self) -> usize {
        self.text.bytes().zip(other.text.bytes()).take_while(|(own, other)| own == other).count()
    }

    /// This log, followed by those of the guest's deeds in `fork` that it lacks and that are still legal.
    pub fn rebased(mut self, fork: &Self) -> Self {
        for (seat, deed) in fork.since(self.common(fork)) {
            let _ = self.push(seat, deed);
        }
        self
    }

    pub fn allows(&self, seat: Seat, deed: Deed) -> bool {
        let is_over = self.game.ending().is_some();
        let deeds = (self.text.len() - self.head) / 2;
        let is_legal = match deed {
            Deed::Place(_) => !is_over && self.colour(seat) == self.game.to_move(),
            Deed::Resign => !is_over,
            Deed::Agree(offer) => self.offer == Some((seat.other(), offer)),
            Deed::Decline => self.offer.is_some_and(|(asker, offer)| asker != seat && offer != Offer::Rematch),
            // Two who ask for the same thing at once have agreed.
            Deed::Ask(offer) if self.offer.is_some() => {
                offer != Offer::TakeBack && self.allows(seat, Deed::Agree(offer))
            }
            Deed::Ask(offer) if self.declined.contains(&(seat, offer)) => false,
            Deed::Ask(Offer::TakeBack) => !is_over && self.game.last_move_of(self.colour(seat)).is_some(),
            Deed::Ask(Offer::Draw) => !is_over,
            Deed::Ask(Offer::Rematch) => is_over && deeds + ROOM_FOR_A_GAME <= MAX_DEEDS,
        };
        is_legal && deeds < MAX_DEEDS && !self.guest.is_empty()
    }

    /// A refusal changes nothing.
    pub fn push(&mut self, seat: Seat, deed: Deed) -> Result<(), Text> {
        if !self.allows(seat, deed) {
            return Err(Text::key("gomoku.fault.not_now"));
        }
        match (deed, self.offer) {
            (Deed::Place(point), _) => self.game.play(point)?,
            (Deed::Resign, _) => self.game.end(Ending::Resigned(self.colour(seat)))?,
            (Deed::Decline, offer) => self.declined.extend(offer),
            (_, None) => {}
            (_, Some((_, Offer::Draw))) => self.game.end(Ending::Agreed)?,
            (_, Some((asker, Offer::TakeBack))) => {
                self.game.rewind(self.game.last_move_of(self.colour(asker)).unwrap_or_default());
            }
            (_, Some((_, Offer::Rematch))) => {
                self.game.rewind(0);
                self.host_colour = self.host_colour.other();
            }
        }
        self.offer = if let (Deed::Ask(offer), None) = (deed, self.offer) { Some((seat, offer)) } else { None };
        if deed != Deed::Decline && self.offer.is_none() {
            self.declined.clear();
        }
        self.text.extend(encode(seat, deed));
        Ok(())
    }
}
