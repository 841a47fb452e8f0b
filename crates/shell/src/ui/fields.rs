//! Form fields made from settings.

use crate::world::World;
use arcade_core::address::THEMES;
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Setting};
use game_api::{Command, Control, Widget};

/// The field for `setting`, which is labelled by `owner.setting.NAME`.
pub fn field(command: Command, owner: &str, setting: &Setting, value: &str) -> Option<Control> {
    let label = text!("{}.setting.{}", owner, setting.name);
    Some(match setting.kind {
        Kind::Number { .. } | Kind::Ticks { .. } => {
            let [min, max, step] = setting.kind.bounds()?;
            Control::field(Widget::Number { min, max, step }, command, label).value(&setting.kind.shown(value))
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
    let options = THEMES.iter().map(|theme| ((*theme).into(), text!("page.setting.theme.{}", theme))).collect();
    Control::choice(command, text!("page.setting.theme"), options, value)
}

pub fn language(command: Command, value: &str, world: &World) -> Control {
    let mut options = vec![("auto".into(), text!("page.setting.lang.auto"))];
    options.extend(world.page.languages.iter().map(|(code, name)| (code.clone(), Text::plain(name))));
    Control::choice(command, text!("page.setting.lang"), options, value)
}
