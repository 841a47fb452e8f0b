//! An online match in real time, which its remote seat moves on while the shell lends it the clock and the input.

use super::{COUNT_IN_BEATS, Opponent, Play, START_BEATS};
use crate::world::World;
use arcade_core::text::{Text, text};
use arcade_core::{Action, Seat};
use game_api::{Followed, Lockstep, RemoteInput};

impl Opponent {
    fn lockstep(&mut self) -> Option<&mut dyn Lockstep> {
        if let Self::Peer(remote) = self { remote.get_mut().lockstep() } else { None }
    }
}

impl Play {
    pub fn is_lockstep(&self) -> bool {
        self.is_live() && self.is_remote()
    }

    /// Returns whether this device holds no seat.
    pub fn is_watching(&self) -> bool {
        let seating = self.opponent.seating(&self.session);
        !Seat::BOTH.into_iter().any(|seat| seating.is_local(seat))
    }

    /// Takes an action of this device, or with `None` a tick.
    pub(super) fn advance_in_lockstep(&mut self, action: Option<Action>, world: &mut World) -> Result<(), Text> {
        let lockstep = self.opponent.lockstep().filter(|_| self.count_in.is_none());
        lockstep.ok_or_else(|| text!("seat.not_now"))?.advance(action, &mut self.session)?;
        // A watcher's tick only sets the pace, and the session's events are old.
        if !self.is_watching() {
            self.ask(world, &mut |view, scene, out| view.observe(scene, out));
        }
        self.follow_lockstep(world);
        Ok(())
    }

    fn follow_lockstep(&mut self, world: &mut World) {
        while let Some(lockstep) = self.opponent.lockstep() {
            match lockstep.follow(&mut self.session, &self.settings) {
                Followed::Nothing => break,
                Followed::Advanced => self.ask(world, &mut |view, scene, out| view.observe(scene, out)),
                Followed::Replaced(before) => {
                    self.ask(world, &mut |view, scene, out| view.replaced(&before, scene, out))
                }
            }
        }
    }

    /// Lets the seat speak, and counts the player in whenever the match stops being held.
    pub(super) fn settle_lockstep(&mut self, world: &mut World) {
        self.follow_lockstep(world);
        let _ = self.tell_remote(RemoteInput::Settle { is_in_sight: world.visible }, world);
        self.follow_lockstep(world);
        let is_held = self.opponent.remote().is_some_and(|remote| remote.borrow().is_waiting());
        let beats = if self.session.has_begun() { COUNT_IN_BEATS } else { START_BEATS };
        match (std::mem::replace(&mut self.paused, is_held), is_held) {
            (_, true) => self.count_in = None,
            (true, false) if !self.is_watching() => self.count_in = Some((beats + 1, world.now)),
            _ => {}
        }
    }
}
