//! A presentation is how an author wants a figure, a replay or a game to stand in their article.

use super::address::{Address, CONTROLS, LOOP};
use crate::SettingError;
use crate::text::text;
use serde::Serialize;
use ts_rs::TS;

/// A loop shows each step of a study for this long.
pub const STEP_MS: f64 = 900.0;
const MOST_CHARACTERS: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ControlSet {
    #[default]
    Full,
    /// The controls are only those that play or stepping needs.
    Minimal,
    None,
}

#[derive(Clone, Default)]
pub struct Presentation {
    pub caption: String,
    pub controls: ControlSet,
    pub loops: bool,
}

/// A `Looping` says how far a loop has come.
#[derive(Default)]
pub struct Looping {
    pub is_on: bool,
    /// The next step or round is due at this time.
    pub next_at: Option<f64>,
}

impl Presentation {
    pub fn of(address: &Address) -> Result<Self, SettingError> {
        let caption = address.get_anywhere("caption").unwrap_or_default();
        if caption.chars().count() > MOST_CHARACTERS {
            return Err(SettingError::new("caption", &caption, text!("accepts.text").arg(MOST_CHARACTERS)));
        }
        // An attribute without a value arrives as 1.
        let controls = address.get(CONTROLS.name).filter(|value| *value != "1").map(|value| CONTROLS.check(value));
        let controls = match controls.transpose()?.as_deref() {
            Some("minimal") => ControlSet::Minimal,
            Some("none") => ControlSet::None,
            _ => ControlSet::Full,
        };
        let loops = address.value_of(&LOOP)? == "1";
        Ok(Self { caption, controls, loops })
    }
}
