//! The shell's dialogs.

use super::{cards, help, modes, names, settings, share};
use crate::dialog::Dialog;
use crate::library::Best;
use crate::play::Play;
use crate::screen::Screen;
use crate::tab::Tab;
use crate::world::World;
use arcade_core::Button;
use arcade_core::text::{Key, Text, key, text};
use game_api::{Arrangement, Command, Control, DialogKind, Icon, Question, Sheet};

pub fn sheet(dialog: &Dialog, tab: &Tab) -> Option<Sheet> {
    let play = if let Screen::Play(play) = &tab.screen { Some(play.as_ref()) } else { None };
    let (shown, world) = (tab.screen.settings(), &tab.world);
    let (title, controls) = match dialog {
        Dialog::Question(asked) => return Some(question(&asked.question)),
        Dialog::Home => return tab.home.as_ref()?.sheet(world),
        Dialog::Modes(game, group) => return Some(modes::sheet(game, *group, shown.map(|shown| shown.mode), world)),
        // The buttons are arranged where they stand.
        Dialog::Pad => return None,
        Dialog::More => (key!("shell.more"), Some(more(play, world))),
        Dialog::Authors => (key!("authors.title"), Some(for_authors(world))),
        Dialog::Help => (key!("shell.help"), shown.map(|settings| help::controls(settings, play, world))),
        Dialog::Settings => (key!("shell.settings"), Some(settings::first_sheet(play, tab))),
        Dialog::Advanced => (key!("settings.advanced"), play.map(|play| settings::advanced(play, tab))),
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

pub(super) fn opener(kind: DialogKind, key: Key, icon: Icon) -> Control {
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
        let has_ended = play.session.is_over() && !play.is_study();
        controls.extend(has_ended.then(|| Control::tool(Command::Watch, key!("shell.watch"), Icon::Play)));
    }
    controls.splice(..0, play.into_iter().flat_map(|play| cards::left_out(play, world)));
    let has_moves = play.is_none_or(|play| play.session.has_begun() || play.draft_link(world).is_some());
    controls.push(Control::tool(Command::Share, key!("shell.share"), Icon::Share).enabled(has_moves));
    controls.push(opener(DialogKind::Embed, key!("embed.title"), Icon::Link));
    controls.extend(enlarge(world));
    vec![Control::group(Arrangement::Grid, controls)]
}

fn for_authors(world: &World) -> Vec<Control> {
    let leaderboard =
        Control::tool(Command::Open { link: "?leaderboard=1".into() }, key!("authors.leaderboard"), Icon::Trophy);
    let mut controls = vec![
        opener(DialogKind::Embed, key!("embed.title"), Icon::Link).about(text!("authors.embed.about")),
        leaderboard.about(text!("authors.leaderboard.about")),
    ];
    if world.arcade.specs().any(|spec| spec.file("").is_some()) {
        controls.push(
            opener(DialogKind::Attachment, key!("attachment.title"), Icon::Edit).about(text!("authors.skin.about")),
        );
    }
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
