//! Describes each screen's words and buttons.

mod cards;
mod dialogs;
pub mod fields;
mod game;
mod help;
pub mod modes;
mod settings;
mod share;

pub(crate) use share::fits_chat;

use super::boundary::{PageUi, ScreenUi, Ui};
use super::dialog::Dialog;
use super::screen::Screen;
use super::tab::Tab;
use super::{levels, names};
use arcade_core::presentation::ControlSet;
use arcade_core::text::{Text, key, text};
use arcade_core::{Mode, link};
use game_api::{Command, Control, DialogKind, Icon, Phase, Preference};

/// `None` while there is nothing new to show.
pub(super) fn describe(tab: &Tab) -> Option<Ui> {
    let (world, mut sheet) = (&tab.world, None);
    let mut screen = match &tab.screen {
        Screen::Home(_) => tab.home.as_ref()?.page(world),
        Screen::Error(reason) => ScreenUi::Error(error(reason, tab)),
        Screen::Play(play) => {
            sheet = play.sheet(world);
            let mut game = game::play(play, world);
            if matches!(tab.dialog, Some(Dialog::Pad)) {
                game::arrange(&mut game, play);
            }
            ScreenUi::Game(Box::new(game))
        }
        Screen::Replay(replay) => ScreenUi::Game(Box::new(game::replay(replay, &tab.address.player(), world))),
        Screen::Opening(_) | Screen::Loading => return None,
    };
    if let ScreenUi::Game(game) = &mut screen {
        tab.home.iter().for_each(|home| home.dress(game, tab));
        game::pare(game, tab.presentation.controls, world);
    }
    let document_title = match &screen {
        ScreenUi::Menu(page) => page.title.clone(),
        ScreenUi::Today(page) | ScreenUi::Leaderboard(page) | ScreenUi::Error(page) => {
            page.title.clone().and(text!("app.name"))
        }
        ScreenUi::Game(game) => names::game(game.game).and(text!("app.name")),
    };
    Some(Ui {
        screen,
        phase: tab.screen.phase_name(),
        document_title,
        sheet: tab.dialog.as_ref().and_then(|dialog| dialogs::sheet(dialog, tab)).or(sheet),
        caption: Some(tab.presentation.caption.clone()).filter(|caption| !caption.is_empty()),
        note: tab.note(),
        remedies: remedies(tab),
        volume: world.volume(),
        tune: tune(tab),
    })
}

fn error(reason: &Text, tab: &Tab) -> PageUi {
    let mut tools = Vec::new();
    if let Some(Ok(spec)) = tab.address.get("game").map(|name| tab.world.arcade.spec(name)) {
        let label = text!("shell.play_defaults").with(names::game(spec.name));
        // A pinned page has chosen the mode that suits its controls.
        let is_pinned = |mode: &&Mode| tab.world.page.is_pinned && tab.address.get("mode") == Some(mode.name);
        let mode = Vec::from_iter(spec.modes.iter().find(is_pinned).map(|mode| ("mode".into(), mode.name.into())));
        tools.push(
            Control::button(Command::Open { link: link::to_game(spec.name, &mode) }, label).icon(Icon::Play).primary(),
        );
    }
    tools.extend((!tab.world.page.is_pinned).then(|| Control::tool(Command::Menu, key!("shell.menu"), Icon::Menu)));
    PageUi {
        title: text!("error.title"),
        status: reason.clone(),
        lead: Vec::new(),
        body: Vec::new(),
        tiles: Vec::new(),
        tools,
    }
}

/// These buttons go with the note. Where storage is full, they are the ways to keep games and to make room.
fn remedies(tab: &Tab) -> Vec<Control> {
    match tab.world.store.is_failing() {
        true if tab.presentation.controls == ControlSet::Full => vec![
            Control::button(Command::Export, text!("data.export")),
            Control::button(Command::Show(DialogKind::Games), text!("library.title")),
        ],
        false if tab.offers_edits() => vec![Control::button(Command::ShowEdits, text!("study.show_edits"))],
        _ => Vec::new(),
    }
}

fn tune(Tab { screen, world, .. }: &Tab) -> Option<&'static str> {
    let Screen::Play(play) = screen else { return None };
    let is_wanted = || world.visible && world.is_on(Preference::Sound) && world.is_on(Preference::Music);
    (play.phase() == Phase::Playing && is_wanted()).then_some(play.settings.spec.name)
}

/// What a screen reader should hear of `ui`, where it is new.
pub(super) fn spoken(ui: &Ui) -> Vec<Text> {
    let words = match &ui.screen {
        ScreenUi::Game(game) => match &game.card {
            Some(card) => [Some(&card.title), card.figure.as_ref(), card.remark.as_ref()],
            None => [game.status.as_ref(), game.tip.as_ref().map(|tip| &tip.words), None],
        },
        ScreenUi::Menu(_) | ScreenUi::Today(_) | ScreenUi::Leaderboard(_) | ScreenUi::Error(_) => [None; 3],
    };
    words.into_iter().chain([ui.note.as_ref()]).flatten().cloned().collect()
}
