//! What comes by a file, a drop or a paste: saved data, records, a link, an image, or something for the game on screen.

use super::leaderboard::thread;
use crate::LeaderboardCommand;
use crate::collection::Collection;
use crate::{Home, Tool};
use arcade_core::address::{self, Address};
use arcade_core::attachment::SiteFile;
use arcade_core::text::{Text, text};
use arcade_core::{Record, Scope, Session, Settings, record};
use game_api::{Command, Destination, Importer, RemoteInput};
use shell::TRIED;
use shell::Tab;
use shell::boundary::{MAX_IMPORT_BYTES, Use};
use shell::library::backup;
use shell::too_large;
use shell::{Dialog, Screen};

impl Home {
    pub fn import(&mut self, text: &str, tab: &mut Tab) -> Result<(), Text> {
        if let Some(json) = backup::find(text) {
            return self.import_data(json, tab);
        }
        if text.len() > MAX_IMPORT_BYTES {
            // Only a game's own file may be larger than the limit.
            let is_games_file = importers(tab).any(|(_, importer)| (importer.recognises)(text));
            let is_opened = is_games_file && (open_in_its_game(text, tab)? || self.open_on_screen(text, tab)?);
            return if is_opened { Ok(()) } else { Err(too_large()) };
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let record = Record::decode(text);
        let kind = record::link_kind(text);
        let is_games_file = importers(tab).any(|(_, importer)| (importer.recognises)(text));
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
        if let Screen::Play(play) = &mut tab.screen
            && play.is_remote()
        {
            play.wake(&mut tab.world);
            return play.tell_remote(RemoteInput::Import(text), &mut tab.world);
        }
        if (link.is_none() || is_games_file) && (open_in_its_game(text, tab)? || self.open_on_screen(text, tab)?) {
            return Ok(());
        }
        match link {
            Some(address) => tab.go(&address.link()),
            None => drop(record?),
        }
        Ok(())
    }

    /// Opens a text in the game on screen, or offers a choice of its games. Returns false if that game cannot read it.
    pub fn open_on_screen(&mut self, text: &str, tab: &mut Tab) -> Result<bool, Text> {
        let mut importers = importers(tab);
        let Screen::Play(play) = &mut tab.screen else { return Ok(false) };
        let importer = importers.find(|(game, _)| *game == play.settings.spec.name && !play.is_remote());
        let Some((_, importer)) = importer else { return Ok(false) };
        if let Some(games) = importer.collections.as_ref().and_then(|format| Collection::of(format, text)) {
            self.tool = Some(Tool::Collection(games));
            tab.open_dialog(Dialog::Home);
            return Ok(true);
        }
        let mut outcome = None;
        play.wake(&mut tab.world);
        play.ask(&mut tab.world, &mut |_, scene, out| outcome = (importer.open)(text, scene, out));
        Ok(outcome.transpose()?.is_some())
    }
}

/// Gives the importers, each with its game's name.
fn importers(tab: &Tab) -> impl Iterator<Item = (&'static str, &'static Importer)> + use<> {
    tab.world.arcade.extras.iter().filter_map(|extras| Some((extras.game, extras.importer.as_ref()?)))
}

/// Opens the file of a game that is not on screen. Returns false for any other text, and in an online game, which a
/// stray paste must not leave.
fn open_in_its_game(text: &str, tab: &mut Tab) -> Result<bool, Text> {
    let shown = match &tab.screen {
        Screen::Play(play) if play.is_remote() => return Ok(false),
        Screen::Play(play) => Some(play.settings.spec.name),
        _ => None,
    };
    let mut importers = Vec::from_iter(importers(tab));
    importers.sort_by_cached_key(|(game, importer)| (!(importer.recognises)(text), Some(*game) != shown));
    let found = importers.iter().find_map(|(game, importer)| Some((*game, (importer.destination)(text)?)));
    let Some((_, destination)) = found.filter(|(game, _)| Some(*game) != shown) else { return Ok(false) };
    let Destination { link, holds_file } = destination?;
    tab.go(&link);
    tab.then(Command::ShowOriginal);
    // A file that no link holds is imported again, once its game is on screen.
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
