//! Sounds as data, which the host synthesises.

use serde::Serialize;
use ts_rs::TS;

pub type Sound = &'static [Note];

/// This defines sounds, and lists them in `ALL`, so that the check of their levels misses none.
#[macro_export]
macro_rules! sounds {
    ($($(#[$doc:meta])* $name:ident = $notes:expr;)*) => {
        $($(#[$doc])* pub const $name: $crate::Sound = &$notes;)*
        pub const ALL: &[(&str, $crate::Sound)] = &[$((stringify!($name), $name)),*];
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// This is White noise through a band-pass filter at the note's pitch.
    Noise,
}

/// This is a tone that glides between two pitches while it dies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub wave: Wave,
    pub from_hz: u16,
    pub to_hz: u16,
    pub start_ms: u16,
    pub length_ms: u16,
    /// The volume goes from 0 to 100.
    pub volume: u8,
}

impl Note {
    pub const fn new(wave: Wave, hz: u16, length_ms: u16, volume: u8) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, start_ms: 0, length_ms, volume }
    }

    pub const fn glide(self, to_hz: u16) -> Self {
        Self { to_hz, ..self }
    }

    pub const fn after(self, start_ms: u16) -> Self {
        Self { start_ms, ..self }
    }
}
