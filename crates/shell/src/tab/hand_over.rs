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
    /// Whether `link` leads to the menu, a tool, an online game, an editor or another game, in a page that lacks those.
    pub(crate) fn is_elsewhere(&self, link: &str) -> bool {
        let arcade = self.world.arcade;
        let is_here = || {
            let address = Address::parse(link).ok()?.completed(arcade.specs()).ok()?;
            if let Some(text) = address.record("r").or(address.record("challenge")) {
                return Some(arcade.game_of(&Record::decode(text).ok()?).is_ok());
            }
            let Some(Ok(spec)) = address.get("game").map(|name| arcade.spec(name)) else { return Some(false) };
            let mode = address.get("mode").unwrap_or(spec.modes[0].name);
            Some(!spec.modes.iter().any(|known| known.needs_extras() && known.name.eq_ignore_ascii_case(mode)))
        };
        // Any page can say what is wrong with an address or a record.
        !self.is_whole && is_here() == Some(false)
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
