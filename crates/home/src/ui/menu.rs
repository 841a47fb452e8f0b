//! The screens without a game: the menu, and a refused address.

use super::{mistakes, my_games, today};
use crate::leaderboard_commands;
use arcade_core::Spec;
use arcade_core::text::{key, text};
use game_api::{Command, Control, DialogKind, Icon, Widget};
use shell::World;
use shell::boundary::PageUi;
use shell::names;
use shell::ui::modes::{self, best_badge, open_daily, open_mode};

pub fn menu(world: &World) -> PageUi {
    PageUi {
        title: text!("app.name"),
        status: text!("app.tagline"),
        lead: my_games::continue_latest(world).into_iter().chain(mistakes::due(world)).collect(),
        body: today::controls(world),
        tiles: world.arcade.specs().map(|spec| tile(spec, world)).collect(),
        tools: vec![
            Control::tool(Command::Show(DialogKind::Games), key!("library.title"), Icon::List),
            Control::tool(Command::Show(DialogKind::Progress), key!("progress.title"), Icon::Chart),
            Control::tool(
                Command::Open { link: leaderboard_commands::link_to("") },
                key!("leaderboard.title"),
                Icon::Trophy,
            ),
            Control::tool(Command::Show(DialogKind::Settings), key!("shell.settings"), Icon::Settings),
            Control::tool(Command::Show(DialogKind::Embed), key!("embed.title"), Icon::Link),
            Control::tool(Command::Show(DialogKind::Data), key!("data.title"), Icon::File),
        ],
    }
}

fn tile(spec: &'static Spec, world: &World) -> Control {
    let chip = |mode| Control::button(open_mode(spec, mode, world), modes::name(spec, mode, world));
    let mut modes: Vec<Control> = modes::offered(spec, world).map(chip).collect();
    let daily = spec.modes.iter().find(|mode| mode.seeded);
    modes.extend(daily.map(|mode| Control::tool(open_daily(spec, mode), key!("shell.daily"), Icon::Star)));
    Control::field(
        Widget::Tile { game: spec.name, modes },
        open_mode(spec, &spec.modes[spec.featured], world),
        names::game(spec.name),
    )
    .about(text!("{}.tagline", spec.name))
    .badge(best_badge(spec, &spec.modes[spec.featured], world))
}
