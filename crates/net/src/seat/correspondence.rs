//! A game by link is checked against what this browser has kept of it.

use crate::SeatError;
use crate::{Log, MoveLink, Protocol, Role, SeatAction, seat_store};
use arcade_core::text::Text;
use game_api::{Requests, Scene};

pub struct Correspondence {
    pub role: Role,
    pub log: Log,
    protocol: &'static Protocol,
}

fn key(protocol: &Protocol, name: &str, role: Role) -> String {
    seat_store::key(protocol, name, if role == Role::Host { "host" } else { "guest" })
}

impl Correspondence {
    /// Begins a new game on the terms of `fresh`, hosted here.
    pub fn begin(protocol: &'static Protocol, fresh: &Log, scene: &Scene) -> Option<Self> {
        // A link can fix the seed, so the time and a look at the kept seats tell games apart too.
        let name =
            |count: u32| format!("{:08x}{:x}", scene.session.seed() as u32, count.wrapping_add(scene.now as u32));
        let name = (0..).map(name).find(|name| scene.storage.get(&key(protocol, name, Role::Host)).is_none())?;
        Some(Self { role: Role::Host, log: fresh.with_guest(&name)?, protocol })
    }

    /// Gives the game after `link`. One that does not fit leaves the game as it was kept, and gives the reason.
    ///
    /// A browser that has a seat keeps it, whoever the link was for. People open their own links, and pass on those
    /// that were meant for them.
    pub fn read(protocol: &'static Protocol, mut link: MoveLink, scene: &Scene) -> (Self, Option<Text>) {
        let holds = |role| scene.storage.get(&key(protocol, link.log.guest(), role)).is_some();
        link.to = if !holds(link.to) && holds(link.to.other()) { link.to.other() } else { link.to };
        let mut game = Self { role: link.to, log: link.log.clone(), protocol };
        let Some(kept) = game.kept(scene) else { return (game, None) };
        let merged = link.merge(&kept);
        game.log = merged.clone().unwrap_or(kept);
        (game, merged.err().map(Text::from))
    }

    fn key(&self) -> String {
        key(self.protocol, self.log.guest(), self.role)
    }

    fn kept(&self, scene: &Scene) -> Option<Log> {
        Log::parse(self.protocol, &scene.storage.get(&self.key())?)
    }

    pub fn keep(&self, scene: &Scene, out: &mut Requests) {
        seat_store::keep(self.protocol, self.key(), Some(self.log.text().into()), scene, out);
    }

    pub fn act(&mut self, action: SeatAction, scene: &Scene) -> Result<(), SeatError> {
        // Another tab may have moved on since this one was opened.
        if let Some(kept) = self.kept(scene) {
            self.log = kept;
        }
        self.log.push(self.role, action)
    }

    /// Tells whether it is time to send the link. One link can carry an answer and the move that follows it.
    pub fn awaits_friend(&self) -> bool {
        self.log.offer().is_some() || !self.log.is_turn_of(self.role)
    }

    /// The address bar shows the friend's link, since people send that too. Only a browser that holds both seats
    /// needs the address to say which of them is on screen.
    pub fn address_link(&self, scene: &Scene) -> MoveLink {
        let holds_both = scene.storage.get(&key(self.protocol, self.log.guest(), self.role.other())).is_some();
        self.link_for(if holds_both { self.role } else { self.role.other() })
    }

    pub fn link_for(&self, to: Role) -> MoveLink {
        MoveLink { to, log: self.log.clone() }
    }
}
