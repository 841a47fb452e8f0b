//! This is the pure core, written once for all games: rules, seats, settings, sessions, records, studies, messages and
//! links.

// The macros of `text` name this crate, here as in every other.
extern crate self as arcade_core;

pub mod address;
pub mod attachment;
mod checksum;
mod clock;
mod colour;
mod data_file;
mod date;
mod digest;
mod engine;
mod error;
pub mod link;
mod log;
mod playback;
pub mod presentation;
mod random;
pub mod record;
mod rules;
mod script;
mod seat;
mod session;
mod setting;
mod spec;
mod step;
pub mod study;
pub mod text;
mod timeline;
pub mod varint;

pub use checksum::checksum;
pub use clock::{Clock, Stopwatch, TICK_MS};
pub use colour::parse_colour;
pub use data_file::DataFile;
pub use date::{DAY_MS, Date};
pub use digest::Digest;
pub use engine::{Engine, EngineEntry};
pub use error::{ActionError, AddressError, AttachmentError, RecordError, SettingError, StartError};
pub use log::Log;
pub use playback::Playback;
pub use random::{Random, scatter};
pub use record::Record;
pub use rules::{Action, AnyRules, MOVES_WORTH_KEEPING, Outcome, Rules, boxed};
pub use script::{ScriptError, play_script, script_settings, script_word};
pub use seat::{Forfeit, Holder, Seat, Seating};
pub use session::Session;
pub use setting::{Kind, Scope, Setting, milliseconds};
pub use spec::{Button, Mode, Pace, Ranking, Settings, Slot, Spec};
pub use step::Step;
pub use study::Goal;
pub use timeline::Timeline;

/// The seeds of `seed=daily` are dates as YYYYMMDD. A fresh seed is never one of them.
pub const DAILY_SEEDS: std::ops::Range<u32> = 20_000_000..100_000_000;

/// Seeds stay exact as JavaScript numbers.
pub const MAX_SEED: u64 = (1 << 53) - 1;
