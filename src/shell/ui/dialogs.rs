//! The shell's dialogs.

use super::game::{button_name, keys};
use super::menu::mode_link;
use super::{button, embed, fields, game_name};
use crate::shell::app::{App, Dialog};
use crate::shell::best::Best;
use crate::shell::play::Play;
use crate::shell::screen::Screen;
use crate::shell::world::World;
use crate::sim::{Pace, Scope, Settings};
use crate::stage::{Control, Sheet};
use crate::text::Text;

pub fn sheet(dialog: &Dialog, app: &App) -> Sheet {
    let play = if let Screen::Play(play) = &app.screen { Some(play.as_ref()) } else { None };
    let shown = app.screen.settings();
    let (title, controls) = match dialog {
        Dialog::More => ("shell.more", Some(more(play, &app.world))),
        Dialog::Modes => ("shell.modes", shown.map(|settings| modes(settings, &app.world))),
        Dialog::Help => ("shell.help", shown.map(|settings| help(settings, play))),
        Dialog::Settings => ("shell.settings", Some(settings(play, app))),
        Dialog::Keys(waiting) => ("keys.title", play.map(|play| key_list(play, waiting.as_deref()))),
        Dialog::Share => ("shell.share", app.record_link("r").map(|link| share(&link))),
        Dialog::Data => ("data.title", Some(data())),
        Dialog::Embed(choices) => ("embed.title", Some(embed::controls(choices, &app.world))),
    };
    Sheet { title: Text::key(title), controls: controls.unwrap_or_default() }
}

/// The ways to more room, the better first.
pub fn enlarge(world: &World) -> Vec<Control> {
    let fullscreen = world.page.can_fill_screen.then(|| button("page:fullscreen", "shell.fullscreen", "fullscreen"));
    fullscreen.into_iter().chain(world.page.framed.then(|| button("page:tab", "shell.tab", "tab"))).collect()
}

fn more(play: Option<&Play>, world: &World) -> Vec<Control> {
    let mut controls = vec![
        button("show:help", "shell.help", "help"),
        button("show:modes", "shell.modes", "list"),
        button("show:settings", "shell.settings", "settings"),
    ];
    if let Some(play) = play {
        controls.extend((play.pace() != Pace::Remote).then(|| button("restart", "shell.restart", "restart")));
        let has_replay = Best::of(&play.settings).replay(&world.store).is_some();
        controls.extend(has_replay.then(|| button("record:best", "shell.watch_best", "star")));
    }
    let has_moves = play.is_none_or(|play| play.session.has_begun());
    controls.extend([
        button("share", "shell.share", "share").enabled(has_moves),
        button("show:embed", "embed.title", "link"),
    ]);
    controls.extend(enlarge(world));
    controls.push(button("show:data", "data.title", "file"));
    vec![Control::row(controls).with("kind", "grid"), sound_switch(world)]
}

fn sound_switch(world: &World) -> Control {
    fields::switch("preference:sound", Text::key("shell.sound"), world.is_on("sound"))
}

fn modes(settings: &Settings, world: &World) -> Vec<Control> {
    let spec = settings.spec;
    let entry = |mode| {
        let best = Best::of(&Settings::defaults(spec, mode)).text(&world.store);
        let name = Text::path(&[spec.name, "mode", mode.name]);
        let mut row = vec![
            Control::button("open", name.clone())
                .value(&mode_link(spec.name, mode, false))
                .with("about", Text::path(&[spec.name, "mode", mode.name, "about"]))
                .with("badge", best.map(|best| Text::key("shell.best_is").with(best)))
                .with("current", mode == settings.mode),
        ];
        let daily = button("open", "shell.daily", "star").value(&mode_link(spec.name, mode, true));
        row.extend(mode.seeded.then(|| daily.with("title", Text::key("shell.daily_of").with(name))));
        Control::row(row)
    };
    spec.modes.iter().map(entry).collect()
}

fn help(settings: &Settings, play: Option<&Play>) -> Vec<Control> {
    let game = settings.spec.name;
    let mut controls = vec![
        Control::paragraph(Text::path(&[game, "mode", settings.mode.name, "about"])),
        Control::paragraph(Text::path(&[game, "help"])),
    ];
    let Some(play) = play else { return [controls, vec![Control::paragraph(Text::key("replay.help"))]].concat() };
    let legend = play
        .keymap
        .buttons()
        .map(|own| Control::new("legend", "", button_name(own, play)).with("keys", keys(play.keymap.keys(own))));
    controls.push(Control::row(legend.collect()).with("kind", "grid"));
    match play.pace() {
        Pace::Live => controls.push(Control::paragraph(Text::key("keys.live"))),
        Pace::Patient => controls.push(Control::paragraph(Text::key("keys.patient"))),
        Pace::Remote => {}
    }
    controls.push(button("show:keys", "keys.title", "keys"));
    controls
}

fn settings(play: Option<&Play>, app: &App) -> Vec<Control> {
    let mut controls = Vec::new();
    if let Some(Play { settings, .. }) = play {
        let game = settings.spec.name;
        for (scope, heading) in [
            (Scope::Rules, Text::key("settings.rules")),
            (Scope::Handling, Text::key("settings.handling")),
            (Scope::Look, Text::key("settings.look").with(game_name(game))),
        ] {
            let within = settings.iter().filter(|(setting, _)| setting.scope == scope);
            let fields: Vec<Control> =
                within.filter_map(|(setting, value)| fields::field("setting", game, setting, value)).collect();
            controls.extend((!fields.is_empty()).then(|| Control::heading(heading)));
            controls.extend(fields);
        }
        controls.extend([button("show:keys", "keys.title", "keys"), Control::heading(Text::key("settings.page"))]);
    }
    let world = &app.world;
    let chosen =
        |name: &str| app.address.get(name).map_or_else(|| world.store.preference(name), str::to_ascii_lowercase);
    controls.extend([
        sound_switch(world),
        fields::switch("preference:vibration", Text::key("shell.vibration"), world.is_on("vibration")),
        fields::theme("preference:theme", &chosen("theme")),
        fields::language("preference:lang", &chosen("lang"), world),
    ]);
    controls
}

fn key_list(play: &Play, waiting: Option<&str>) -> Vec<Control> {
    let entry = |own: &'static crate::sim::Button| {
        let control = Control::button(&format!("key:{}", own.name), button_name(own, play));
        match waiting == Some(own.name) {
            true => control.with("badge", Text::key("keys.press")).with("listening", true),
            false => control.with("keys", keys(play.keymap.keys(own))),
        }
    };
    vec![
        Control::paragraph(Text::key("keys.about")),
        Control::row(play.keymap.buttons().map(entry).collect()).with("kind", "grid"),
        button("keys:reset", "keys.reset", "restart"),
    ]
}

fn share(link: &str) -> Vec<Control> {
    vec![
        Control::paragraph(Text::key("share.about")),
        Control::link("share-link", Text::key("share.link"), link),
        Control::row(vec![
            button("record:download", "share.file", "file"),
            button("show:embed", "embed.title", "link"),
        ]),
    ]
}

fn data() -> Vec<Control> {
    vec![
        Control::paragraph(Text::key("data.about")),
        Control::row(vec![
            button("data:export", "data.export", "down"),
            Control::file("import", Text::key("data.import")),
        ]),
        Control::entry("import", Text::key("data.paste"), Text::key("data.open")),
    ]
}
