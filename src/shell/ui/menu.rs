//! The screens without a game: the menu, and a refused address.

use super::{button, game_name};
use crate::link;
use crate::shell::app::App;
use crate::shell::best::Best;
use crate::shell::world::World;
use crate::sim::{Mode, Settings};
use crate::stage::{Control, Game};
use crate::text::Text;
use jzon::{JsonValue, object};

pub fn menu(world: &World) -> JsonValue {
    let tiles: Vec<Control> = world.games.iter().map(|game| tile(game, world)).collect();
    let tools = vec![
        button("show:settings", "shell.settings", "settings"),
        button("show:embed", "embed.title", "link"),
        button("show:data", "data.title", "file"),
    ];
    object! { screen: "menu", title: Text::key("app.name"), status: Text::key("app.tagline"), body: tiles, tools: tools }
}

pub fn mode_link(game: &str, mode: &Mode, daily: bool) -> String {
    let mut parameters = vec![("mode".into(), mode.name.into())];
    parameters.extend(daily.then(|| ("seed".into(), "daily".into())));
    link::to_game(game, &parameters)
}

fn tile(game: &'static Game, world: &World) -> Control {
    let spec = &game.spec;
    let open = |label: Text, mode: &Mode, daily: bool| {
        Control::button("open", label).value(&mode_link(spec.name, mode, daily))
    };
    let mut modes: Vec<Control> =
        spec.modes.iter().map(|mode| open(Text::path(&[spec.name, "mode", mode.name]), mode, false)).collect();
    let daily = spec.modes.iter().find(|mode| mode.seeded);
    modes.extend(daily.map(|mode| open(Text::key("shell.daily"), mode, true).icon("star")));
    let best = Best::of(&Settings::defaults(spec, &spec.modes[0])).text(&world.store);
    Control::new("tile", "open", game_name(spec.name))
        .value(&link::to_game(spec.name, &[]))
        .with("game", spec.name)
        .with("about", Text::path(&[spec.name, "tagline"]))
        .with("badge", best.map(|best| Text::key("shell.best_is").with(best)))
        .with("controls", modes)
}

pub fn error(reason: &Text, app: &App) -> JsonValue {
    let mut ways_out = Vec::new();
    if let Some(Ok(game)) = app.address.get("game").map(|name| Game::find(app.world.games, name)) {
        let label = Text::key("shell.play_defaults").with(game_name(game.spec.name));
        ways_out.push(Control::button("open", label).value(&link::to_game(game.spec.name, &[])).icon("play").primary());
    }
    ways_out.push(button("menu", "shell.menu", "menu"));
    object! { screen: "error", title: Text::key("error.title"), status: reason.clone(), tools: ways_out }
}
