//! A change of the log is stored, shown and sent, in that order.

use super::{Channel, Origin, PeerSeat};
use crate::SeatError;
use crate::{Log, Role};
use arcade_core::{Seat, Session};
use game_api::{Note, Request, Requests, Scene, Sound, Wave};

const CHIME: Sound = &[Note::new(Wave::Sine, 880, 120, 30), Note::new(Wave::Sine, 1319, 220, 30).after(90)];

impl PeerSeat {
    pub(super) fn settle(&mut self, scene: &Scene, out: &mut Requests) {
        let (fragment, saved) = match &self.channel {
            Channel::Live(live) => (live.invitation.fragment(), live.peer.saved()),
            Channel::ByLink(game) => (game.address_link(scene).fragment(), game.log.text().into()),
            _ => return,
        };
        if fragment != scene.fragment {
            out.push(Request::SetFragment(fragment));
        }
        if saved != self.stored {
            self.stored = saved;
            match &self.channel {
                Channel::Live(live) => live.keep(scene, out),
                Channel::ByLink(game) => game.keep(scene, out),
                _ => {}
            }
            self.show(scene, out);
        }
        if let Channel::Live(live) = &mut self.channel {
            live.speak(out);
        }
    }

    fn show(&mut self, scene: &Scene, out: &mut Requests) {
        let Some(log) = self.log().filter(|&log| Some(log) != self.shown.as_ref()).cloned() else { return };
        if let Some(side) = self.protocol.side(self.own_seat().unwrap_or(Seat::First)) {
            out.extend(own_session(&log, side).ok().map(|session| Request::Follow(Box::new(session))));
        }
        self.set_hosted(!log.game().is_over(), scene, out);
        let has_joined =
            !log.guest().is_empty() && self.shown.as_ref().is_some_and(|shown| shown.guest() != log.guest());
        if has_joined || log.offer().is_some_and(|(asker, _)| Some(asker.other()) == self.role()) {
            out.push(Request::Sound(CHIME));
        }
        self.shows_sheet &= !has_joined;
        self.shown = Some(log);
    }

    /// Makes the host's address lead to this game, or no longer. A game opened by its link leaves the address to any
    /// other that it leads to.
    pub(super) fn set_hosted(&self, is_hosted: bool, scene: &Scene, out: &mut Requests) {
        let Some(log) = self.log().filter(|_| self.role() == Some(Role::Host)) else { return };
        let (table, fragment) = match &self.channel {
            Channel::Live(live) => (live.invitation.host.as_str(), live.invitation.fragment()),
            Channel::ByLink(game) => (log.guest(), game.link_for(Role::Host).fragment()),
            _ => return,
        };
        let key = self.hosting_key(log.game().settings());
        let is_own = scene.storage.get(&key).is_none_or(|kept| kept.split('.').any(|field| field == table));
        if is_own || (self.origin != Origin::Link && self.shown.is_none()) {
            out.push(Request::Store { key, value: is_hosted.then_some(fragment) });
        }
    }
}

/// Gives the log's game from this device's side, which is what messages, the library and the board show. Its seed tells
/// it from every other game and round, across reloads.
fn own_session(log: &Log, (side_setting, side): (&str, &str)) -> Result<Session, SeatError> {
    let (game, mut settings) = (log.game(), log.game().settings().clone());
    settings.set(side_setting, side)?;
    let mut session = Session::under(game.rules_version(), settings, game.seed())?;
    game.log().iter().try_for_each(|(_, action)| session.act(action))?;
    Ok(session)
}
