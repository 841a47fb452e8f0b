//! Calls the view or the remote seat, and carries out what it asks for.

use super::{Opponent, Play};
use crate::boundary::Effect;
use crate::world::World;
use arcade_core::text::{Text, text};
use arcade_core::{Action, Session};
use game_api::{Preference, RemoteInput, Request, Requests, Scene, Storage, View};

impl Play {
    pub fn ask(&mut self, world: &mut World, call: &mut dyn FnMut(&mut dyn View, &Scene, &mut Requests)) {
        let (scene, mut requests) = (self.scene(world), Requests::new());
        call(self.view.borrow_mut().as_mut(), &scene, &mut requests);
        self.carry_out(requests, world);
    }

    /// Does nothing where no seat is remote.
    pub fn tell_remote(&mut self, input: RemoteInput, world: &mut World) -> Result<(), Text> {
        let Some(remote) = self.opponent.remote() else { return Ok(()) };
        let (scene, mut requests) = (self.scene(world), Requests::new());
        let result = remote.borrow_mut().handle(input, &scene, &mut requests);
        self.carry_out(requests, world);
        result
    }

    fn carry_out(&mut self, requests: Requests, world: &mut World) {
        for request in requests {
            match request {
                Request::Act(action) => {
                    if let Err(reason) = self.act_locally(action, world) {
                        self.ask(world, &mut |view, _, out| view.refused(reason.clone(), out));
                    }
                }
                Request::Revise(change) => {
                    if let Err(reason) = self.revise(change, world) {
                        self.ask(world, &mut |view, _, out| view.refused(reason.clone().into(), out));
                    }
                }
                Request::Follow(session) => self.follow(*session, world),
                Request::Command(command) => world.commands.push(command),
                Request::Hinted if self.opponent.computer().is_some() => self.session.note_hint(),
                // The record of an online game is the one that both players hold.
                Request::Tapped if !self.is_remote() => self.session.note_tap(),
                Request::Hinted | Request::Tapped => {}
                Request::Sound(sound) => world.play_sound(sound),
                Request::Vibrate(ms) if world.is_on(Preference::Vibration) => world.emit(Effect::Vibrate(ms)),
                Request::Vibrate(_) => {}
                Request::Announce(text) => world.emit(Effect::Announce(text)),
                Request::Notify(text) => world.notify(text),
                Request::Fetch(file) => world.fetch_data(file),
                Request::Online(request) => world.emit(Effect::Online(request)),
                Request::HangUp(service) => world.emit(Effect::HangUp(service)),
                Request::SetFragment(fragment) => self.setup.address.fragment = fragment,
                Request::Download { name, text } => world.emit(Effect::Download { name, text }),
                Request::Store { key, value: Some(value) } => drop(world.store.set(&key, &value)),
                Request::Store { key, value: None } => world.store.remove(&key),
                Request::Shelve(key) => world.store.shelve(&key),
            }
        }
    }

    /// Takes an action of this device, which may not take another holder's turn.
    pub(super) fn act_locally(&mut self, action: Action, world: &mut World) -> Result<(), Text> {
        let seating = self.opponent.seating(&self.session);
        match self.opponent {
            _ if self.session.rules().seat_of(action).is_some_and(|seat| !seating.is_local(seat)) => {
                Err(text!("seat.wait"))
            }
            _ if self.is_lockstep() => self.advance_in_lockstep(Some(action), world),
            Opponent::Peer(_) => self.tell_remote(RemoteInput::Act(action), world),
            _ => self.apply(action, world),
        }
    }

    /// Applies an action of any seat, and lets the view follow its events.
    pub(super) fn apply(&mut self, action: Action, world: &mut World) -> Result<(), Text> {
        self.session.sit_down(self.sitting);
        self.session.act(action)?;
        self.observe(world);
        Ok(())
    }

    pub(super) fn observe(&mut self, world: &mut World) {
        self.started = true;
        self.ask(world, &mut |view, scene, out| view.observe(scene, out));
    }

    /// One new action is played as any other. A greater change takes the session's place.
    fn follow(&mut self, agreed: Session, world: &mut World) {
        let (mut new, continues) = (agreed.log().iter(), agreed.record().continues(&self.session.record()));
        match (new.nth(self.session.log().actions() as usize), new.next()) {
            (None, _) if continues => {}
            (Some((_, action)), None) if continues => drop(self.apply(action, world)),
            _ => {
                let before = std::mem::replace(&mut self.session, agreed.clone());
                self.ask(world, &mut |view, scene, out| view.replaced(&before, scene, out));
            }
        }
    }
}
