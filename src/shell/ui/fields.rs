//! Form fields made from settings.

use crate::shell::address::THEMES;
use crate::shell::world::World;
use crate::sim::{Kind, Setting};
use crate::stage::Control;
use crate::text::Text;

/// The field for `setting`, which sends `group:name` and is labelled by `owner.setting.name`.
pub fn field(group: &str, owner: &str, setting: &Setting, value: &str) -> Option<Control> {
    let name = format!("{group}:{}", setting.name);
    let label = Text::path(&[owner, "setting", setting.name]);
    Some(match setting.kind {
        Kind::Number { .. } => {
            Control::new("number", &name, label).with("bounds", setting.kind.bounds()?.to_vec()).value(value)
        }
        Kind::Choice(options) => {
            let option = |option: &&str| ((*option).into(), Text::path(&[owner, "setting", setting.name, option]));
            Control::choice(&name, label, options.iter().map(option).collect(), value)
        }
        Kind::Switch => switch(&name, label, value == "1"),
        Kind::Colour => Control::new("colour", &name, label).with("fallback", setting.default).value(value),
        Kind::Text { .. } => return None,
    })
}

pub fn switch(name: &str, label: Text, on: bool) -> Control {
    Control::new("switch", name, label).pressed(on)
}

pub fn theme(name: &str, value: &str) -> Control {
    let options = THEMES.iter().map(|theme| ((*theme).into(), Text::path(&["page.setting.theme", theme]))).collect();
    Control::choice(name, Text::key("page.setting.theme"), options, value)
}

pub fn language(name: &str, value: &str, world: &World) -> Control {
    let mut options = vec![("auto".into(), Text::key("page.setting.lang.auto"))];
    options.extend(world.page.languages.iter().map(|(code, name)| (code.clone(), Text::plain(name))));
    Control::choice(name, Text::key("page.setting.lang"), options, value)
}
