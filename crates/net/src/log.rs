//! A log holds everything that two players have done, as text that only ever grows, and the game that it leads to.
//!
//! `1.15.renju.black.GUEST.HHiiZD` has the version of the rules, the terms and the guest's id, then two letters for
//! each action, capitals for the host's. Later terms follow the version, as in
//! `1-swap2-300-5.15.standard.black.GUEST.`.

use super::Protocol;
use super::id::{ID_LENGTH, is_id_character};
use crate::SeatError;
use arcade_core::{Action, Digest, MAX_SEED, Seat, Session, Settings};

pub const MAX_ACTIONS: usize = 4000;
/// No rematch begins with less room than this left, which is three actions for each point of a 20 × 20 board.
const ROOM_FOR_A_GAME: usize = 1200;

/// A `Role` says who invited whom. Roles stay, while a game of turns swaps its seats at each rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The game goes back to before the asker's last move, even one that only reports time.
    TakeBack,
    /// The game goes back past the asker's last reports of time, to before their last step. An earlier take-back leaves
    /// such reports, since the time was spent.
    TakeBackPastTime,
    Draw,
    Rematch,
}

impl Offer {
    pub fn name(self) -> &'static str {
        match self {
            Self::TakeBack | Self::TakeBackPastTime => "take_back",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatAction {
    Move(Action),
    Resign,
    Ask(Offer),
    /// An agreement names the offer, so that a late one cannot agree to something else.
    Agree(Offer),
    Decline,
}

/// Any action but a move is `z` and one of these.
const LETTERS: [(u8, SeatAction); 10] = [
    (b'r', SeatAction::Resign),
    (b't', SeatAction::Ask(Offer::TakeBack)),
    (b'u', SeatAction::Agree(Offer::TakeBack)),
    (b'v', SeatAction::Ask(Offer::TakeBackPastTime)),
    (b'w', SeatAction::Agree(Offer::TakeBackPastTime)),
    (b'd', SeatAction::Ask(Offer::Draw)),
    (b'e', SeatAction::Agree(Offer::Draw)),
    (b'm', SeatAction::Ask(Offer::Rematch)),
    (b'n', SeatAction::Agree(Offer::Rematch)),
    (b'x', SeatAction::Decline),
];

/// Every action in a log was legal in its place.
#[derive(Clone)]
pub struct Log {
    protocol: &'static Protocol,
    text: String,
    /// `head` says where the actions begin.
    head: usize,
    guest: String,
    /// `round` is the number of rematches so far.
    round: u32,
    game: Session,
    /// `moves` holds the moves of this round that stand, with their players.
    moves: Vec<(Role, Action)>,
    offer: Option<(Role, Offer)>,
    /// A refused offer is not made again until the board changes.
    declined: Vec<(Role, Offer)>,
}

impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl std::fmt::Debug for Log {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.text)
    }
}

/// Both players must deal the same game, and neither chooses the guest's id.
fn shared_seed(guest: &str, round: u32) -> u64 {
    Digest::default().bytes(guest.as_bytes()).number(round).finish() & MAX_SEED
}

impl Log {
    /// Gives a log on the terms in `settings`. `guest` is empty while the seat is free.
    pub fn new(protocol: &'static Protocol, rules_version: u32, settings: &Settings, guest: &str) -> Option<Self> {
        if guest.len() > ID_LENGTH || !guest.chars().all(is_id_character) {
            return None;
        }
        let (terms, later) = (protocol.values(settings), protocol.later_values(settings));
        let version = [&[rules_version.to_string().as_str()][..], &later].concat().join("-");
        let text = format!("{version}.{}.", [&terms[..], &[guest]].concat().join("."));
        let settings = protocol.settings(terms.into_iter(), later.into_iter())?;
        let game = Session::under(rules_version, settings, shared_seed(guest, 0)).ok()?;
        let (head, guest, moves, declined) = (text.len(), guest.into(), Vec::new(), Vec::new());
        Some(Self { protocol, text, head, guest, round: 0, game, moves, offer: None, declined })
    }

    /// Replays the text. The result is `None` unless all of it is well formed and legal.
    pub fn parse(protocol: &'static Protocol, text: &str) -> Option<Self> {
        let mut fields = text.split('.');
        let mut version = fields.next()?.split('-');
        let (rules_version, settings) = (version.next()?.parse().ok()?, protocol.settings(&mut fields, version)?);
        let mut log = Self::new(protocol, rules_version, &settings, fields.next()?)?;
        for pair in text.strip_prefix(&log.text)?.as_bytes().chunks(2) {
            let (role, action) = log.decode(pair)?;
            log.push(role, action).ok()?;
        }
        Some(log)
    }

    /// Gives the same terms, with `guest` in the guest's seat and nothing played.
    pub fn with_guest(&self, guest: &str) -> Option<Self> {
        Self::new(self.protocol, self.game.rules_version(), self.game.settings(), guest)
    }

    fn decode(&self, pair: &[u8]) -> Option<(Role, SeatAction)> {
        let (role, first, second) = match *pair {
            [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => (Role::Host, first + 32, second + 32),
            [first @ b'a'..=b'z', second @ b'a'..=b'z'] => (Role::Guest, first, second),
            _ => return None,
        };
        let action = match first {
            b'z' => LETTERS.iter().find(|(letter, _)| *letter == second)?.1,
            _ => SeatAction::Move((self.protocol.turns.as_ref()?.action)([first - b'a', second - b'a'])?),
        };
        Some((role, action))
    }

    fn encode(&self, role: Role, action: SeatAction) -> Option<[char; 2]> {
        let pair = match action {
            SeatAction::Move(action) => (self.protocol.turns.as_ref()?.letters)(action)?.map(|letter| b'a' + letter),
            _ => [b'z', LETTERS.iter().find(|(_, listed)| *listed == action)?.0],
        };
        Some(pair.map(|letter| char::from(if role == Role::Host { letter.to_ascii_uppercase() } else { letter })))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Gives the text before the first action.
    pub fn terms(&self) -> &str {
        &self.text[..self.head]
    }

    pub fn guest(&self) -> &str {
        &self.guest
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    /// Gives the game in progress, or the last one. A match in real time stays as it was dealt.
    pub fn game(&self) -> &Session {
        &self.game
    }

    /// Tells whether `session` is a record of the round that the log has come to.
    pub fn is_at(&self, session: &Session) -> bool {
        match self.protocol.turns {
            // Older records of a game in turns have a seed of their own page's.
            Some(_) => self.game.log() == session.log(),
            None => self.game.seed() == session.seed(),
        }
    }

    pub fn seat(&self, role: Role) -> Seat {
        let host = self.protocol.seat_of_host(self.game.settings(), self.round);
        if role == Role::Host { host } else { host.other() }
    }

    pub fn role(&self, seat: Seat) -> Role {
        if self.seat(Role::Host) == seat { Role::Host } else { Role::Guest }
    }

    pub fn is_turn_of(&self, role: Role) -> bool {
        self.game.rules().to_move() == Some(self.seat(role))
    }

    /// Gives the offer that awaits an answer, and who made it.
    pub fn offer(&self) -> Option<(Role, Offer)> {
        self.offer
    }

    /// Gives the offer that the last action turned down, and who had made it.
    pub fn just_declined(&self) -> Option<(Role, Offer)> {
        self.declined.last().copied().filter(|_| matches!(self.since(0).last(), Some((_, SeatAction::Decline))))
    }

    /// Gives the actions that do not lie wholly within the first `length` characters.
    pub fn since(&self, length: usize) -> impl Iterator<Item = (Role, SeatAction)> {
        let pairs = self.text.as_bytes()[self.head..].chunks(2);
        pairs.skip(length.saturating_sub(self.head) / 2).filter_map(|pair| self.decode(pair))
    }

    /// Tells whether all that `role` did lies within the first `length` characters. The terms are the host's doing.
    pub fn is_covered(&self, role: Role, length: usize) -> bool {
        (role == Role::Guest || length >= self.head) && self.since(length).all(|(actor, _)| actor != role)
    }

    /// Tells whether `role` has done anything within the first `length` characters.
    pub fn has_acted(&self, role: Role, length: usize) -> bool {
        self.since(0).take(length.saturating_sub(self.head) / 2).any(|(actor, _)| actor == role)
    }

    /// Counts how many characters the two logs share at their start.
    pub fn common(&self, other: &Self) -> usize {
        self.text.bytes().zip(other.text.bytes()).take_while(|(byte, other)| byte == other).count()
    }

    /// Gives this log, followed by those of the guest's actions in `fork` that it lacks and that are still legal.
    pub fn rebased(mut self, fork: &Self) -> Self {
        for (role, action) in fork.since(self.common(fork)) {
            let _ = self.push(role, action);
        }
        self
    }

    fn last_move_of(&self, role: Role) -> Option<usize> {
        self.moves.iter().rposition(|(mover, _)| *mover == role)
    }

    /// Gives the last move of `role` that did more than report time.
    fn last_step_of(&self, role: Role) -> Option<usize> {
        let is_step = |action| self.protocol.turns.as_ref().is_some_and(|turns| !(turns.reports_time)(action));
        self.moves.iter().rposition(|&(mover, action)| mover == role && is_step(action))
    }

    /// Gives the offer that takes back the last step of `role`, if they have made one.
    pub fn take_back(&self, role: Role) -> Option<Offer> {
        let step = self.last_step_of(role)?;
        Some(if self.last_move_of(role) == Some(step) { Offer::TakeBack } else { Offer::TakeBackPastTime })
    }

    /// Tells whether `role` may try `action` now. Whether a move is legal is for the rules to say.
    pub fn allows(&self, role: Role, action: SeatAction) -> bool {
        // A match in real time is played outside the log, so the seats must see for themselves that it is over.
        let is_over = self.game.is_over() || self.protocol.turns.is_none();
        let count = (self.text.len() - self.head) / 2;
        let is_legal = match action {
            SeatAction::Move(action) => self.game.rules().seat_of(action) == Some(self.seat(role)),
            SeatAction::Resign => !is_over,
            SeatAction::Agree(offer) => self.offer == Some((role.other(), offer)),
            SeatAction::Decline => self.offer.is_some_and(|(asker, offer)| asker != role && offer != Offer::Rematch),
            // Two who ask for the same thing at once have agreed.
            SeatAction::Ask(offer) if self.offer.is_some() => {
                matches!(offer, Offer::Draw | Offer::Rematch) && self.allows(role, SeatAction::Agree(offer))
            }
            SeatAction::Ask(offer) if self.declined.contains(&(role, offer)) => false,
            SeatAction::Ask(Offer::TakeBack) => !is_over && self.last_move_of(role).is_some(),
            SeatAction::Ask(offer @ Offer::TakeBackPastTime) => !is_over && self.take_back(role) == Some(offer),
            SeatAction::Ask(Offer::Draw) => !is_over,
            SeatAction::Ask(Offer::Rematch) => is_over && count + ROOM_FOR_A_GAME <= MAX_ACTIONS,
        };
        is_legal && count < MAX_ACTIONS && !self.guest.is_empty()
    }

    /// A refusal changes nothing.
    pub fn push(&mut self, role: Role, action: SeatAction) -> Result<(), SeatError> {
        let letters = self.encode(role, action).filter(|_| self.allows(role, action));
        let letters = letters.ok_or(SeatError::NotNow)?;
        match (action, self.offer, &self.protocol.turns) {
            (SeatAction::Move(action), ..) => {
                self.game.act(action)?;
                self.moves.push((role, action));
            }
            (SeatAction::Resign, _, Some(turns)) => self.game.act((turns.resign)(self.seat(role)))?,
            (SeatAction::Decline, offer, _) => self.declined.extend(offer),
            (_, Some((_, Offer::Draw)), Some(turns)) => self.game.act(turns.draw)?,
            (_, Some((asker, Offer::TakeBack)), _) => self.replay(self.last_move_of(asker).unwrap_or_default())?,
            (_, Some((asker, Offer::TakeBackPastTime)), _) => {
                self.replay(self.last_step_of(asker).unwrap_or_default())?
            }
            (_, Some((_, Offer::Rematch)), _) => {
                self.round += 1;
                self.replay(0)?;
            }
            _ => {}
        }
        self.offer = if let (SeatAction::Ask(offer), None) = (action, self.offer) { Some((role, offer)) } else { None };
        if action != SeatAction::Decline && self.offer.is_none() {
            self.declined.clear();
        }
        self.text.extend(letters);
        Ok(())
    }

    /// Deals this round again, and plays its first `moves` moves.
    fn replay(&mut self, moves: usize) -> Result<(), SeatError> {
        let seed = shared_seed(&self.guest, self.round);
        self.game = Session::under(self.game.rules_version(), self.game.settings().clone(), seed)?;
        self.moves.truncate(moves);
        Ok(self.moves.iter().try_for_each(|&(_, action)| self.game.act(action))?)
    }
}
