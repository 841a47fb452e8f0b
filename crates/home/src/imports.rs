//! What comes by a file, a drop or a paste: saved data, records, a link, an image, or something for the game on screen.

use super::leaderboard::thread;
use crate::Home;
use crate::LeaderboardCommand;
use arcade_core::address::{self, Address};
use arcade_core::attachment::SiteFile;
use arcade_core::text::{Text, text};
use arcade_core::{Record, Scope, Session, Settings, record};
use game_api::{Command, Destination, RemoteInput};
use shell::Screen;
use shell::TRIED;
use shell::Tab;
use shell::boundary::{MAX_IMPORT_BYTES, Use};
use shell::library::backup;
use shell::too_large;

impl Home {
    pub fn import(&mut self, text: &str, tab: &mut Tab) -> Result<(), Text> {
        if let Some(json) = backup::find(text) {
            return self.import_data(json, tab);
        }
        if text.len() > MAX_IMPORT_BYTES {
            return import_collection(text, tab);
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let record = Record::decode(text);
        let kind = record::link_kind(text);
        let is_games_file = tab.world.arcade.games.iter().any(|game| (game.view)().recognises(text));
        if (matches!(tab.screen, Screen::Home(_)) && self.leaderboard.is_some())
            || (!is_games_file && thread::claims(text).len() > 1)
        {
            self.leaderboard_command(LeaderboardCommand::Rank, text, tab);
            return Ok(());
        }
        if (record.is_ok() || kind.is_some()) && !is_games_file {
            // A match that cannot be played live asks for a record to race.
            let wants_race =
                matches!(&tab.screen, Screen::Play(play) if play.is_lockstep() && !play.session.has_begun());
            return open_record(&record?, if wants_race || kind == Some("challenge") { "challenge" } else { "r" }, tab);
        }
        let link = Address::find(text);
        if (link.is_none() || is_games_file) && open_in_its_game(text, tab)? {
            return Ok(());
        }
        if let Screen::Play(play) = &mut tab.screen {
            play.wake(&mut tab.world);
            if play.is_remote() {
                return play.tell_remote(RemoteInput::Import(text), &mut tab.world);
            }
            let mut is_read = false;
            if link.is_none() || is_games_file {
                play.ask(&mut tab.world, &mut |view, scene, out| is_read = view.import(text, scene, out));
            }
            if is_read {
                // The game may have a question about the text, which a dialog would hide.
                tab.dialog.take_if(|_| play.sheet(&tab.world).is_some());
                return Ok(());
            }
        }
        match link {
            Some(address) => tab.go(&address.link()),
            None => drop(record?),
        }
        Ok(())
    }
}

/// Only a game's own file may be larger than the limit.
fn import_collection(text: &str, tab: &mut Tab) -> Result<(), Text> {
    if tab.world.arcade.games.iter().any(|game| (game.view)().recognises(text)) && open_in_its_game(text, tab)? {
        return Ok(());
    }
    match &mut tab.screen {
        Screen::Play(play) if !play.is_remote() && play.view.borrow().recognises(text) => {
            play.ask(&mut tab.world, &mut |view, scene, out| _ = view.import(text, scene, out));
            tab.dialog = None;
            Ok(())
        }
        _ => Err(too_large()),
    }
}

/// Opens the file of a game that is not on screen. False for any other text, and in an online game, which a stray
/// paste must not leave.
fn open_in_its_game(text: &str, tab: &mut Tab) -> Result<bool, Text> {
    let shown = match &tab.screen {
        Screen::Play(play) if play.is_remote() => return Ok(false),
        Screen::Play(play) => Some(play.settings.spec.name),
        _ => None,
    };
    let mut views = Vec::from_iter(tab.world.arcade.games.iter().map(|game| (Some(game.spec.name), (game.view)())));
    views.sort_by_cached_key(|(name, view)| (!view.recognises(text), *name != shown));
    let found = views.iter().find_map(|(name, view)| Some((*name, view.destination(text)?)));
    let Some((_, destination)) = found.filter(|(name, _)| *name != shown) else { return Ok(false) };
    let Destination { link, holds_file } = destination?;
    tab.go(&link);
    tab.then(Command::ShowOriginal);
    // The game has a question about the file, which it asks once it is on screen.
    tab.deferred.extend((!holds_file).then(|| Use { command: Command::Import, value: text.into() }));
    Ok(true)
}

/// A bad record leaves the screen as it is, unless it takes a file to tell.
fn open_record(record: &Record, kind: &str, tab: &mut Tab) -> Result<(), Text> {
    let spec = &tab.world.arcade.game_of(record)?.spec;
    if spec.wanted_file(&record.settings).is_none() {
        Session::replay(spec, record.clone())?;
    }
    tab.go(&address::record_link(kind, record));
    Ok(())
}

/// Plays the game that takes such a file with this one, in the mode that is on screen if it is that game's.
pub fn attach(base64: &str, tab: &mut Tab) -> Result<(), Text> {
    let Some((spec, wanted)) = tab.world.arcade.specs().find_map(|spec| Some((spec, spec.file(TRIED)?))) else {
        return Err(text!("record.none"));
    };
    tab.world.attach_dropped(&wanted);
    let file = SiteFile { path: wanted.path(), base64: base64.into(), failure: None };
    file.attach(&wanted).map_err(|reason| Text::from(reason).replacing(&file.path, &text!("attachment.this")))?;
    tab.world.store.keep_dropped_file(base64);
    let shown = tab.screen.settings().filter(|settings| settings.spec.name == spec.name).cloned();
    let mut settings = shown.unwrap_or_else(|| Settings::defaults(spec, &spec.modes[0]));
    settings.set(wanted.setting, TRIED)?;
    tab.go(&Address::of_game(spec, settings.parameters(&[Scope::Rules])).link());
    tab.then(Command::Restart);
    Ok(())
}
