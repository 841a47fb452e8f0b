//! A match of two boards that send each other garbage, in rounds.

use super::handling::Handling;
use super::tuning::{READY_TICKS, ROUND_END_TICKS, ROUNDS_TO_WIN, TAKE_WITHIN};
use super::{Blocks, Event, MatchMove};
use crate::rules::Refusal;
use arcade_core::StartError;
use arcade_core::{Action, Digest, Forfeit, Holder, Outcome, Rules, Seat, Session, Settings, scatter};
use serde_json::{Value, json};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundPhase {
    /// The boards are dealt, and start in this many ticks.
    Ready(u32),
    Playing,
    /// The boards stand for this many more ticks. Nobody wins a round that both lose in one tick.
    Decided(Option<Seat>, u32),
}

#[derive(Clone)]
pub enum MatchEvent {
    Board(Seat, Event),
    Reached(RoundPhase),
}

/// This is how an online match ended before anyone had won three rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walkover {
    Forfeit(Seat, Forfeit),
    LeftGarbage(Seat),
    Abandoned,
}

impl Walkover {
    pub fn name(self) -> &'static str {
        match self {
            Self::Forfeit(_, reason) => ["resigned", "absent", "broke_rules"][reason as usize],
            Self::LeftGarbage(_) => "left_garbage",
            Self::Abandoned => "abandoned",
        }
    }
}

/// This is an online attack that its receiver has not taken yet, and the tick of its board by which it must.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    rows: u32,
    due: u32,
}

/// This is what a seat has done in the whole match.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub pieces: u32,
    pub attack: u32,
    /// The ticks leave out the breaks between rounds.
    pub ticks: u32,
}

#[derive(Clone)]
pub struct Match {
    /// The boards go by seat, as do `wins`.
    pub boards: [Blocks; 2],
    pub wins: [u32; 2],
    /// Rounds count from 1.
    pub round: u32,
    pub phase: RoundPhase,
    pub walkover: Option<Walkover>,
    pub is_online: bool,
    /// Both players are at one device.
    pub is_shared: bool,
    /// This is the seat of whoever is looking. `None` at a shared device, and online for a watcher and in a replay. It
    /// decides nothing.
    pub viewer: Option<Seat>,
    /// Online, this is the match as the viewer sees it, whose own board is further on. It decides nothing either.
    pub(super) ahead: Option<Box<Match>>,
    /// The attacks go by the seat that is attacked.
    pub(super) untaken: [VecDeque<Attack>; 2],
    earlier_rounds: [Totals; 2],
    seed: u64,
}

impl Match {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, StartError> {
        let (first_board, is_online) = (Blocks::new(settings, seed)?, settings.mode.is_remote());
        let against_bot = settings.mode.opponent == Some(Holder::Engine);
        let mut game = Self {
            boards: [first_board.clone(), first_board],
            wins: [0; 2],
            round: 0,
            phase: RoundPhase::Playing,
            walkover: None,
            is_online,
            is_shared: settings.mode.is_shared(),
            viewer: against_bot.then_some(Seat::First),
            ahead: None,
            untaken: Default::default(),
            earlier_rounds: Default::default(),
            seed,
        };
        if against_bot {
            game.boards[1].handling = Handling::of_bot();
        }
        game.deal();
        Ok(game)
    }

    /// Gives the match as it is shown. It gives `None` in a mode for one.
    pub fn of(session: &Session) -> Option<&Self> {
        session.settings().mode.opponent.map(|_| session.state::<Self>().shown())
    }

    fn shown(&self) -> &Self {
        self.ahead.as_deref().unwrap_or(self)
    }

    pub fn board(&self, seat: Seat) -> &Blocks {
        &self.boards[seat as usize]
    }

    pub fn totals(&self, seat: Seat) -> Totals {
        let (board, Totals { pieces, attack, ticks }) = (self.board(seat), self.earlier_rounds[seat as usize]);
        let tally = &board.position.tally;
        Totals { pieces: pieces + tally.pieces, attack: attack + tally.attack, ticks: ticks + board.ticks }
    }

    /// Both get the same pieces, and holes of their own.
    fn deal(&mut self) {
        self.earlier_rounds = Seat::BOTH.map(|seat| self.totals(seat));
        self.round += 1;
        let pieces = if self.round == 1 { self.seed } else { scatter(self.seed).wrapping_add(self.round.into()) };
        for (board, stream) in self.boards.iter_mut().zip([1 << 62, 1 << 63]) {
            board.deal_again(pieces, pieces ^ stream);
        }
    }

    /// Passes on the events of one board, and its attacks to the other.
    fn relay(&mut self, seat: Seat, board_events: Vec<Event>, events: &mut Vec<MatchEvent>) {
        for event in board_events {
            let other = &mut self.boards[seat.other() as usize];
            match &event {
                Event::Locked(lock) if lock.sent > 0 && self.is_online => {
                    self.untaken[seat.other() as usize]
                        .push_back(Attack { rows: lock.sent, due: other.ticks + TAKE_WITHIN });
                }
                Event::Locked(lock) => other.garbage.receive(lock.sent, other.ticks),
                _ => {}
            }
            events.push(MatchEvent::Board(seat, event));
        }
    }

    fn reach(&mut self, phase: RoundPhase, events: &mut Vec<MatchEvent>) {
        self.phase = phase;
        events.push(MatchEvent::Reached(phase));
    }

    fn judge(&mut self, events: &mut Vec<MatchEvent>) {
        let winner = match self.boards.each_ref().map(|board| board.outcome().is_some()) {
            _ if self.phase != RoundPhase::Playing || self.walkover.is_some() => return,
            [false, false] => {
                let is_late = |seat: &Seat| {
                    self.untaken[*seat as usize].front().is_some_and(|attack| attack.due < self.board(*seat).ticks)
                };
                self.walkover = Seat::BOTH.into_iter().find(is_late).map(Walkover::LeftGarbage);
                return;
            }
            [false, true] => Some(Seat::First),
            [true, false] => Some(Seat::Second),
            [true, true] => None,
        };
        winner.into_iter().for_each(|seat| self.wins[seat as usize] += 1);
        self.untaken = Default::default();
        self.reach(RoundPhase::Decided(winner, ROUND_END_TICKS), events);
    }

    pub(super) fn is_in_play(&self, seat: Seat) -> bool {
        self.phase == RoundPhase::Playing && self.board(seat).outcome().is_none()
    }

    /// Makes a move of one seat, which may end its board but decides no round. It gives `None` if it is refused.
    pub(super) fn make(&mut self, chosen: MatchMove, events: &mut Vec<MatchEvent>) -> Option<()> {
        match chosen {
            MatchMove::Play(seat, chosen) if self.is_in_play(seat) => {
                let mut board_events = Vec::new();
                self.boards[seat as usize].act(chosen.action(), &mut board_events).ok()?;
                self.relay(seat, board_events, events);
            }
            // A direction that is held through the break repeats from the round's first tick.
            MatchMove::Play(seat, chosen) => self.boards[seat as usize].handling.follow(chosen)?,
            _ if !self.is_online => return None,
            MatchMove::Take(seat) => {
                let (attack, board) = (self.untaken[seat as usize].pop_front()?, &mut self.boards[seat as usize]);
                board.garbage.receive(attack.rows, board.ticks);
            }
            MatchMove::Handle(seat, timing) => self.boards[seat as usize].handling = Handling::with(timing, false),
            MatchMove::Forfeit(seat, reason) => self.walkover = Some(Walkover::Forfeit(seat, reason)),
            MatchMove::Abandon => self.walkover = Some(Walkover::Abandoned),
        }
        Some(())
    }

    /// Ticks the boards of `seats`, which decides no round.
    pub(super) fn tick_seats(&mut self, seats: &[Seat], events: &mut Vec<MatchEvent>) {
        // All tick before any attack arrives, so that neither seat is ahead.
        let mut board_events = [Vec::new(), Vec::new()];
        for &seat in seats {
            match self.is_in_play(seat) {
                true => self.boards[seat as usize].tick(&mut board_events[seat as usize]),
                false => _ = self.boards[seat as usize].handling.tick(),
            }
        }
        Seat::BOTH
            .into_iter()
            .zip(board_events)
            .for_each(|(seat, board_events)| self.relay(seat, board_events, events));
        match &mut self.phase {
            RoundPhase::Ready(1) => self.reach(RoundPhase::Playing, events),
            RoundPhase::Decided(_, 1) => {
                self.deal();
                self.reach(RoundPhase::Ready(READY_TICKS), events);
            }
            RoundPhase::Ready(left) | RoundPhase::Decided(_, left) => *left -= 1,
            RoundPhase::Playing => {}
        }
    }
}

impl Rules for Match {
    type Event = MatchEvent;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<MatchEvent>) -> Result<(), Refusal> {
        let refusal = || Refusal;
        let chosen = MatchMove::of(action).ok_or_else(refusal)?;
        // An online player learns of a round's end late, and plays on until then.
        let is_belated = self.is_online && self.phase != RoundPhase::Playing;
        self.make(chosen, events).or(is_belated.then_some(())).ok_or_else(refusal)?;
        self.judge(events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<MatchEvent>) {
        self.tick_seats(&Seat::BOTH, events);
        self.judge(events);
    }

    fn quiet_ticks(&self) -> Option<u32> {
        match self.phase {
            _ if self.is_online => Some(0),
            RoundPhase::Playing => self.boards.iter().filter_map(Blocks::quiet_ticks).min(),
            // Half way, Ready gives way to Go.
            RoundPhase::Ready(left) => Some((left - 1) % (READY_TICKS / 2)),
            RoundPhase::Decided(_, left) => Some(left - 1),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let drawn = self.walkover.map(|_| Outcome::Ended);
        let is_here = |seat| self.is_shared || seat == self.own_seat();
        self.winner().map(|seat| if is_here(seat) { Outcome::Achieved } else { Outcome::Ended }).or(drawn)
    }

    fn winner(&self) -> Option<Seat> {
        match self.walkover {
            Some(Walkover::Forfeit(loser, _) | Walkover::LeftGarbage(loser)) => Some(loser.other()),
            _ => Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize] >= ROUNDS_TO_WIN),
        }
    }

    /// Online, a device gives its moves in the first seat's codes, whichever seat it has.
    fn seat_of(&self, action: Action) -> Option<Seat> {
        match MatchMove::of(action)? {
            MatchMove::Play(seat, _) if !self.is_online => Some(seat),
            _ => None,
        }
    }

    fn own_seat(&self) -> Seat {
        self.viewer.unwrap_or(Seat::First)
    }

    fn is_worth_keeping(&self) -> bool {
        self.round > 1 || self.boards[self.own_seat() as usize].is_worth_keeping()
    }

    fn score(&self) -> u32 {
        self.wins[self.own_seat() as usize]
    }

    fn digest(&self, digest: &mut Digest) {
        let (phase, left) = match self.phase {
            RoundPhase::Ready(left) => (0, left),
            RoundPhase::Playing => (1, 0),
            RoundPhase::Decided(_, left) => (2, left),
        };
        digest.number(self.round).number(self.wins[0]).number(self.wins[1]).bytes(&[phase]).number(left);
        self.boards.iter().for_each(|board| board.digest(digest));
        for attack in self.untaken.iter().flatten() {
            digest.number(attack.rows).number(attack.due);
        }
        self.walkover.iter().for_each(|walkover| _ = digest.bytes(walkover.name().as_bytes()));
        digest.bytes(&[self.winner().map_or(0, |seat| seat as u8 + 1)]);
    }

    fn detail(&self) -> Value {
        let seats = [self.own_seat(), self.own_seat().other()];
        let [mut detail, mut other] = seats.map(|seat| {
            let board = self.shown().board(seat);
            let mut detail = board.detail();
            detail["attack"] = board.position.tally.attack.into();
            detail["incoming"] = board.garbage.rows().into();
            detail["wins"] = self.wins[seat as usize].into();
            detail
        });
        detail["opponent"] = json!({});
        for name in ["board", "pieces", "attack", "incoming", "wins"] {
            detail["opponent"][name] = other[name].take();
        }
        detail["round"] = self.round.into();
        let winner = self.winner().map(|seat| if seat == seats[0] { "you" } else { "opponent" });
        detail["winner"] = winner.or(self.walkover.map(|_| "draw")).into();
        if self.is_online {
            detail["forfeit"] = self.walkover.map(Walkover::name).into();
        }
        detail
    }
}
