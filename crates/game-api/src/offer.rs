//! How a game is offered to a player: its modes in groups, and the few choices that come before all the others.

use arcade_core::Mode;
use picture::PixelArt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub struct Offer {
    /// A mode that is not listed is in `Group::Play`.
    pub groups: &'static [(Group, &'static [&'static str])],
    /// This is a sheet of `PixelArt`, with a picture named after each mode that `assets/modes.txt` lacks.
    pub art: &'static str,
    /// These make the first sheet of Settings, in this order. A mode shows those that suit its settings.
    pub choices: &'static [Choice],
    /// These settings are an author's, so Embed has them and Settings does not.
    pub tuning: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Play,
    Race,
    Learn,
    Friend,
}

/// It is labelled `GAME.choice.NAME`, and each preset `GAME.choice.NAME.PRESET`.
pub struct Choice {
    pub name: &'static str,
    /// Each is a name and the settings that it stands for, as a query string. Without any, this is the setting `name`
    /// itself, under its own labels, where that is a switch or has options.
    pub presets: &'static [(&'static str, &'static str)],
}

impl Offer {
    /// With this, every mode is in one group, and every setting is under Advanced.
    pub const PLAIN: Self = Self { groups: &[], art: "", choices: &[], tuning: &[] };

    pub fn picture(&self, mode: &str) -> Option<PixelArt<'static>> {
        [self.art, include_str!("../../../assets/modes.txt")].into_iter().find_map(|sheet| PixelArt::find(sheet, mode))
    }

    pub fn group_of(&self, mode: &Mode) -> Group {
        self.groups.iter().find(|(_, modes)| modes.contains(&mode.name)).map_or(Group::Play, |(group, _)| *group)
    }
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Play, Self::Race, Self::Learn, Self::Friend];

    pub fn name(self) -> &'static str {
        ["play", "race", "learn", "friend"][self as usize]
    }
}

impl Choice {
    pub const fn setting(name: &'static str) -> Self {
        Self { name, presets: &[] }
    }
}

/// Gives the face of the computer player of this level. The five come from Runner's desert, and play every game.
pub fn face(level: &str) -> Option<PixelArt<'static>> {
    PixelArt::find(include_str!("../../../assets/portraits.txt"), level)
}
