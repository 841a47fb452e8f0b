//! An address or a pasted link opens a game, live where the site allows it and by link elsewhere.

use super::correspondence::Correspondence;
use super::live::Live;
use super::{Channel, Origin, PeerSeat};
use crate::SeatError;
use crate::{Invitation, Log, MoveLink, config, seat_store};
use arcade_core::text::{Text, text};
use arcade_core::{Holder, Seating};
use game_api::{OnlineReply, OnlineRequest, Remote, Request, Requests, Scene, Service};

impl PeerSeat {
    /// All rounds at a table share one link. So where the page opens with a finished game that the table has left
    /// behind, the seat stays away until it is asked for.
    pub(super) fn open(&mut self, scene: &Scene, out: &mut Requests) {
        if !scene.session.is_over() || self.kept_logs(scene).iter().any(|log| log.is_at(scene.session)) {
            return self.start(scene, out);
        }
        // A record of a match in real time does not say whose it is.
        let names_seat = self.protocol.side_setting().is_some();
        self.channel = Channel::Past(if names_seat { scene.session.seating() } else { Seating::all(Holder::Peer) });
    }

    /// Gives what this browser has of the table that the address names.
    fn kept_logs(&self, scene: &Scene) -> Vec<Log> {
        match (MoveLink::parse(self.protocol, scene.fragment), Invitation::parse(scene.fragment)) {
            (Some(Ok(link)), _) => vec![Correspondence::read(self.protocol, link, scene).0.log],
            (_, Some(Ok(invitation))) => {
                let seats = seat_store::live_seats(self.protocol, &invitation.host, scene);
                seats.iter().filter_map(|seat| Log::parse(self.protocol, seat.log())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn start(&mut self, scene: &Scene, out: &mut Requests) {
        let hosted = scene.fragment.is_empty().then(|| self.hosted(scene, out)).flatten();
        let fragment = hosted.as_deref().unwrap_or(scene.fragment);
        let (link, invitation) = (MoveLink::parse(self.protocol, fragment), Invitation::parse(fragment));
        self.origin = match (&link, &invitation) {
            (None, None) => Origin::New,
            _ if hosted.is_some() => Origin::Hosted,
            _ => Origin::Link,
        };
        match (link, invitation.transpose()) {
            (Some(Ok(link)), _) => self.read(link, scene, out),
            (Some(Err(reason)), _) | (_, Err(reason)) => self.fail(reason.into(), out),
            (None, Ok(invitation)) => {
                out.push(Request::Online(OnlineRequest::FetchConfig));
                self.channel = Channel::Opening(invitation);
            }
        }
    }

    pub(super) fn restart(&mut self, scene: &Scene, out: &mut Requests) {
        *self = Self { site: self.site.clone(), ..Self::new(self.protocol) };
        out.push(Request::HangUp(Service::Online));
        self.start(scene, out);
    }

    /// Gives the fragment of the game that is hosted at this address, unless this browser has lost its seat.
    fn hosted(&self, scene: &Scene, out: &mut Requests) -> Option<String> {
        let fragment = seat_store::hosted(self.protocol, &self.site.id, scene, out)?;
        let invitation = Invitation::parse(&fragment).and_then(Result::ok);
        let is_lost = invitation
            .is_some_and(|invitation| seat_store::live_seats(self.protocol, &invitation.host, scene).is_empty());
        out.extend(is_lost.then(|| Request::Store { key: self.hosting_key(scene.settings), value: None }));
        (!is_lost).then_some(fragment)
    }

    /// The notice has room for what a small iframe's status line has not.
    fn fail(&mut self, reason: Text, out: &mut Requests) {
        out.push(Request::Notify(reason.clone()));
        self.channel = Channel::Failed(reason);
    }

    fn read(&mut self, link: MoveLink, scene: &Scene, out: &mut Requests) {
        let (game, complaint) = Correspondence::read(self.protocol, link, scene);
        out.extend(complaint.map(Request::Notify));
        (self.channel, self.shows_sheet) = (Channel::ByLink(Box::new(game)), false);
    }

    /// Takes a pasted link, which is the friend's answer or another game.
    pub(super) fn import(&mut self, text: &str, scene: &Scene, out: &mut Requests) -> Result<(), SeatError> {
        let fragment = match (MoveLink::parse(self.protocol, text).transpose()?, &self.channel) {
            (Some(link), Channel::ByLink(game)) if link.log.guest() == game.log.guest() => {
                if link.to != game.role && game.log.text().starts_with(link.log.text()) {
                    return Err(SeatError::OwnLink);
                }
                self.read(MoveLink { to: game.role, ..link }, scene, out);
                return Ok(());
            }
            (Some(link), _) => link.fragment(),
            (None, _) => Invitation::parse(text).ok_or(SeatError::NoLink)??.fragment(),
        };
        out.push(Request::open([&self.address(scene.settings, false), "#", &fragment].concat()));
        Ok(())
    }

    pub(super) fn hear(&mut self, reply: &OnlineReply, scene: &Scene, out: &mut Requests) {
        match (reply, &mut self.channel) {
            (OnlineReply::Config { text, can_encrypt }, Channel::Opening(_)) => {
                match text.as_deref().map_or(Ok(Vec::new()), config::brokers) {
                    Ok(brokers) if brokers.is_empty() => self.do_without("broker", scene, out),
                    Ok(_) if !can_encrypt => self.do_without("crypto", scene, out),
                    Ok(brokers) => {
                        (self.brokers, self.is_offline) = (brokers, false);
                        self.join(scene, out);
                    }
                    Err(reason) => self.fail(reason.into(), out),
                }
            }
            (OnlineReply::Disconnected, Channel::Opening(None)) => self.begin_by_link("network", scene, out),
            (OnlineReply::Disconnected, Channel::Opening(Some(_))) => self.is_offline = true,
            (OnlineReply::Identity { secret, id, key }, Channel::Opening(invitation)) => {
                let invitation = invitation.take().unwrap_or(Invitation { secret: secret.clone(), host: id.clone() });
                let Some(fresh) = self.fresh_log(scene.settings) else { return };
                self.channel = Channel::Live(Box::new(Live::new(self.protocol, invitation, id, key, &fresh, scene)));
                self.shows_sheet = self.is_waiting() && self.log().is_some();
            }
            (OnlineReply::Identity { id, key, .. }, Channel::Live(live)) => {
                if live.sign_as(id, key, scene) {
                    (self.stored, self.shown) = (String::new(), None);
                }
            }
            (_, Channel::Live(live)) => {
                live.hear(reply, scene);
                if live.should_claim_seat(scene) {
                    out.push(Request::HangUp(Service::Online));
                    self.join(scene, out);
                }
            }
            _ => {}
        }
    }

    /// A new game needs no network if the site has no broker, which cannot be found out without one.
    pub(super) fn hear_failure(&mut self, reason: Text, scene: &Scene, out: &mut Requests) {
        match self.channel {
            Channel::Opening(None) if self.brokers.is_empty() => self.begin_by_link("network", scene, out),
            _ => self.fail(reason, out),
        }
    }

    fn join(&self, scene: &Scene, out: &mut Requests) {
        let invitation = match &self.channel {
            Channel::Opening(invitation) => invitation.as_ref(),
            _ => self.live().map(|live| &live.invitation),
        };
        let seats =
            invitation.map_or(Vec::new(), |invitation| seat_store::live_seats(self.protocol, &invitation.host, scene));
        let (secret, keys) =
            (invitation.map(|invitation| invitation.secret.clone()), seats.into_iter().map(|seat| seat.key).collect());
        out.push(Request::Online(OnlineRequest::Join { brokers: self.brokers.clone(), secret, keys }));
    }

    /// The site lacks something that live play needs.
    fn do_without(&mut self, lacking: &str, scene: &Scene, out: &mut Requests) {
        match self.origin {
            Origin::Link => self.fail(text!("online.cannot_join.{}", lacking), out),
            Origin::New | Origin::Hosted => self.begin_by_link(lacking, scene, out),
        }
    }

    /// A match in real time cannot be played by link, and says why it is not live.
    fn begin_by_link(&mut self, lacking: &str, scene: &Scene, out: &mut Requests) {
        if self.protocol.turns.is_none() {
            out.push(Request::HangUp(Service::Online));
            (self.channel, self.shows_sheet) = (Channel::Failed(text!("online.not_live.{}", lacking)), true);
            return;
        }
        let fresh = self.fresh_log(scene.settings);
        let Some(game) = fresh.and_then(|fresh| Correspondence::begin(self.protocol, &fresh, scene)) else { return };
        let notice = text!("online.by_link.{}", lacking);
        self.shows_sheet = game.awaits_friend();
        out.push(Request::HangUp(Service::Online));
        out.extend((!self.shows_sheet).then(|| Request::Notify(notice.clone())));
        (self.channel, self.notice) = (Channel::ByLink(Box::new(game)), Some(notice));
    }
}
