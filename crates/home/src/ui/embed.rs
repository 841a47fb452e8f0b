//! The Embed screen.

use crate::HomeCommand;
use crate::embed::{Content, Embed, FORM, SIZE};
use arcade_core::address::{CONTROLS, LOOP, PAGE_SETTINGS};
use arcade_core::text::{Text, key, text};
use arcade_core::{Kind, Pace, Setting};
use game_api::{Arrangement, Command, Control, Icon, Widget};
use shell::World;
use shell::names;
use shell::ui::fields;

fn choose(name: &str) -> Command {
    HomeCommand::Embed(name.into()).sent()
}

fn label(name: &str) -> Text {
    text!("page.setting.{}", name)
}

fn typed(embed: &Embed, name: &str) -> Control {
    Control::field(Widget::Text, choose(name), label(name)).value(embed.chosen(name))
}

/// What is shown, and in which form.
fn subject(embed: &Embed, world: &World) -> Vec<Control> {
    let (spec, mode, contents) = (embed.settings.spec, embed.settings.mode, embed.contents());
    let games = world.arcade.specs().map(|spec| (spec.name.into(), names::game(spec.name))).collect();
    let mut form = vec![Control::choice(choose("game"), text!("embed.game"), games, spec.name)];
    if contents.len() > 1 {
        let options = contents.iter().map(|content| (content.name().into(), text!("embed.content.{}", content.name())));
        form.push(Control::choice(choose("content"), text!("embed.content"), options.collect(), embed.content.name()));
    }
    if embed.content == Content::New {
        let modes = spec.modes.iter().map(|mode| (mode.name.into(), names::mode(spec, mode)));
        form.push(Control::choice(choose("mode"), text!("embed.mode"), modes.collect(), mode.name));
        form.extend(mode.seeded.then(|| typed(embed, "seed")));
    }
    let forms = embed.forms().iter().map(|form| ((*form).into(), text!("page.setting.form.{}", form)));
    form.push(Control::choice(choose(FORM.name), label(FORM.name), forms.collect(), embed.form()));
    if let Some(step) = embed.step() {
        let is_timed = mode.pace == Pace::Live && embed.content == Content::Replay;
        let slider = |name: &str, title: &str, value: u32| {
            let shown = if is_timed { Text::time(value, 1) } else { Text::plain(value.max(step.first)) };
            Control::slider(choose(name), label(title), value, step.last).about(shown)
        };
        match embed.form() {
            "gif" => form.extend([slider("from", "from", embed.first_frame()), slider("at", "to", step.at)]),
            _ => form.push(slider("at", "at", step.at)),
        }
    }
    form.extend((embed.content != Content::New).then(|| typed(embed, "caption")));
    form
}

/// A picture has no controls, saves or height of its own.
fn look(embed: &Embed, world: &World) -> Vec<Control> {
    let is_live = embed.picture_format().is_none();
    let mut settings: Vec<&Setting> = PAGE_SETTINGS.iter().take(if is_live { usize::MAX } else { 1 }).collect();
    settings.extend(is_live.then_some(&CONTROLS));
    settings.extend((is_live && embed.step().is_some()).then_some(&LOOP));
    settings.extend(&SIZE[..if is_live { 2 } else { 1 }]);
    let mut form = Vec::from_iter(is_live.then(|| fields::language(choose("lang"), embed.chosen("lang"), world)));
    form.extend(
        settings
            .into_iter()
            .filter_map(|setting| fields::field(choose(setting.name), "page", setting, embed.get(setting))),
    );
    let colours =
        embed.settings.iter().filter(|(setting, _)| matches!(setting.kind, Kind::Colour | Kind::Palette { .. }));
    let game = embed.settings.spec.name;
    form.extend(colours.filter_map(|(setting, value)| fields::field(choose(setting.name), game, setting, value)));
    form.extend(is_live.then(|| typed(embed, "id")));
    form
}

pub fn controls(embed: &Embed, world: &World) -> Vec<Control> {
    let [width, height] = SIZE.each_ref().map(|side| embed.get(side).into());
    let preview = Control::new(Widget::Preview { width, height }, text!("embed.preview"));
    let result = match embed.picture_format() {
        Some(_) => Control::tool(HomeCommand::SavePicture.sent(), key!("embed.save"), Icon::Down).primary(),
        None => Control::output(Widget::Output, "embed-code", text!("embed.code"), &embed.snippet(&world.page.base)),
    };
    let form = subject(embed, world).into_iter().chain(look(embed, world)).collect();
    [form, vec![preview.value(&embed.address().link()), result]]
        .map(|column| Control::group(Arrangement::Column, column))
        .into()
}
