//! A `Peer` is one browser's part in a live game: what it believes, what it takes from others, and when it speaks.

use super::{Log, Packet, Protocol, Role, Seal, SeatAction};
use crate::SeatError;

/// A seat repeats its whole log this often, which mends any loss.
pub const BEAT_MS: u64 = 4000;
/// A seat that has been silent for this long is away.
pub const SILENCE_MS: u64 = 13_000;
/// After a roll call, a seat that has not spoken within this time is away.
const ROLL_CALL_MS: u64 = 5000;
/// `ANSWER_MS` is the least time before a packet that someone else asked for, so that nobody can make a seat flood the
/// broker.
const ANSWER_MS: u64 = 500;

#[derive(Clone, Copy, Default)]
struct LastHeard {
    beat: u64,
    until: u64,
}

pub struct Peer {
    protocol: &'static Protocol,
    id: String,
    host: String,
    log: Option<Log>,
    /// `seal` is the other seat's signature over its actions in the log. A watcher keeps the host's.
    seal: Option<Seal>,
    presence: [LastHeard; 2],
    now: u64,
    /// `due` says when to speak next.
    due: u64,
    /// An answer may bring `due` forward to this time, and no further.
    earliest_answer: u64,
}

impl Peer {
    /// `id` names this browser's key and `host` the host's. `saved` is from [`Self::saved`], or a new host's log.
    pub fn new(protocol: &'static Protocol, id: &str, host: &str, saved: &str) -> Self {
        let (log, seal) = saved.split_once(' ').unwrap_or((saved, ""));
        let (log, seal) = (Log::parse(protocol, log), Seal::parse(seal));
        Self {
            protocol,
            id: id.into(),
            host: host.into(),
            log,
            seal,
            presence: Default::default(),
            now: 0,
            due: 0,
            earliest_answer: 0,
        }
    }

    /// Gives the log and the other seat's seal: what to keep across a reload, and what to sign and send.
    pub fn saved(&self) -> String {
        let log = self.log.as_ref().map_or(Packet::KNOCK, Log::text);
        self.seal.as_ref().map_or(log.into(), |seal| [log, " ", &seal.text].concat())
    }

    pub fn log(&self) -> Option<&Log> {
        self.log.as_ref()
    }

    /// Gives `None` for a watcher, and for a visitor whom the host has not answered yet.
    pub fn role(&self) -> Option<Role> {
        self.role_of(&self.id)
    }

    /// Gives the role of the key `id`.
    pub fn role_of(&self, id: &str) -> Option<Role> {
        self.role_in(self.log.as_ref()?, id)
    }

    fn role_in(&self, log: &Log, id: &str) -> Option<Role> {
        if id == self.host { Some(Role::Host) } else { (id == log.guest()).then_some(Role::Guest) }
    }

    pub fn is_present(&self, role: Role) -> bool {
        self.role() == Some(role) || self.now < self.presence[role as usize].until
    }

    pub fn act(&mut self, action: SeatAction) -> Result<(), SeatError> {
        let (Some(role), Some(log)) = (self.role(), &mut self.log) else {
            return Err(SeatError::NotNow);
        };
        log.push(role, action)?;
        self.due = 0;
        Ok(())
    }

    /// Starts again from `log`, whose guest's seat is free. Only the host may.
    pub fn reopen(&mut self, log: Log) {
        (self.log, self.seal, self.presence) = (Some(log), None, Default::default());
    }

    /// A guest who has done nothing yet may be the wrong one, such as the host's own phone.
    pub fn may_free_seat(&self) -> bool {
        let is_idle = |log: &Log| !log.guest().is_empty() && !log.has_acted(Role::Guest, log.text().len());
        self.id == self.host && self.log.as_ref().is_some_and(is_idle)
    }

    pub fn free_seat(&mut self) -> Result<(), SeatError> {
        let log = self.log.as_ref().filter(|_| self.may_free_seat()).and_then(|log| log.with_guest(""));
        self.reopen(log.ok_or(SeatError::NotNow)?);
        self.due = 0;
        Ok(())
    }

    /// Sets the time, in milliseconds from any start.
    pub fn advance_to(&mut self, now: u64) {
        self.now = now;
    }

    /// The connection was made, or made again.
    pub fn connected(&mut self) {
        self.due = 0;
    }

    /// Gives what to sign and publish now, if anything.
    pub fn outgoing(&mut self) -> Option<String> {
        let speaks = self.log.is_none() || self.role().is_some();
        if !speaks || self.now < self.due {
            return None;
        }
        (self.due, self.earliest_answer) = (self.now.saturating_add(BEAT_MS), self.now.saturating_add(ANSWER_MS));
        Some(self.saved())
    }

    /// Speaks soon, because someone lacks the log or a seal.
    pub fn answer(&mut self) {
        self.due = self.due.min(self.earliest_answer);
    }

    /// `role` is playing in real time, which shows that it is present and has the log. The next beat can wait.
    pub fn hear_play(&mut self, role: Role) {
        self.presence[role as usize].until = self.now.saturating_add(SILENCE_MS);
        if self.due > self.earliest_answer {
            self.due = self.now.saturating_add(BEAT_MS);
        }
    }

    /// Takes any text whose seals, if it has any, are true. Empty text is a roll call: someone came or went.
    pub fn receive(&mut self, text: &str) {
        if text.is_empty() {
            for presence in &mut self.presence {
                presence.until = presence.until.min(self.now.saturating_add(ROLL_CALL_MS));
            }
            return self.answer();
        }
        match Packet::parse(text).filter(|packet| packet.sender.id != self.id) {
            Some(Packet { log: Packet::KNOCK, sender, .. }) => self.admit(&sender.id),
            Some(packet) => self.consider(&packet).unwrap_or_default(),
            None => {}
        }
    }

    fn admit(&mut self, id: &str) {
        let Some(log) = &self.log else { return };
        if log.guest().is_empty() && self.id == self.host {
            self.log = log.with_guest(id);
        }
        self.answer();
    }

    fn consider(&mut self, packet: &Packet) -> Option<()> {
        let ours = self.log.as_ref();
        // Strangers are turned away before the work of replaying what they sent.
        if ours.is_some_and(|ours| self.role_in(ours, &packet.sender.id).is_none()) {
            return None;
        }
        let theirs =
            ours.filter(|ours| ours.text() == packet.log).cloned().or_else(|| Log::parse(self.protocol, packet.log))?;
        let sender = self.role_in(&theirs, &packet.sender.id)?;
        let host_seal = packet.seal_of(&self.host)?;
        let guest_length = packet.seal_of(theirs.guest()).map_or(0, |seal| seal.length);
        if !theirs.is_covered(Role::Host, host_seal.length) || !theirs.is_covered(Role::Guest, guest_length) {
            return None;
        }

        let was_present = self.is_present(sender);
        match ours {
            None if theirs.guest().is_empty() => return None,
            Some(ours) if ours.terms() != theirs.terms() => {
                // Once the host has signed an action of the guest's, the seat is the guest's for good.
                let is_open = |kept: &Seal| host_seal.beat > kept.beat && !ours.has_acted(Role::Guest, kept.length);
                if sender != Role::Host || !self.seal.as_ref().is_none_or(is_open) {
                    return None;
                }
                self.start_over(theirs, host_seal);
            }
            _ => self.merge(theirs, if self.id == self.host { &packet.sender } else { host_seal }),
        }
        if packet.sender.beat > self.presence[sender as usize].beat {
            let until = self.now.saturating_add(SILENCE_MS);
            self.presence[sender as usize] = LastHeard { beat: packet.sender.beat, until };
            if !was_present || self.log.as_ref()?.text() != packet.log {
                self.answer();
            }
        }
        Some(())
    }

    /// The host has freed the guest's seat, and may have given it away again. While it is free, those who were
    /// watching ask for it, and the guest who lost it does not.
    fn start_over(&mut self, theirs: Log, seal: &Seal) {
        let was_watching = self.role().is_none() && self.log.as_ref().is_some_and(|log| !log.guest().is_empty());
        self.log = Some(theirs).filter(|theirs| !(was_watching && theirs.guest().is_empty()));
        self.seal = self.log.is_some().then(|| seal.clone());
        (self.presence[Role::Guest as usize], self.due) = (LastHeard::default(), 0);
    }

    /// What the host has signed is settled and never changes. What follows it is the guest's, and may yet move.
    fn merge(&mut self, theirs: Log, seal: &Seal) {
        let Some(ours) = &self.log else {
            (self.log, self.seal, self.due) = (Some(theirs), Some(seal.clone()), 0);
            return;
        };
        let (length, common) = (ours.text().len(), ours.common(&theirs));
        let settled = if self.id == self.host { length } else { self.seal.as_ref().map_or(0, |seal| seal.length) };
        if common < settled || seal.length < settled {
            return;
        }
        if common == length {
            self.log = Some(theirs);
        } else if seal.length > common {
            self.log = Some(if self.role() == Some(Role::Guest) { theirs.rebased(ours) } else { theirs });
            self.due = 0;
        }
        if self.seal.as_ref().is_none_or(|kept| seal.length > kept.length) {
            self.seal = Some(seal.clone());
        }
    }
}
