//! The three ways to play by touch.

use crate::Blocks;
use crate::drill::FINESSE;
use game_api::Scene;

pub const SETTING: &str = "touch";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scheme {
    Tap,
    Gestures,
    Buttons,
}

impl Scheme {
    pub const ALL: [Self; 3] = [Self::Tap, Self::Gestures, Self::Buttons];

    pub fn name(self) -> &'static str {
        ["tap", "gestures", "buttons"][self as usize]
    }

    pub fn chosen(scene: &Scene) -> Option<Self> {
        let chosen = Self::ALL.into_iter().find(|scheme| scheme.name() == scene.settings.text(SETTING))?;
        // Finesse is the art of pressing buttons.
        Some(if Blocks::of(scene.session).setup.drill == Some(FINESSE) { Self::Buttons } else { chosen })
    }

    /// Tells what a finger on the board does. Until a scheme is chosen, there may be gestures beside the buttons.
    pub fn on_board(scene: &Scene) -> Self {
        match Self::chosen(scene) {
            // Two at one device have no room for touch buttons.
            None | Some(Self::Buttons) if scene.settings.mode.is_shared() => Self::Gestures,
            None if scene.settings.is_on("gestures") => Self::Gestures,
            chosen => chosen.unwrap_or(Self::Buttons),
        }
    }

    /// Tells what a player by touch is offered first.
    pub fn in_hand(scene: &Scene) -> Self {
        Self::chosen(scene).unwrap_or(Self::Buttons)
    }
}
