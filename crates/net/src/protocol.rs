//! A game declares these things in order to be played online.

use arcade_core::ActionError;
use arcade_core::{Action, Forfeit, Holder, Kind, Seat, Session, Settings, Spec};

/// A move in a log is two letters counted from `a`. The first is never `z`.
pub type Letters = [u8; 2];

pub struct Protocol {
    pub spec: &'static Spec,
    /// `terms` holds the settings that the host chooses for both, in the log's order. In a game of turns the last is
    /// the host's side in the first round: a choice that names the first seat and then the second.
    pub terms: &'static [&'static str],
    /// These terms were added after logs were first stored. A log names them only where one is not the default, so a
    /// stored log keeps its text, and with that its seals and its checksum.
    pub later_terms: &'static [&'static str],
    /// A game in real time has no codes. Its log holds only the seats and the rematches, and the host has the first
    /// seat.
    pub turns: Option<TurnCodes>,
}

pub struct TurnCodes {
    /// An action that is no move has no letters.
    pub letters: fn(Action) -> Option<Letters>,
    pub action: fn(Letters) -> Option<Action>,
    /// This tells whether a move only reports how long its player has thought.
    pub reports_time: fn(Action) -> bool,
    pub resign: fn(Seat) -> Action,
    pub draw: Action,
}

/// An advance is an action, or with `None` a tick.
pub type Advance = Option<Action>;

/// In such a game both play at once. A player's own side runs ahead of the match that the two have agreed on, and what
/// the other does reaches it only through an action of its own. Actions are in the first seat's codes.
pub struct RealTime {
    pub protocol: Protocol,
    /// `lead` is the most ticks by which a side may run ahead.
    pub lead: u32,
    /// `race` is the mode that friends can race in by link, on a site that has no broker.
    pub race: &'static str,
    /// Gives the action as that seat's. The result is `None` if no seat may send it.
    pub seated: fn(Seat, Action) -> Option<Action>,
    /// Ends the match against a seat, or with `None` against both.
    pub forfeit: fn(Option<(Seat, Forfeit)>) -> Action,
    /// Shows the match from a seat, whose side has made these advances since the agreed state.
    pub look_ahead: fn(&mut Session, Seat, &mut dyn Iterator<Item = Advance>),
    /// Moves that side on.
    pub run_ahead: fn(&mut Session, Advance) -> Result<(), ActionError>,
    /// Gives what that side has to do now without being asked, for a player with these settings.
    pub duty: fn(&Session, &Settings) -> Option<Action>,
}

impl Protocol {
    /// Gives the online mode's settings with these values of the terms, if they are valid.
    pub(super) fn settings<'a>(
        &self,
        mut values: impl Iterator<Item = &'a str>,
        later_values: impl Iterator<Item = &'a str>,
    ) -> Option<Settings> {
        let mode = self.spec.modes.iter().find(|mode| mode.opponent == Some(Holder::Peer))?;
        let mut settings = Settings::defaults(self.spec, mode);
        self.terms.iter().try_for_each(|name| settings.set(name, values.next()?).ok())?;
        self.later_terms.iter().zip(later_values).try_for_each(|(name, value)| settings.set(name, value).ok())?;
        Some(settings)
    }

    pub(super) fn values<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        self.terms.iter().map(|name| settings.text(name)).collect()
    }

    /// Gives no values while all are the defaults.
    pub(super) fn later_values<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        let is_used = settings
            .iter()
            .any(|(setting, value)| self.later_terms.contains(&setting.name) && setting.default != value);
        self.later_terms.iter().filter(|_| is_used).map(|name| settings.text(name)).collect()
    }

    pub(super) fn side_setting(&self) -> Option<&'static str> {
        self.turns.as_ref().and(self.terms.last().copied())
    }

    /// Gives the side setting, and its word for `seat`.
    pub(super) fn side(&self, seat: Seat) -> Option<(&'static str, &'static str)> {
        let name = self.side_setting()?;
        match self.spec.settings.iter().find(|setting| setting.name == name)?.kind {
            Kind::Choice(sides) => Some((name, sides[seat as usize])),
            _ => panic!("the last of the terms is a choice of sides"),
        }
    }

    /// Gives the host's seat after this many rematches.
    pub(super) fn seat_of_host(&self, settings: &Settings, round: u32) -> Seat {
        match self.side(Seat::First) {
            Some((name, first)) if (settings.text(name) == first) != round.is_multiple_of(2) => Seat::Second,
            _ => Seat::First,
        }
    }
}
