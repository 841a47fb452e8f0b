//! What a game is painted from, and the little more that a view may look at.

use super::Storage;
use arcade_core::text::Text;
use arcade_core::{Holder, Playback, Seating, Session, Settings};
use picture::Display;
use std::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The seat is still free.
    Invited,
    Connected,
    Away,
    /// This page has no connection itself.
    Unknown,
}

impl Presence {
    pub fn name(self) -> &'static str {
        ["invited", "connected", "away", "unknown"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

/// This is what the player used last, or is likely to use first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// This is a keyboard, with a mouse.
    #[default]
    Keys,
    Touch,
    Gamepad,
}

/// This is someone's game that is raced, kept at the same tick as the player's until it ends.
#[derive(Clone)]
pub struct Ghost {
    /// The name is empty for the sender of a challenge.
    pub name: String,
    /// This is what it comes to in its mode's ranking.
    pub result: Option<u32>,
    pub playback: Playback,
}

/// A subject is state, size and look, which are all that decides a picture.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub session: &'a Session,
    /// This is the session's settings with the look as it is now. Read `Scope::Look` values here.
    pub settings: &'a Settings,
    pub display: &'a Display,
    pub phase: Phase,
    /// This is how far the display is from the last tick to the next, from 0 to 1. It is 1 while the clock stands.
    pub between: f32,
    pub seating: Seating,
    /// Each seat has a presence in a live online game.
    pub presence: [Option<Presence>; 2],
    pub ghosts: &'a [Ghost],
    /// This is the best result so far under these rules.
    pub best: Option<&'a Text>,
    /// This is the same as a number, as it stood when this game began.
    pub best_before: Option<u32>,
}

impl<'a> Subject<'a> {
    /// Gives a game by itself, as in a replay or a figure: nobody at this device is playing it.
    pub fn still(session: &'a Session, settings: &'a Settings, display: &'a Display) -> Self {
        Self {
            session,
            settings,
            display,
            phase: if session.is_over() { Phase::Over } else { Phase::Playing },
            between: 1.0,
            seating: Seating::all(Holder::Ghost),
            presence: [None; 2],
            ghosts: &[],
            best: None,
            best_before: None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub subject: Subject<'a>,
    /// This holds in the replay viewer, where a view gets no input and only its sounds and announcements are heeded.
    pub replaying: bool,
    pub device: Device,
    /// These are milliseconds from an arbitrary start, for decoration.
    pub now: f64,
    /// These are milliseconds since 1970, as of the last input, for what has to be timed across visits.
    pub time: u64,
    /// This is the address's fragment, without its `#`.
    pub fragment: &'a str,
    /// This is the record of the fastest game so far under these rules, in a mode that is ranked by time.
    pub best_record: Option<&'a str>,
    /// A game's own keys start with its name and a colon.
    pub storage: &'a dyn Storage,
}

impl<'a> Deref for Scene<'a> {
    type Target = Subject<'a>;

    fn deref(&self) -> &Subject<'a> {
        &self.subject
    }
}
