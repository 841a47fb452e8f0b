//! Settings are text from a URL, a form or a record, checked against a game's table.

use super::{Mode, Spec};
use crate::setting::{colour_list, parse_decimal};
use crate::text::{Text, text};
use crate::{Kind, Scope, Setting, SettingError, parse_colour};

/// Settings are a mode and a valid value for each of its settings.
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

    /// Gives these settings with their files corrected, for a new game. A record keeps the text that it was played on,
    /// so that a new correction cannot change its result.
    pub fn mended(mut self) -> Result<Self, SettingError> {
        for (setting, value) in &mut self.values {
            if let Kind::File { mend: Some(mend), .. } = setting.kind {
                *value = setting.check(&mend(value))?;
            }
        }
        Ok(self)
    }

    /// Gives the last value given for `name`, unless it is blank.
    pub fn given<'a>(pairs: &'a [(String, String)], name: &str) -> Option<&'a str> {
        let (_, value) = pairs.iter().rfind(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// Gives `reason` for a form, where a setting goes by the label `owner.setting.NAME` rather than by its name.
    pub fn labelled<'a>(reason: Text, owner: &str, names: impl IntoIterator<Item = &'a str>) -> Text {
        names.into_iter().fold(reason, |reason, name| reason.replacing(name, &text!("{}.setting.{}", owner, name)))
    }

    /// Gives these settings with the look that URL parameters ask for, as a replay takes it.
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

    /// Gives the values within `scopes` that differ from their defaults.
    pub fn changed(&self, scopes: &[Scope]) -> Vec<(String, String)> {
        let changed =
            self.iter().filter(|(setting, value)| scopes.contains(&setting.scope) && setting.default != *value);
        changed.map(|(setting, value)| (setting.name.into(), value.into())).collect()
    }

    /// Gives the mode, then the values within `scopes` that differ from their defaults, in the order of their names.
    /// Keys of stored data are made of this, so it does not follow the order of a game's table.
    pub fn parameters(&self, scopes: &[Scope]) -> Vec<(String, String)> {
        let mut parameters: Vec<(String, String)> = Vec::new();
        for pair in self.changed(scopes) {
            parameters.insert(parameters.partition_point(|other| other.0 < pair.0), pair);
        }
        parameters.insert(0, ("mode".into(), self.mode.name.into()));
        parameters
    }

    /// Tells whether the game starts from a position that was set up, as settings of free text do.
    pub fn has_position(&self) -> bool {
        self.iter().any(|(setting, value)| setting.kind.is_free_text() && setting.default != value)
    }

    /// Tells whether the player has chosen to play by pointing.
    pub fn has_tap(&self) -> bool {
        self.iter().any(|(setting, value)| (setting.name, value) == crate::record::TAP)
    }

    /// The canonical value; the default if this mode lacks the setting.
    ///
    /// # Panics
    /// If the game has no setting of that name.
    pub fn text(&self, name: &str) -> &str {
        self.iter().find(|(setting, _)| setting.name == name).map_or_else(|| self.declared(name).default, |(_, v)| v)
    }

    /// Gives a number in its setting's unit: 6.5 with three decimals is 6500.
    pub fn number(&self, name: &str) -> i32 {
        let decimals = if let Kind::Number { decimals, .. } = self.declared(name).kind { decimals } else { 0 };
        parse_decimal(self.text(name), decimals).unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "1"
    }

    /// Gives `0xRRGGBB`, or `None` while a colour keeps an empty default.
    pub fn colour(&self, name: &str) -> Option<u32> {
        parse_colour(self.text(name))
    }

    /// Gives no colours while a palette keeps its default.
    pub fn palette(&self, name: &str) -> Vec<u32> {
        colour_list(self.text(name)).filter_map(parse_colour).collect()
    }

    fn declared(&self, name: &str) -> &'static Setting {
        self.spec.settings.iter().find(|setting| setting.name == name).expect("a setting of this game")
    }
}
