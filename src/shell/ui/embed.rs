//! The Embed screen.

use super::{fields, game_name};
use crate::shell::address::PAGE_SETTINGS;
use crate::shell::embed::{Embed, SIZE};
use crate::shell::world::World;
use crate::sim::Kind;
use crate::stage::Control;
use crate::text::Text;

pub fn controls(embed: &Embed, world: &World) -> Vec<Control> {
    let (spec, mode) = (embed.settings.spec, embed.settings.mode);
    let games = world.games.iter().map(|game| (game.spec.name.into(), game_name(game.spec.name))).collect();
    let mut form = vec![Control::choice("embed:game", Text::key("embed.game"), games, spec.name)];

    let mut contents = vec![("new".to_owned(), Text::key("embed.content.new"))];
    contents.extend(embed.position.as_ref().map(|_| ("position".into(), Text::key("embed.content.position"))));
    contents.extend(embed.record.as_ref().map(|_| ("replay".into(), Text::key("embed.content.replay"))));
    let is_new = embed.content == "new" || contents.len() == 1;
    if contents.len() > 1 {
        form.push(Control::choice("embed:content", Text::key("embed.content"), contents, &embed.content));
    }
    if is_new {
        let modes = spec.modes.iter().map(|mode| (mode.name.into(), Text::path(&[spec.name, "mode", mode.name])));
        form.push(Control::choice("embed:mode", Text::key("embed.mode"), modes.collect(), mode.name));
    }
    form.push(fields::language("embed:lang", embed.language(), world));
    form.extend(
        PAGE_SETTINGS
            .iter()
            .chain(&SIZE)
            .filter_map(|setting| fields::field("embed", "page", setting, embed.get(setting))),
    );
    let colours = embed.settings.iter().filter(|(setting, _)| matches!(setting.kind, Kind::Colour));
    form.extend(colours.filter_map(|(setting, value)| fields::field("embed", spec.name, setting, value)));

    let preview = Control::new("preview", "", Text::key("embed.preview"))
        .value(&embed.link())
        .with("size", vec![embed.get(&SIZE[0]), embed.get(&SIZE[1])]);
    let code = Control::output("embed-code", Text::key("embed.code"), &embed.html(&world.page.base));
    vec![Control::row(form).with("kind", "column"), Control::row(vec![preview, code]).with("kind", "column")]
}
