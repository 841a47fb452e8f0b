//! The sheets that take a file: Saved data, a game's own files, and a file that a setting would name.

use crate::HomeCommand;
use arcade_core::link;
use arcade_core::text::{key, text};
use game_api::{Command, Control, Icon, Widget};
use shell::World;
use shell::ui::fields;

/// The words of a game's kind of file start with its name and that of its setting.
pub fn attachment(world: &World) -> Vec<Control> {
    let Some((game, file)) = world.arcade.specs().find_map(|spec| Some((spec.name, spec.file("template")?))) else {
        return Vec::new();
    };
    let words = |word: &str| text!("{}.{}.{}", game, file.setting, word);
    let sample = |name: &&str| {
        let link = link::to_game(game, &[(file.setting.into(), (*name).into())]);
        Control::button(Command::Open { link }, words(name)).icon(Icon::Play)
    };
    let mut buttons = vec![Control::field(Widget::File, Command::Import, words("try"))];
    buttons.extend(file.kind.samples.iter().map(sample));
    vec![
        Control::paragraph(words("about")),
        Control::row(buttons),
        Control::new(Widget::Template, words("template")).value(&file.path()),
        Control::paragraph(words("guide")),
    ]
}

pub fn data(has_secrets: bool, world: &World) -> Vec<Control> {
    let mut controls = vec![Control::paragraph(text!("data.about"))];
    controls.extend(world.page.forgets.map(|forgetting| Control::paragraph(forgetting.warning())));
    controls.push(fields::switch(HomeCommand::Secrets.sent(), text!("data.secrets"), has_secrets));
    controls.extend([
        Control::row(vec![
            Control::tool(Command::Export, key!("data.export"), Icon::Down),
            Control::field(Widget::File, Command::Import, text!("data.import")),
        ]),
        Control::field(Widget::Entry { submit: text!("data.open") }, Command::Import, text!("data.paste")),
    ]);
    controls
}

pub fn import(game: &str) -> Vec<Control> {
    vec![
        Control::field(Widget::Entry { submit: text!("data.open") }, Command::Import, text!("{}.record.paste", game)),
        Control::field(Widget::File, Command::Import, text!("data.file")),
    ]
}
