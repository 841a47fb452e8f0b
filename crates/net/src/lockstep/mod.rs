//! A `LockstepMatch` is one browser's part in a match in real time. Each seat adds to its own stream and sends the
//! other what that has not acknowledged. The session is the merge of the two, and the player's own side runs ahead of
//! it.

mod contact;
mod merge;
mod message;
mod stream;

pub use message::{Attendance, Message, Receipt};
pub use stream::{Ending, Excerpt, Misfit, Stream};

use super::RealTime;
use crate::SeatError;
use arcade_core::ActionError;
use arcade_core::text::Text;
use arcade_core::{Action, Forfeit, Seat, Session, Settings};
use game_api::{Followed, Lockstep};
use merge::{Merge, Verdict};

/// A seat that has held the match for this long loses it.
pub const ABSENCE_MS: u64 = 60_000;
/// Ticks come in bursts, and are shown one by one. With more than this many waiting they are shown two at a time.
const MOST_BUFFERED: u32 = 30;

#[derive(Clone, Copy)]
struct Heard {
    at: u64,
    beat: u64,
    attendance: Attendance,
    receipt: Receipt,
}

#[derive(Default)]
struct Contact {
    now: u64,
    /// `heard` holds the latest word of each seat.
    heard: [Option<Heard>; 2],
    is_running: bool,
    is_away: bool,
    /// `absent_ms` says how long the other seat has held the match, counted while this one could have heard it.
    absent_ms: u64,
    spoke_at: Option<u64>,
    /// A seat notes here the earliest of its actions that a watcher lacks. A watcher sets it when it lacks any.
    wanted: Option<u32>,
    next_want_at: u64,
    /// `moved_at` says when the agreed tick last grew.
    moved_at: u64,
}

pub struct LockstepMatch {
    game: &'static RealTime,
    dealt: Session,
    round: u32,
    /// A watcher has no seat.
    seat: Option<Seat>,
    streams: [Stream; 2],
    /// There is no merge until the session is this match's.
    merge: Option<Merge>,
    /// `shown` is the tick that the session is to be brought to.
    shown: u32,
    is_over: bool,
    contact: Contact,
}

impl LockstepMatch {
    /// `dealt` is the match before its first tick, and `saved` is from [`Self::saved`], or empty.
    pub fn new(game: &'static RealTime, dealt: Session, round: u32, seat: Option<Seat>, saved: &str) -> Self {
        let mut streams: [Stream; 2] = Default::default();
        for (stream, text) in streams.iter_mut().zip(saved.split('.')) {
            if let Some(Message::Progress { excerpt, .. }) = Message::decode(text, round) {
                let _ = stream.extend(&excerpt);
            }
        }
        Self { game, dealt, round, seat, streams, merge: None, shown: 0, is_over: false, contact: Contact::default() }
    }

    /// Gives both streams whole, to keep across a reload.
    pub fn saved(&self) -> String {
        let whole = |stream: &Stream| {
            let (receipt, excerpt) = (Receipt::default(), stream.excerpt(0, u32::MAX));
            Message::Progress { attendance: Attendance::Ready, receipt, excerpt }.encode(self.round)
        };
        self.streams.each_ref().map(whole).join(".")
    }

    pub fn stream(&self, seat: Seat) -> &Stream {
        &self.streams[seat as usize]
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Gives the tick up to which both streams are known.
    fn agreed(&self) -> u32 {
        self.streams[0].tick.min(self.streams[1].tick)
    }

    /// Tells whether this seat's stream has said its last.
    fn has_stopped(&self) -> bool {
        self.is_over || self.streams.iter().any(|stream| stream.ending.is_some())
    }

    /// Resigns, or names the other's fault. It does nothing once the match has ended.
    pub fn end(&mut self, reason: Forfeit) {
        if let Some(seat) = self.seat.filter(|_| !self.has_stopped()) {
            self.streams[seat as usize].ending = Some(Ending { reason, cut: self.agreed() });
            self.contact.speak_now();
        }
    }

    fn look_ahead(&self, session: &mut Session) {
        if let Some((seat, merge)) = self.seat.zip(self.merge.as_ref()) {
            (self.game.look_ahead)(session, seat, &mut merge.pending(seat, self.stream(seat), session.tick()));
        }
    }

    /// Plays the match from its start, as far as it is known.
    fn rebuild(&mut self) -> Session {
        let (mut session, mut merge) = (self.dealt.clone(), Merge::new(Verdict::of(&self.streams)));
        self.shown = self.agreed();
        while merge.advance(self.game, &self.streams, self.shown, &mut session) {}
        self.merge = Some(merge);
        session
    }

    fn add(&mut self, seat: Seat, action: Action, session: &mut Session) -> Result<(), ActionError> {
        (self.game.run_ahead)(session, Some(action))?;
        let stream = &mut self.streams[seat as usize];
        stream.actions.push((stream.tick, action));
        Ok(())
    }
}

impl Lockstep for LockstepMatch {
    fn advance(&mut self, action: Option<Action>, session: &mut Session) -> Result<(), Text> {
        let is_running = !self.is_held() && self.merge.is_some();
        match (self.seat, action) {
            (Some(seat), Some(action)) if is_running => return Ok(self.add(seat, action, session)?),
            (Some(seat), None) if is_running => {
                (self.game.run_ahead)(session, None)?;
                self.streams[seat as usize].tick += 1;
            }
            (None, None) if is_running => {}
            _ => return Err(SeatError::NotNow.into()),
        }
        let own_tick = self.seat.map_or(0, |seat| self.stream(seat).tick);
        let paced = self.shown + 1 + u32::from(self.agreed() > self.shown + MOST_BUFFERED);
        self.shown = paced.max(own_tick.saturating_sub(self.game.lead)).min(self.agreed());
        self.review_hold();
        Ok(())
    }

    fn follow(&mut self, session: &mut Session, settings: &Settings) -> Followed {
        let is_far_behind = self.agreed() > session.tick() + 2 * self.game.lead && !session.is_over();
        if self.is_held() {
            self.shown = self.agreed();
        }
        let verdict = Verdict::of(&self.streams);
        let followed = match self.merge.as_mut().filter(|merge| merge.verdict == verdict && !is_far_behind) {
            None => Followed::Replaced(Box::new(std::mem::replace(session, self.rebuild()))),
            Some(merge) => {
                if !merge.advance(self.game, &self.streams, self.shown, session) {
                    let duty = self.seat.filter(|_| !self.has_stopped()).zip((self.game.duty)(session, settings));
                    let is_done = duty.is_some_and(|(seat, action)| self.add(seat, action, session).is_ok());
                    return if is_done { Followed::Advanced } else { Followed::Nothing };
                }
                Followed::Advanced
            }
        };
        self.look_ahead(session);
        if std::mem::replace(&mut self.is_over, session.is_over()) != self.is_over {
            self.contact.speak_now();
        }
        followed
    }
}
