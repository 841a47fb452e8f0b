//! The menu.

use super::{mistakes, my_games, today};
use arcade_core::text::{Key, key, text};
use game_api::{Command, Control, DialogKind, Game, Group, Icon, Widget};
use shell::World;
use shell::boundary::PageUi;
use shell::names;
use shell::ui::modes;

pub fn menu(world: &World) -> PageUi {
    PageUi {
        title: text!("app.name"),
        status: text!("app.tagline"),
        lead: my_games::continue_latest(world).into_iter().chain(mistakes::due(world)).collect(),
        body: today::controls(world),
        tiles: world.arcade.games.iter().map(|game| tile(game, world)).collect(),
        tools: vec![
            Control::tool(Command::Show(DialogKind::Games), key!("library.title"), Icon::List),
            Control::tool(Command::Show(DialogKind::Progress), key!("progress.title"), Icon::Chart),
            Control::tool(Command::Show(DialogKind::Settings), key!("shell.settings"), Icon::Settings),
            Control::tool(Command::Show(DialogKind::Authors), key!("menu.authors"), Icon::Link),
        ],
    }
}

/// Gives the way to a group of modes: straight to its mode where it has one, and none where it has none.
fn way_to(game: &'static Game, group: Group, key: Key, icon: Icon, world: &World) -> Option<Control> {
    let mut way = Control::tool(Command::Modes { game: game.spec.name.into(), group: Some(group) }, key, icon);
    match &modes::entries(game, group, None, world)[..] {
        [] => return None,
        [only] => way.0.command.clone_from(&only.0.command),
        _ => {}
    }
    Some(way)
}

fn tile(game: &'static Game, world: &World) -> Control {
    let (spec, featured) = (&game.spec, &game.spec.modes[game.spec.featured]);
    let ways = [
        way_to(game, Group::Learn, key!("menu.learn"), Icon::Learn, world),
        way_to(game, Group::Friend, key!("menu.friend"), Icon::Friends, world),
        Some(Control::tool(Command::Modes { game: spec.name.into(), group: None }, key!("shell.modes"), Icon::Menu)),
    ];
    let tile = Widget::Tile { game: spec.name, modes: ways.into_iter().flatten().collect() };
    Control::field(tile, Command::Play { link: modes::entrance(game, featured, world) }, names::game(spec.name))
        .about(text!("{}.tagline", spec.name))
        .badge(modes::best_badge(spec, featured, world))
}
