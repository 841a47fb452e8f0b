//! Settings: text from a URL, a form or a record, checked against a game's table.

use super::attachment::{Attachment, LONGEST_NAME};
use super::{Mode, Spec};
use crate::SettingError;
use crate::text::{Text, text};
use std::borrow::Cow;

pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
    /// In canonical form. Records leave defaults out, so a recorded setting's default never changes.
    pub default: &'static str,
    pub scope: Scope,
    /// Empty for all modes.
    pub modes: &'static [&'static str],
}

pub enum Kind {
    /// A decimal, held as a whole number of `10^-decimals`; `min` and `max` are in that unit.
    Number {
        min: i32,
        max: i32,
        decimals: u8,
    },
    /// A time in whole ticks. It may be given in milliseconds, as `150ms`, and a form shows it so.
    Ticks {
        min: i32,
        max: i32,
    },
    Choice(&'static [&'static str]),
    /// Canonically `0` or `1`.
    Switch,
    /// Canonically `#rrggbb`.
    Colour,
    /// Up to this many colours, parted by commas.
    Palette {
        most: usize,
    },
    /// The name of a file of the site, in its own letter case.
    Attachment(&'static Attachment),
    /// Lower-cased text that the game's `start` checks. It has no field on the settings screen.
    Text {
        longest: usize,
    },
    /// The text of a file. Unlike `Text` it keeps its letter case, and it may stand in an address's fragment.
    File {
        longest: usize,
        /// Corrects the slips of a file that someone gave. See [`Settings::mended`].
        mend: Option<fn(&str) -> Cow<'_, str>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Makes it another game: recorded, and with best scores of its own.
    Rules,
    /// How the controls respond: recorded, remembered for the player, and in force from the next game.
    Handling,
    /// Never reaches the rules or a record. Remembered for the player, and in force at once.
    Look,
}

impl Setting {
    /// The canonical form of `input`, or a message that names the setting and what it accepts.
    pub fn check(&self, input: &str) -> Result<String, SettingError> {
        let value = input.trim().to_ascii_lowercase();
        let checked = match self.kind {
            Kind::Number { min, max, decimals } => {
                parse_decimal(&value, decimals).filter(|n| (min..=max).contains(n)).map(|n| decimal(n, decimals))
            }
            Kind::Ticks { min, max } => {
                let ticks = match value.strip_suffix("ms") {
                    // To the nearest tick, from thousandths of a millisecond.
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
                let colours = colour_list(&value).map(|own| Some(format!("{:06x}", parse_colour(own)?)));
                colours.collect::<Option<Vec<_>>>().filter(|own| own.len() <= most).map(|own| own.join(","))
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
    pub fn is_free_text(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::File { .. })
    }

    /// A number's least and greatest value and its step, as a form shows them.
    pub fn bounds(&self) -> Option<[String; 3]> {
        match *self {
            Self::Number { min, max, decimals } => Some([min, max, 1].map(|n| decimal(n, decimals))),
            Self::Ticks { min, max } => Some([milliseconds(min), milliseconds(max), 1].map(|n| n.to_string())),
            _ => None,
        }
    }

    /// A canonical value as a form shows it.
    pub fn shown(&self, value: &str) -> String {
        match (self, value.parse()) {
            (Self::Ticks { .. }, Ok(ticks)) => milliseconds(ticks).to_string(),
            _ => value.into(),
        }
    }

    /// What was typed in a form, as `Setting::check` takes it.
    pub fn typed(&self, text: &str) -> String {
        [text, if matches!(self, Self::Ticks { .. }) { "ms" } else { "" }].concat()
    }
}

fn milliseconds(ticks: i32) -> i32 {
    (ticks * 1000 + 30) / 60
}

/// A mode and a valid value for each of its settings.
#[derive(Clone)]
pub struct Settings {
    pub spec: &'static Spec,
    pub mode: &'static Mode,
    values: Vec<(&'static Setting, String)>,
}

impl Settings {
    pub fn defaults(spec: &'static Spec, mode: &'static Mode) -> Self {
        Self { spec, mode, values: spec.settings_of(mode).map(|setting| (setting, setting.default.into())).collect() }
    }

    /// Reads URL parameters, `mode` among them. Letter case is ignored, and so are unknown names and empty values.
    pub fn parse(spec: &'static Spec, pairs: &[(String, String)]) -> Result<Self, SettingError> {
        let mode = match Self::given(pairs, "mode") {
            None => &spec.modes[0],
            Some(name) => spec.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
                let names: Vec<&str> = spec.modes.iter().map(|mode| mode.name).collect();
                SettingError::new("mode", name, text!("accepts.choice").arg(names.join(", ")))
            })?,
        };
        let mut settings = Self::defaults(spec, mode);
        for (setting, value) in &mut settings.values {
            if let Some(input) = Self::given(pairs, setting.name) {
                *value = setting.check(input)?;
            }
        }
        Ok(settings)
    }

    /// These settings with their files corrected, for a new game. A record keeps the text that it was played on, so that
    /// a new correction cannot change its result.
    pub fn mended(mut self) -> Result<Self, SettingError> {
        for (setting, value) in &mut self.values {
            if let Kind::File { mend: Some(mend), .. } = setting.kind {
                *value = setting.check(&mend(value))?;
            }
        }
        Ok(self)
    }

    /// The last value given for `name`, unless it is blank.
    pub fn given<'a>(pairs: &'a [(String, String)], name: &str) -> Option<&'a str> {
        let (_, value) = pairs.iter().rfind(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// `reason` for a form, where a setting goes by the label `owner.setting.NAME` rather than by its name.
    pub fn labelled<'a>(reason: Text, owner: &str, names: impl IntoIterator<Item = &'a str>) -> Text {
        names.into_iter().fold(reason, |reason, name| reason.replacing(name, &text!("{}.setting.{}", owner, name)))
    }

    /// These settings with the look that URL parameters ask for, as a replay takes it.
    pub fn with_look(&self, pairs: &[(String, String)]) -> Result<Self, SettingError> {
        let mut settings = self.clone();
        for setting in self.spec.settings.iter().filter(|setting| setting.scope == Scope::Look) {
            Self::given(pairs, setting.name).map(|value| settings.set(setting.name, value)).transpose()?;
        }
        Ok(settings)
    }

    /// Changes one value. A name that this mode lacks is ignored, as in a URL.
    pub fn set(&mut self, name: &str, input: &str) -> Result<(), SettingError> {
        if let Some((setting, value)) = self.values.iter_mut().find(|(setting, _)| setting.name == name) {
            *value = setting.check(input)?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &str)> {
        self.values.iter().map(|(setting, value)| (*setting, value.as_str()))
    }

    /// The values within `scopes` that differ from their defaults.
    pub fn changed(&self, scopes: &[Scope]) -> Vec<(String, String)> {
        let changed =
            self.iter().filter(|(setting, value)| scopes.contains(&setting.scope) && setting.default != *value);
        changed.map(|(setting, value)| (setting.name.into(), value.into())).collect()
    }

    /// The mode, then the values within `scopes` that differ from their defaults, in the order of their names.
    /// Keys of stored data are made of this, so it does not follow the order of a game's table.
    pub fn parameters(&self, scopes: &[Scope]) -> Vec<(String, String)> {
        let mut parameters: Vec<(String, String)> = Vec::new();
        for pair in self.changed(scopes) {
            parameters.insert(parameters.partition_point(|other| other.0 < pair.0), pair);
        }
        parameters.insert(0, ("mode".into(), self.mode.name.into()));
        parameters
    }

    /// Whether the game starts from a position that was set up, as settings of free text do.
    pub fn has_position(&self) -> bool {
        self.iter().any(|(setting, value)| setting.kind.is_free_text() && setting.default != value)
    }

    /// The canonical value; the default if this mode lacks the setting.
    ///
    /// # Panics
    /// If the game has no setting of that name.
    pub fn text(&self, name: &str) -> &str {
        self.iter().find(|(setting, _)| setting.name == name).map_or_else(|| self.declared(name).default, |(_, v)| v)
    }

    /// A number in its setting's unit: 6.5 with three decimals is 6500.
    pub fn number(&self, name: &str) -> i32 {
        let decimals = if let Kind::Number { decimals, .. } = self.declared(name).kind { decimals } else { 0 };
        parse_decimal(self.text(name), decimals).unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "1"
    }

    /// `0xRRGGBB`, or `None` while a colour keeps an empty default.
    pub fn colour(&self, name: &str) -> Option<u32> {
        parse_colour(self.text(name))
    }

    /// Empty while a palette keeps its default.
    pub fn palette(&self, name: &str) -> Vec<u32> {
        colour_list(self.text(name)).filter_map(parse_colour).collect()
    }

    fn declared(&self, name: &str) -> &'static Setting {
        self.spec.settings.iter().find(|setting| setting.name == name).expect("a setting of this game")
    }
}

fn colour_list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '-']).filter(|own| !own.is_empty())
}

fn parse_decimal(text: &str, decimals: u8) -> Option<i32> {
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

const NAMED_COLOURS: [(&str, u32); 24] = [
    ("beige", 0xf5f5dc),
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("brown", 0xa52a2a),
    ("cyan", 0x00ffff),
    ("gold", 0xffd700),
    ("gray", 0x808080),
    ("green", 0x008000),
    ("grey", 0x808080),
    ("ivory", 0xfffff0),
    ("lime", 0x00ff00),
    ("magenta", 0xff00ff),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("olive", 0x808000),
    ("orange", 0xffa500),
    ("pink", 0xffc0cb),
    ("purple", 0x800080),
    ("red", 0xff0000),
    ("silver", 0xc0c0c0),
    ("tan", 0xd2b48c),
    ("teal", 0x008080),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

/// Three or six hex digits, or a common CSS name. The `#` is optional, since in a URL it must be escaped.
pub fn parse_colour(text: &str) -> Option<u32> {
    if let Some((_, rgb)) = NAMED_COLOURS.iter().find(|(name, _)| *name == text) {
        return Some(*rgb);
    }
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (width, scale) = match digits.len() {
        3 => (8, 17),
        6 => (4, 1),
        _ => return None,
    };
    digits.chars().try_fold(0, |rgb, digit| Some(rgb << width | (digit.to_digit(16)? * scale)))
}
