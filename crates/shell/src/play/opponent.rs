//! Whoever holds the seat that this device does not.

use super::Setup;
use crate::arcade::Arcade;
use arcade_core::{Holder, Seating, Session};
use game_api::{Computer, Ghost, Remote};
use std::cell::RefCell;

pub enum Opponent {
    /// This is a game for one, or for two at this device.
    Nobody,
    /// These are the runs of a challenge, played back beside this one.
    Ghosts(Vec<Ghost>),
    /// These two are in cells, because the scene that they are shown borrows the rest of the game.
    Engine(RefCell<Box<dyn Computer>>),
    Peer(RefCell<Box<dyn Remote>>),
}

impl Opponent {
    /// # Panics
    /// If the game lacks the `computer` or `remote` that one of its modes calls for.
    pub fn new(setup: &Setup, session: &Session, arcade: Arcade) -> Self {
        let game = setup.game;
        match (session.settings().mode.opponent, &setup.challenge) {
            (Some(Holder::Engine), _) => Self::Engine(RefCell::new(game.computer.expect("a computer player")())),
            (Some(Holder::Peer), _) => {
                Self::Peer(RefCell::new(arcade.remote_seat(game.spec.name).expect("a remote seat")))
            }
            (None, Some(challenge)) => Self::Ghosts(challenge.ghosts.clone()),
            _ => Self::Nobody,
        }
    }

    pub fn seating(&self, session: &Session) -> Seating {
        match self {
            Self::Ghosts(_) => Seating::new(session.rules().own_seat(), Some(Holder::Ghost)),
            Self::Peer(remote) => remote.borrow().seating(),
            Self::Nobody | Self::Engine(_) => session.seating(),
        }
    }

    pub fn ghosts(&self) -> &[Ghost] {
        if let Self::Ghosts(ghosts) = self { ghosts } else { &[] }
    }

    pub fn computer(&self) -> Option<&RefCell<Box<dyn Computer>>> {
        if let Self::Engine(computer) = self { Some(computer) } else { None }
    }

    pub fn remote(&self) -> Option<&RefCell<Box<dyn Remote>>> {
        if let Self::Peer(remote) = self { Some(remote) } else { None }
    }
}
