//! A game described as data. Menus, URL parsing, touch pads and saves all follow from it.

mod settings;

pub use settings::Settings;

use crate::StartError;
use crate::attachment::Wanted;
use crate::{Action, AnyRules, DataFile, Holder, Kind, Seat, Setting};
use serde::Serialize;
use ts_rs::TS;

/// Builds the opening state from settings and a seed, or says which setting is at fault.
type Start = fn(&Settings, u64) -> Result<Box<dyn AnyRules>, StartError>;

pub struct Spec {
    pub name: &'static str,
    /// The first mode is the default.
    pub modes: &'static [Mode],
    /// The menu's Play opens the mode of this index.
    pub featured: usize,
    pub settings: &'static [Setting],
    pub data: &'static [&'static DataFile],
    pub buttons: &'static [Button],
    /// Every version of the rules, from version 1. A record names its own, and new games take the last.
    /// Add one when the same log would reach another state.
    pub rules: &'static [Start],
}

impl Spec {
    pub fn latest_version(&self) -> u32 {
        self.rules.len() as u32
    }

    pub(crate) fn rules_of(&self, version: u32) -> Option<Start> {
        self.rules.get(version.checked_sub(1)? as usize).copied()
    }

    /// The file of this name, if the game takes one.
    pub fn file(&self, name: &str) -> Option<Wanted> {
        self.settings.iter().find_map(|setting| match setting.kind {
            Kind::Attachment(kind) => Some(Wanted { setting: setting.name, kind, name: name.into() }),
            _ => None,
        })
    }

    /// Gives a file that a game with these settings needs and that is not attached yet.
    pub fn wanted_file(&self, settings: &[(String, String)]) -> Option<Wanted> {
        let named = || {
            let Wanted { setting, kind, .. } = self.file("")?;
            self.file(kind.unattached(Settings::given(settings, setting)?)?)
        };
        self.data.iter().filter(|file| (file.is_needed)(settings)).find_map(|file| file.wanted()).or_else(named)
    }

    /// Gives the mode in which handling can be tried at leisure.
    pub fn trial_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.pace == Pace::Patient)
    }

    pub fn buttons_of(&self, mode: &Mode) -> impl Iterator<Item = &'static Button> + use<> {
        let name = mode.name;
        self.buttons.iter().filter(move |button| applies(button.modes, name))
    }

    pub fn settings_of(&self, mode: &Mode) -> impl Iterator<Item = &'static Setting> + use<> {
        let name = mode.name;
        self.settings.iter().filter(move |setting| applies(setting.modes, name))
    }
}

fn applies(modes: &[&str], mode: &str) -> bool {
    modes.is_empty() || modes.contains(&mode)
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub name: &'static str,
    pub pace: Pace,
    pub ranking: Ranking,
    /// The seed decides the course, so the mode has a daily challenge.
    pub seeded: bool,
    /// Who holds the second seat, if there is one. A challenge adds a ghost to a game for one.
    pub opponent: Option<Holder>,
}

impl Mode {
    /// Only the whole arcade has what this mode takes: an online seat, or an editor.
    pub fn needs_extras(&self) -> bool {
        self.is_remote() || self.name == "editor"
    }

    /// A record can be raced where its course can be had again: from its seed, or because it is fixed and runs by the clock.
    pub fn can_be_raced(&self) -> bool {
        !self.is_remote() && !self.is_shared() && (self.seeded || self.pace == Pace::Live)
    }

    /// Both seats are at this device.
    pub fn is_shared(&self) -> bool {
        self.opponent == Some(Holder::Device)
    }

    /// A remote game is played with someone elsewhere, so it never pauses or restarts.
    pub fn is_remote(&self) -> bool {
        self.opponent == Some(Holder::Peer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Time presses: a start card, a count-in after a pause, and an end card over the game.
    Live,
    /// The game waits for the player: it shows at once, and the first accepted action starts it.
    Patient,
}

/// Which run of a mode is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Unranked,
    HighestScore,
    /// The score counts moves. Only a run that achieved the goal is ranked.
    FewestMoves,
    /// Only a run that achieved the goal is ranked.
    ShortestTime,
}

pub struct Button {
    pub name: &'static str,
    /// These default keys are spelt as `KeyboardEvent.code`.
    pub keys: &'static [&'static str],
    /// These are indices of the standard gamepad. The left stick counts as the D-pad, 12 to 15.
    pub gamepad: &'static [u8],
    /// `None` leaves the button to the view, and then a held key repeats.
    pub press: Option<Action>,
    /// It is `None` for a button whose release means nothing, which keeps records short.
    pub release: Option<Action>,
    /// The button sits here on the touch pad, if it has a place.
    pub slot: Option<Slot>,
    /// An empty list means all modes.
    pub modes: &'static [&'static str],
}

impl Button {
    /// Where two play at once on one device, each has buttons of their own, named as `p1-left` and `p2-left` are.
    pub fn seat(&self) -> Option<Seat> {
        match self.name.as_bytes() {
            [b'p', b'1', b'-', ..] => Some(Seat::First),
            [b'p', b'2', b'-', ..] => Some(Seat::Second),
            _ => None,
        }
    }

    /// Gives its name without the player's.
    pub fn role(&self) -> &'static str {
        &self.name[self.seat().map_or(0, |_| "p1-".len())..]
    }
}

/// Each thumb has a pair side by side, a wide button below it and a minor one to the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    LeftFirst,
    LeftSecond,
    LeftWide,
    LeftMinor,
    RightFirst,
    RightSecond,
    RightWide,
    RightMinor,
}
