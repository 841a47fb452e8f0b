//! How a page with one game goes on in the whole arcade. The game stays on screen and in play until that has compiled.

use super::Tab;
use crate::boundary::{Effect, HandOver, Use};
use crate::screen::Screen;
use arcade_core::Record;
use arcade_core::address::Address;

/// What the player is waiting for the whole arcade to do.
pub enum Errand {
    Use(Use),
    Go { link: String, is_new: bool, is_revisit: bool },
}

impl Tab {
    /// Whether `link` leads to the menu, a tool or a game that this page lacks.
    pub(crate) fn is_elsewhere(&self, link: &str) -> bool {
        let arcade = self.world.arcade;
        let is_here = |address: Address| {
            let text = ["r", "challenge", "resume"].into_iter().find_map(|kind| address.record(kind));
            match text.map(Record::decode) {
                Some(Ok(record)) => arcade.game_of(&record).is_ok(),
                // Any page can say what is wrong with a record.
                Some(Err(_)) => true,
                None => address.get("game").is_some_and(|name| arcade.spec(name).is_ok()),
            }
        };
        !self.is_whole && !Address::parse(link).map_or(true, is_here)
    }

    pub(crate) fn send_for_arcade(&mut self, errand: Errand) {
        self.errand = Some(errand);
        match self.screen {
            // With nothing on screen to keep, the host shows the download as it shows the first.
            Screen::Loading => self.hand_over(),
            _ => self.world.emit(Effect::FetchArcade),
        }
    }

    /// Does nothing if the player has gone to another address since they asked.
    pub(crate) fn hand_over(&mut self) {
        let Some(errand) = self.errand.take() else { return };
        if let Screen::Play(play) = &mut self.screen {
            play.close(&mut self.world);
        }
        let hand_over = match errand {
            Errand::Use(pending) => HandOver { revisit: false, carried: self.screen.carried(), pending: Some(pending) },
            Errand::Go { link, is_new, is_revisit } => {
                self.world.emit(Effect::Address { link, is_new });
                HandOver { revisit: is_revisit, carried: None, pending: None }
            }
        };
        self.world.emit(Effect::HandOver(hand_over));
    }
}
