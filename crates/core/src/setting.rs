//! One setting of a game: what it accepts, and the canonical form of its value.

use crate::attachment::{Attachment, LONGEST_NAME};
use crate::text::{Text, text};
use crate::{SettingError, parse_colour};
use std::borrow::Cow;

pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
    /// The default is in canonical form. Records leave defaults out, so a recorded setting's default never changes.
    pub default: &'static str,
    pub scope: Scope,
    /// An empty list means all modes.
    pub modes: &'static [&'static str],
}

pub enum Kind {
    /// A number is a decimal, held as a whole number of `10^-decimals`. `min` and `max` are in that unit.
    Number {
        min: i32,
        max: i32,
        decimals: u8,
    },
    /// The value is a time in whole ticks. It may be given in milliseconds, as `150ms`, and a form shows it so.
    Ticks {
        min: i32,
        max: i32,
    },
    Choice(&'static [&'static str]),
    /// A switch is canonically `0` or `1`.
    Switch,
    /// A colour is canonically `#rrggbb`.
    Colour,
    /// A palette has up to `most` colours, parted by commas.
    Palette {
        most: usize,
    },
    /// The value is the name of a file of the site, in its own letter case.
    Attachment(&'static Attachment),
    /// The value is lower-cased text that the game's `start` checks. It has no field on the settings screen.
    Text {
        longest: usize,
    },
    /// The value is the text of a file. Unlike `Text` it keeps its letter case, and it may stand in an address's
    /// fragment.
    File {
        longest: usize,
        /// This function corrects the slips of a file that someone gave. See [`crate::Settings::mended`].
        mend: Option<fn(&str) -> Cow<'_, str>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Such a setting makes it another game. It is recorded, and has best scores of its own.
    Rules,
    /// Such a setting says how the controls respond. It is recorded, remembered for the player, and in force from the
    /// next game.
    Handling,
    /// Such a setting never reaches the rules or a record. It is remembered for the player, and in force at once.
    Look,
}

impl Setting {
    /// Gives the canonical form of `input`, or a message that names the setting and what it accepts.
    pub fn check(&self, input: &str) -> Result<String, SettingError> {
        let value = input.trim().to_ascii_lowercase();
        let checked = match self.kind {
            Kind::Number { min, max, decimals } => {
                parse_decimal(&value, decimals).filter(|n| (min..=max).contains(n)).map(|n| decimal(n, decimals))
            }
            Kind::Ticks { min, max } => {
                let ticks = match value.strip_suffix("ms") {
                    // The time is read in thousandths of a millisecond, and rounded to the nearest tick.
                    Some(time) => parse_decimal(time.trim(), 3).map(|time| (time / 100 * 6 + 500).div_euclid(1000)),
                    None => parse_decimal(&value, 0),
                };
                ticks.filter(|ticks| (min..=max).contains(ticks)).map(|ticks| ticks.to_string())
            }
            Kind::Choice(options) => options.contains(&value.as_str()).then_some(value),
            Kind::Switch => match value.as_str() {
                "1" | "true" | "on" | "yes" => Some("1".into()),
                "0" | "false" | "off" | "no" => Some("0".into()),
                _ => None,
            },
            Kind::Colour => parse_colour(&value).map(|rgb| format!("#{rgb:06x}")),
            Kind::Palette { .. } | Kind::Attachment(_) if value.is_empty() => Some(value),
            Kind::Palette { most } => {
                let colours = colour_list(&value).map(|colour| Some(format!("{:06x}", parse_colour(colour)?)));
                colours
                    .collect::<Option<Vec<_>>>()
                    .filter(|colours| colours.len() <= most)
                    .map(|colours| colours.join(","))
            }
            Kind::Attachment(kind) => kind.canonical(input.trim()),
            Kind::Text { longest } => (value.len() <= longest).then_some(value),
            Kind::File { longest, .. } => (value.len() <= longest).then(|| input.trim().into()),
        };
        checked.ok_or_else(|| SettingError::new(self.name, input, self.accepts()))
    }

    fn accepts(&self) -> Text {
        match self.kind {
            Kind::Number { min, max, decimals: 0 } => text!("accepts.whole").arg(min).arg(max),
            Kind::Number { min, max, decimals } => {
                text!("accepts.decimal").arg(decimal(min, decimals)).arg(decimal(max, decimals)).arg(decimals)
            }
            Kind::Ticks { min, max } => {
                text!("accepts.ticks").arg(min).arg(max).arg(milliseconds(min)).arg(milliseconds(max))
            }
            Kind::Choice(options) => text!("accepts.choice").arg(options.join(", ")),
            Kind::Switch => text!("accepts.choice").arg("0, 1"),
            Kind::Colour => text!("accepts.colour"),
            Kind::Palette { most } => text!("accepts.palette").arg(most),
            Kind::Attachment(kind) => text!("accepts.name").arg(kind.folder).arg(LONGEST_NAME),
            Kind::Text { longest } | Kind::File { longest, .. } => text!("accepts.text").arg(longest),
        }
    }
}

impl Kind {
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File { .. })
    }

    pub fn is_free_text(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::File { .. })
    }

    /// Gives a number's least and greatest value and its step, as a form shows them.
    pub fn bounds(&self) -> Option<[String; 3]> {
        match *self {
            Self::Number { min, max, decimals } => Some([min, max, 1].map(|n| decimal(n, decimals))),
            _ => None,
        }
    }
}

pub fn milliseconds(ticks: i32) -> i32 {
    (ticks * 1000 + 30) / 60
}

pub(crate) fn colour_list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '-']).filter(|word| !word.is_empty())
}

pub(crate) fn parse_decimal(text: &str, decimals: u8) -> Option<i32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !text.bytes().any(|byte| byte.is_ascii_digit()) || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let padding = usize::from(decimals).checked_sub(fraction.len())?;
    let whole = if whole.is_empty() { "0" } else { whole };
    [whole, fraction, &"0".repeat(padding)].concat().parse().ok()
}

fn decimal(number: i32, decimals: u8) -> String {
    let (unit, size) = (10_u32.pow(decimals.into()), number.unsigned_abs());
    let sign = if number < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:02$}", size / unit, size % unit, usize::from(decimals));
    text.trim_end_matches('0').trim_end_matches('.').into()
}
