//! Form fields made from settings.

use crate::world::World;
use arcade_core::address::THEMES;
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Setting, milliseconds};
use game_api::{Command, Control, Widget};

/// The field for `setting`, which is labelled by `owner.setting.NAME`.
pub fn field(command: Command, owner: &str, setting: &Setting, value: &str) -> Option<Control> {
    let label = text!("{}.setting.{}", owner, setting.name);
    Some(match setting.kind {
        Kind::Ticks { min, max } => {
            let time = match value.parse().ok()? {
                0 => text!("settings.instant"),
                ticks => text!("settings.milliseconds").arg(milliseconds(ticks)),
            };
            Control::field(Widget::Slider { min: min as u32, max: max as u32 }, command, label).value(value).about(time)
        }
        Kind::Number { .. } => {
            let [min, max, step] = setting.kind.bounds()?;
            Control::field(Widget::Number { min, max, step }, command, label).value(value)
        }
        Kind::Choice(options) => {
            let option = |option: &&str| ((*option).into(), text!("{}.setting.{}.{}", owner, setting.name, option));
            Control::choice(command, label, options.iter().map(option).collect(), value)
        }
        Kind::Switch => switch(command, label, value == "1"),
        Kind::Colour => Control::field(Widget::Colour { default: setting.default }, command, label).value(value),
        Kind::Palette { .. } => Control::field(Widget::Text, command, label).value(value),
        Kind::Attachment(_) | Kind::Text { .. } | Kind::File { .. } => return None,
    })
}

pub fn switch(command: Command, label: Text, on: bool) -> Control {
    Control::field(Widget::Switch, command, label).pressed(on)
}

pub fn theme(command: Command, value: &str) -> Control {
    let options = THEMES.iter().map(|theme| preset(theme, text!("page.setting.theme.{}", theme))).collect();
    presets(command, text!("page.setting.theme"), options, if value.is_empty() { THEMES[0] } else { value })
}

pub fn preset(value: &str, label: Text) -> Control {
    Control::new(Widget::Button, label).value(value)
}

/// None of the options is marked if `value` is not among them.
pub fn presets(command: Command, label: Text, options: Vec<Control>, value: &str) -> Control {
    Control::field(Widget::Presets { options }, command, label).value(value)
}

pub fn language(command: Command, value: &str, world: &World) -> Control {
    let mut options = vec![("auto".into(), text!("page.setting.lang.auto"))];
    options.extend(world.page.languages.iter().map(|(code, name)| (code.clone(), Text::plain(name))));
    Control::choice(command, text!("page.setting.lang"), options, value)
}
