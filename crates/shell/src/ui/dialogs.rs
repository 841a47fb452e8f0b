//! The shell's dialogs.

use super::{fields, modes, names, share};
use crate::dialog::Dialog;
use crate::library::Best;
use crate::play::Play;
use crate::screen::Screen;
use crate::tab::Tab;
use crate::world::World;
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Button, Scope, Settings};
use game_api::{Arrangement, Command, Control, DialogKind, Icon, Preference, Question, Sheet, Widget};

pub fn sheet(dialog: &Dialog, tab: &Tab) -> Option<Sheet> {
    let play = if let Screen::Play(play) = &tab.screen { Some(play.as_ref()) } else { None };
    let (shown, world) = (tab.screen.settings(), &tab.world);
    let (title, controls) = match dialog {
        Dialog::Question(asked) => return Some(question(&asked.question)),
        Dialog::Home => return tab.home.as_ref()?.sheet(world),
        Dialog::More => (key!("shell.more"), Some(more(play, world))),
        Dialog::Modes => (key!("shell.modes"), shown.map(|settings| modes(settings, world))),
        Dialog::Help => (key!("shell.help"), shown.map(|settings| help(settings, play, world))),
        Dialog::Settings => (key!("shell.settings"), Some(settings(play, tab))),
        Dialog::Keys(waiting) => (key!("keys.title"), play.map(|play| key_list(play, waiting.as_deref()))),
        Dialog::Share(shared) => (key!("shell.share"), Some(share::controls(shared, world))),
    };
    Some(Sheet { title: Text::key(title), controls: controls.unwrap_or_default() })
}

/// The harmless answer has the focus, so that a second Enter does no damage.
fn question(Question { words, label, .. }: &Question) -> Sheet {
    let mut back = Control::button(Command::Close, text!("shell.go_back")).primary();
    back.0.name = "go-back".into();
    let answers = Control::row(vec![back, Control::button(Command::Confirm, label.clone())]);
    Sheet { title: text!("shell.sure"), controls: vec![Control::paragraph(words.clone()), answers] }
}

fn opener(kind: DialogKind, key: Key, icon: Icon) -> Control {
    Control::tool(Command::Show(kind), key, icon)
}

/// The ways to more room, the better first.
pub fn enlarge(world: &World) -> Vec<Control> {
    let fullscreen = Control::tool(Command::Fullscreen, key!("shell.fullscreen"), Icon::Fullscreen);
    let tab = Control::tool(Command::NewTab, key!("shell.tab"), Icon::Tab);
    [world.page.can_fill_screen.then_some(fullscreen), world.page.framed.then_some(tab)].into_iter().flatten().collect()
}

fn more(play: Option<&Play>, world: &World) -> Vec<Control> {
    let mut controls = vec![
        opener(DialogKind::Help, key!("shell.help"), Icon::Help),
        opener(DialogKind::Modes, key!("shell.modes"), Icon::List),
        opener(DialogKind::Settings, key!("shell.settings"), Icon::Settings),
        opener(DialogKind::Games, key!("library.title"), Icon::Menu),
        opener(DialogKind::Progress, key!("progress.title"), Icon::Chart),
    ];
    if let Some(play) = play {
        let restart = if play.has_edits() { key!("study.show_original") } else { key!("shell.restart") };
        controls.extend((!play.is_remote()).then(|| Control::tool(Command::Restart, restart, Icon::Restart)));
        let has_best = Best::of(&play.session).game(&world.store).is_some_and(|id| world.store.is_taken(&id));
        controls.extend(has_best.then(|| Control::tool(Command::WatchBest, key!("shell.watch_best"), Icon::Star)));
        controls.extend(
            play.settings.spec.file("").map(|_| opener(DialogKind::Attachment, key!("attachment.title"), Icon::Edit)),
        );
    }
    let has_moves = play.is_none_or(|play| play.session.has_begun() || play.draft_link(world).is_some());
    controls.push(Control::tool(Command::Share, key!("shell.share"), Icon::Share).enabled(has_moves));
    controls.push(opener(DialogKind::Embed, key!("embed.title"), Icon::Link));
    controls.extend(enlarge(world));
    controls.push(opener(DialogKind::Data, key!("data.title"), Icon::File));
    [Control::group(Arrangement::Grid, controls)].into_iter().chain(sound(world)).collect()
}

fn sound(world: &World) -> [Control; 3] {
    let volume = Control::slider(Command::Prefer(Preference::Volume), text!("shell.volume"), world.volume(), 100);
    [
        switch(Preference::Sound, key!("shell.sound"), world),
        switch(Preference::Music, key!("shell.music"), world),
        volume,
    ]
}

fn switch(preference: Preference, key: Key, world: &World) -> Control {
    fields::switch(Command::Prefer(preference), Text::key(key), world.is_on(preference))
}

fn modes(settings: &Settings, world: &World) -> Vec<Control> {
    let spec = settings.spec;
    let entry = |mode| {
        let name = modes::name(spec, mode, world);
        let open =
            Control::button(modes::open_mode(spec, mode, world), name.clone()).about(modes::about(spec, mode, world));
        let mut row = vec![open.badge(modes::best_badge(spec, mode, world)).current(mode == settings.mode)];
        let daily = Control::tool(modes::open_daily(spec, mode), key!("shell.daily"), Icon::Star);
        row.extend(mode.seeded.then(|| daily.title(text!("shell.daily_of").with(name))));
        Control::row(row)
    };
    modes::offered(spec, world).map(entry).collect()
}

fn help(settings: &Settings, play: Option<&Play>, world: &World) -> Vec<Control> {
    let spec = settings.spec;
    let games_own = play.and_then(|play| play.view.borrow().help(&play.scene(world)));
    let words =
        games_own.unwrap_or_else(|| vec![modes::about(spec, settings.mode, world), text!("{}.help", spec.name)]);
    let mut controls: Vec<Control> = words.into_iter().map(Control::paragraph).collect();
    let Some(play) = play else {
        controls.push(Control::paragraph(text!("replay.help")));
        return controls;
    };
    let bound = play.keymap.all_buttons().filter(|button| !play.keymap.keys(button).is_empty());
    let legend =
        bound.map(|button| Control::new(Widget::Legend, names::button(spec, button)).keys(play.keymap.keys(button)));
    controls.push(Control::group(Arrangement::Grid, legend.collect()));
    controls.extend((!play.is_remote()).then(|| Control::paragraph(text!("keys.escape"))));
    controls.push(opener(DialogKind::Keys, key!("keys.title"), Icon::Keys));
    controls
}

fn settings(play: Option<&Play>, tab: &Tab) -> Vec<Control> {
    let (world, mut controls) = (&tab.world, Vec::new());
    if let Some(play) = play {
        let game = play.settings.spec.name;
        for (scope, heading) in [
            (Scope::Rules, text!("settings.rules")),
            (
                Scope::Handling,
                Text::key(if play.is_trial() { key!("settings.trial") } else { key!("settings.handling") }),
            ),
            (Scope::Look, text!("settings.look").with(names::game(game))),
        ] {
            let mut fields = Vec::new();
            for (setting, value) in play.settings.iter().filter(|(setting, _)| setting.scope == scope) {
                fields.extend(fields::field(Command::Setting { name: setting.name.into() }, game, setting, value));
            }
            let has_trial = scope == Scope::Handling && !fields.is_empty() && play.settings.spec.trial_mode().is_some();
            if has_trial && !play.is_trial() && !play.is_remote() {
                fields.push(Control::tool(Command::TryHandling, key!("settings.try"), Icon::Play));
            }
            controls.extend((!fields.is_empty()).then(|| Control::heading(heading)));
            match play.fixed_rules().filter(|_| scope == Scope::Rules && !fields.is_empty()) {
                Some(reason) => controls.push(Control::paragraph(reason)),
                None => controls.extend(fields),
            }
        }
        controls.extend([
            opener(DialogKind::Keys, key!("keys.title"), Icon::Keys),
            Control::heading(text!("settings.page")),
        ]);
    }
    let chosen = |preference: Preference| {
        tab.address.get(&preference.name()).map_or_else(|| world.store.preference(preference), str::to_ascii_lowercase)
    };
    controls.extend(sound(world));
    controls.extend([
        switch(Preference::Vibration, key!("shell.vibration"), world),
        fields::theme(Command::Prefer(Preference::Theme), &chosen(Preference::Theme)),
        fields::language(Command::Prefer(Preference::Lang), &chosen(Preference::Lang), world),
    ]);
    controls
}

fn key_list(play: &Play, waiting: Option<&str>) -> Vec<Control> {
    let entry = |button: &'static Button| {
        let control =
            Control::button(Command::BindKey { button: button.name.into() }, names::button(play.settings.spec, button));
        match waiting == Some(button.name) {
            true => control.badge(Some(text!("keys.press"))).pressed(true),
            false => control.keys(play.keymap.keys(button)),
        }
    };
    vec![
        Control::paragraph(text!("keys.about")),
        Control::group(Arrangement::Grid, play.keymap.all_buttons().map(entry).collect()),
        Control::tool(Command::ResetKeys, key!("keys.reset"), Icon::Restart).asking(key!("keys.reset.ask")),
    ]
}
