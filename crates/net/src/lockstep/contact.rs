//! This module decides what a browser hears and says during a match in real time, and when the match has to wait.

use super::{ABSENCE_MS, Attendance, Contact, Heard, LockstepMatch, Message, Misfit, Receipt};
use arcade_core::{Forfeit, Seat};

/// A seat sends a message this often, and every `IDLE_PERIOD_MS` while nobody seems to need them.
const PERIOD_MS: u64 = 300;
const IDLE_PERIOD_MS: u64 = 3000;
/// `WANT_MS` is the least time between two requests of a watcher, and between two answers to any.
const WANT_MS: u64 = 1000;
/// A seat is ready only if it has said so within this time.
const FRESH_MS: u64 = 2500;
/// A longer time between two calls was spent asleep, and shows nothing about the other seat.
const LONGEST_WAKING_MS: u64 = 2000;
/// A held seat goes on when the other is within this many ticks, about as many as its count-in takes.
const CATCH_UP_TICKS: u32 = 60;
/// A message holds at most this many actions, chosen so that the worst case fits.
const MOST_ACTIONS: u32 = 800;

impl Contact {
    pub fn speak_now(&mut self) {
        self.spoke_at = None;
    }

    fn fresh(&self, seat: Seat) -> Option<Heard> {
        self.heard[seat as usize].filter(|heard| self.now < heard.at + FRESH_MS)
    }
}

impl LockstepMatch {
    /// Sets the time, in milliseconds from any start, and how this page stands.
    pub fn attend(&mut self, now: u64, is_in_sight: bool, is_connected: bool) {
        let waited = now.saturating_sub(std::mem::replace(&mut self.contact.now, now)).min(LONGEST_WAKING_MS);
        if std::mem::replace(&mut self.contact.is_away, !is_in_sight) == is_in_sight {
            self.contact.speak_now();
        }
        self.review_hold();
        let has_begun = self.streams.iter().any(|stream| stream.tick > 0);
        let is_kept_waiting = self.is_held() && has_begun && is_in_sight && is_connected && self.seat.is_some();
        self.contact.absent_ms = if is_kept_waiting { self.contact.absent_ms + waited } else { 0 };
        if self.contact.absent_ms >= ABSENCE_MS {
            self.end(Forfeit::Absent);
        }
    }

    pub fn is_held(&self) -> bool {
        !self.contact.is_running || self.has_stopped()
    }

    /// Gives the milliseconds until the other seat forfeits, while it holds the match.
    pub fn forfeit_in(&self) -> Option<u64> {
        (self.contact.absent_ms > 0).then(|| ABSENCE_MS.saturating_sub(self.contact.absent_ms))
    }

    /// Tells whether `seat` has lately said that it is at its page.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.contact.fresh(seat).is_some_and(|heard| heard.attendance != Attendance::Away)
    }

    pub(super) fn review_hold(&mut self) {
        let contact = &self.contact;
        let is_anyone_away = contact.heard.iter().flatten().any(|heard| heard.attendance == Attendance::Away);
        let may_run = match self.seat.map(|seat| (seat.other(), self.stream(seat).tick - self.agreed())) {
            Some((_, lead)) if contact.is_running => lead < self.game.lead,
            Some((other, lead)) => lead <= CATCH_UP_TICKS && self.is_ready(other),
            None => self.agreed() > 0 && contact.now < contact.moved_at + FRESH_MS,
        };
        self.contact.is_running = may_run && !is_anyone_away && !contact.is_away;
    }

    /// Takes a message from the seat `sender`, or from anyone else. The result is true if that seat has played on.
    pub fn receive(&mut self, sender: Option<Seat>, beat: u64, text: &str) -> bool {
        match (Message::decode(text, self.round), sender, self.seat) {
            (Some(Message::Want(known)), _, Some(seat)) => {
                self.contact.wanted = self.contact.wanted.into_iter().chain([known[seat as usize]]).min();
            }
            (Some(Message::Progress { attendance, receipt, excerpt }), Some(seat), _) if sender != self.seat => {
                let (agreed, tick) = (self.agreed(), self.stream(seat).tick);
                match self.streams[seat as usize].extend(&excerpt) {
                    Ok(()) if self.agreed() > agreed => self.contact.moved_at = self.contact.now,
                    Err(Misfit::Gap) if self.seat.is_none() => self.contact.wanted = Some(0),
                    Err(Misfit::Contradiction) => self.end(Forfeit::BrokeRules),
                    _ => {}
                }
                self.hear(seat, Heard { at: self.contact.now, beat, attendance, receipt });
                return self.stream(seat).tick > tick;
            }
            // A watcher may lack a seat's seal, or the news of a rematch. Asking brings both.
            (Some(Message::Progress { .. }), None, None) | (None, _, None) => self.contact.wanted = Some(0),
            _ => {}
        }
        false
    }

    fn hear(&mut self, seat: Seat, heard: Heard) {
        if self.contact.heard[seat as usize].is_some_and(|last| last.beat >= heard.beat) {
            return;
        }
        if self.contact.fresh(seat).is_none() && heard.attendance != Attendance::Finished {
            self.contact.speak_now();
        }
        self.contact.heard[seat as usize] = Some(heard);
        // This browser could not keep what it had sent, and anything that it played now would contradict that.
        let sent = self.stream(seat.other());
        if heard.receipt.actions > sent.length() || heard.receipt.tick > sent.tick {
            self.end(Forfeit::Resigned);
        }
        self.review_hold();
    }

    /// Gives what to sign and publish now. It must be stored first, as part of [`Self::saved`].
    pub fn outgoing(&mut self) -> Option<String> {
        let now = self.contact.now;
        let other = self.seat.and_then(|seat| self.contact.fresh(seat.other()));
        let is_needed = other.is_some_and(|heard| heard.attendance != Attendance::Finished || !self.is_over);
        let period = if is_needed { PERIOD_MS } else { IDLE_PERIOD_MS };
        let message = match self.seat {
            Some(seat) if self.contact.spoke_at.is_none_or(|at| now >= at + period) => {
                self.contact.spoke_at = Some(now);
                self.progress(seat, self.contact.heard[seat.other() as usize].map_or(0, |heard| heard.receipt.actions))
            }
            _ if now < self.contact.next_want_at => return None,
            seat => {
                let from = self.contact.wanted.take()?;
                self.contact.next_want_at = now + WANT_MS;
                let want = Message::Want(self.streams.each_ref().map(|stream| stream.length()));
                seat.map_or(want, |seat| self.progress(seat, from))
            }
        };
        Some(message.encode(self.round))
    }

    fn progress(&self, seat: Seat, from: u32) -> Message {
        let attendance = match self.contact.is_away {
            _ if self.is_over => Attendance::Finished,
            true => Attendance::Away,
            false => Attendance::Ready,
        };
        let theirs = self.stream(seat.other());
        let receipt = Receipt { actions: theirs.length(), tick: theirs.tick };
        Message::Progress { attendance, receipt, excerpt: self.stream(seat).excerpt(from, MOST_ACTIONS) }
    }
}
