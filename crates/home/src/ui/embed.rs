//! The Embed screen: where the author publishes, then the preview and the code, with all else folded away.

use crate::HomeCommand;
use crate::embed::{Content, Embed, FORM, Publisher, SIZE, is_side};
use arcade_core::address::{CONTROLS, LOOP, PAGE_SETTINGS};
use arcade_core::text::{Text, key, text};
use arcade_core::{Kind, Pace, Scope, Setting};
use game_api::{Arrangement, Command, Control, Game, Icon, Sheet, Widget};
use shell::World;
use shell::names;
use shell::ui::{fields, modes};

fn choose(name: &str) -> Command {
    HomeCommand::Embed(name.into()).sent()
}

fn label(name: &str) -> Text {
    text!("page.setting.{}", name)
}

fn typed(embed: &Embed, name: &str) -> Control {
    Control::field(Widget::Text, choose(name), label(name)).value(embed.chosen(name))
}

/// Gives a button that makes the choice `name` at one press.
fn shortcut(name: &str, value: &str, label: Text) -> Control {
    let mut button = Control::button(choose(name), label).value(value);
    button.0.name = format!("embed:{value}");
    button
}

fn publisher_name(publisher: Publisher) -> Text {
    text!("embed.publisher.{}", publisher.name())
}

fn question() -> Vec<Control> {
    let answer = |publisher: Publisher| shortcut("publisher", publisher.name(), publisher_name(publisher));
    let explained = |publisher: Publisher| answer(publisher).about(text!("embed.publisher.{}.about", publisher.name()));
    let products = Control::group(Arrangement::Cells, Publisher::PRODUCTS.map(answer).into());
    [products].into_iter().chain(Publisher::OTHERS.map(explained)).collect()
}

fn game(embed: &Embed, world: &World) -> Control {
    let games = world.arcade.specs().map(|spec| (spec.name.into(), names::game(spec.name))).collect();
    Control::choice(choose("game"), text!("embed.game"), games, embed.settings.spec.name)
}

/// What is shown, and in which form.
fn subject(embed: &Embed, world: &World) -> Vec<Control> {
    let (spec, mode, contents) = (embed.settings.spec, embed.settings.mode, embed.contents());
    let mut form = Vec::from_iter((!embed.is_from_menu).then(|| game(embed, world)));
    if contents.len() > 1 {
        let options = contents.iter().map(|content| (content.name().into(), text!("embed.content.{}", content.name())));
        form.push(Control::choice(choose("content"), text!("embed.content"), options.collect(), embed.content.name()));
    }
    if embed.content == Content::New {
        let modes = modes::offered(spec, world).map(|mode| (mode.name.into(), modes::name(spec, mode, world)));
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
    form.extend(settings.into_iter().filter_map(|setting| {
        let field = fields::field(choose(setting.name), "page", setting, embed.get(setting))?;
        // An empty side is left to the figure.
        Some(if is_side(setting) { field.value(embed.chosen(setting.name)) } else { field })
    }));
    let game = embed.settings.spec.name;
    let tuning = Game::find(world.arcade.games, game).map_or(&[][..], |game| game.offer.tuning);
    // The rules of a position or a replay are settled.
    let is_open = |setting: &Setting| is_live && (embed.content == Content::New || setting.scope == Scope::Look);
    let own = embed.settings.iter().filter(|(setting, _)| {
        matches!(setting.kind, Kind::Colour | Kind::Palette { .. })
            || (tuning.contains(&setting.name) && is_open(setting))
    });
    form.extend(own.filter_map(|(setting, value)| fields::field(choose(setting.name), game, setting, value)));
    form.extend(is_live.then(|| typed(embed, "id")));
    form
}

/// Gives the buttons that make a picture. Where pictures are all that a platform takes, a GIF is one press away.
fn picture_tools(embed: &Embed, publisher: Publisher) -> Control {
    let kind = |(form, label)| shortcut(FORM.name, form, label).pressed(embed.form() == form);
    let mut tools = Vec::new();
    if publisher == Publisher::Pictures && embed.step().is_some() {
        tools.extend([("png", text!("embed.still")), ("gif", text!("embed.moving"))].map(kind));
    }
    tools.push(Control::tool(HomeCommand::SavePicture.sent(), key!("embed.save"), Icon::Down));
    Control::row(tools)
}

/// Says what the code needs in order to work, if it needs anything.
fn advice(embed: &Embed, publisher: Publisher, world: &World) -> Option<Control> {
    let (words, line) = match embed.form() {
        "element" | "iframe" => return None,
        "markdown" => publisher.setup(&world.page.base),
        "link" if publisher == Publisher::Pictures && embed.content == Content::New => {
            (text!("embed.no_picture"), None)
        }
        "link" => return None,
        _ => (text!("embed.setup.picture"), None),
    };
    Some(line.into_iter().map(Text::plain).fold(Control::paragraph(words), Control::about))
}

fn code(embed: &Embed, world: &World) -> Control {
    let label = match embed.form() {
        "element" | "iframe" => text!("embed.code"),
        _ if embed.is_for_block() => text!("embed.code.block").with(names::game(embed.settings.spec.name)),
        _ => text!("embed.code.post"),
    };
    Control::output(Widget::Output, "embed-code", label, "").about(embed.snippet(&world.page.base))
}

fn answer(embed: &Embed, publisher: Publisher, world: &World) -> Vec<Control> {
    let [width, height] = SIZE.each_ref().map(|side| embed.get(side).into());
    let preview = Control::new(Widget::Preview { width, height }, text!("embed.preview")).value(&embed.preview());
    let mut column = Vec::from_iter(embed.is_from_menu.then(|| game(embed, world)));
    column.extend(embed.picture_format().map(|_| picture_tools(embed, publisher)));
    column.push(code(embed, world));
    column.extend(advice(embed, publisher, world));
    column.push(Control::row(vec![
        Control::button(choose("publisher"), publisher_name(publisher)).badge(Some(text!("embed.change"))),
        Control::tool(choose("options"), key!("embed.options"), Icon::Settings).pressed(embed.shows_options),
    ]));
    if embed.shows_options {
        column.extend(subject(embed, world).into_iter().chain(look(embed, world)));
    }
    vec![preview, Control::group(Arrangement::Column, column)]
}

pub fn sheet(embed: &Embed, world: &World) -> Sheet {
    match embed.publisher {
        Some(publisher) => Sheet { title: text!("embed.title"), controls: answer(embed, publisher, world) },
        None => Sheet { title: text!("embed.where"), controls: question() },
    }
}
