//! What the shell's controls do. A name that is not listed here belongs to the game's view.

use super::address::{game_parameters, record_link};
use super::app::{App, Dialog};
use super::backup;
use super::best::Best;
use super::embed::Embed;
use super::screen::Screen;
use crate::link;
use crate::sim::{Pace, Record, Scope, Session};
use crate::stage::{Game, Phase};
use crate::text::Text;

/// Above a browser's whole storage quota, so that every exported file comes back in.
const MAX_IMPORT_BYTES: usize = 12_000_000;

impl App {
    pub(super) fn command(&mut self, name: &str, value: &str) {
        if let Err(reason) = self.try_command(name, value) {
            self.world.notify(reason);
        }
    }

    fn try_command(&mut self, name: &str, value: &str) -> Result<(), Text> {
        let world = &mut self.world;
        let (group, item) = name.split_once(':').unwrap_or((name, ""));
        if matches!(name, "start" | "restart" | "resume") {
            self.dialog = None;
        }
        match (group, item) {
            ("start", "") => self.screen.start(world),
            ("restart", "") => self.screen.restart(world),
            ("resume", "") => self.screen.resume(world),
            ("pause", "") => self.screen.pause(world),
            ("menu", "") => self.go("", "push"),
            ("open", "") => self.go(value, "push"),
            ("close", "") if self.dialog.is_some() => self.dialog = None,
            ("import", "") => self.import(value)?,
            ("share", "") => self.share(),
            ("watch", "") => self.open_record("r"),
            ("record", "challenge") => self.open_record("challenge"),
            ("record", "best") => self.watch_best()?,
            ("record", "download") => self.download_record(),
            ("show", dialog) => self.show(dialog),
            ("page", "fullscreen") => world.emit("fullscreen", true),
            ("page", "tab") => self.open_tab(),
            ("data", "export") => world.download("pocket-arcade-data.json", &backup::export(&world.store)),
            ("preference", name) => self.prefer(name, value),
            ("setting", name) => self.change_setting(name, value)?,
            _ => match (group, &mut self.dialog, &mut self.screen) {
                ("embed", Some(Dialog::Embed(embed)), _) => embed.change(item, value, world)?,
                ("key", Some(Dialog::Keys(waiting)), _) => *waiting = Some(item.into()),
                ("keys", _, Screen::Play(play)) => play.keymap.reset(&play.settings, &mut world.store),
                ("replay", _, Screen::Replay(replay)) => match (item, value.parse()) {
                    ("seek", Ok(position)) => replay.seek(position),
                    ("speed", Ok(speed)) if super::replay::SPEEDS.contains(&speed) => replay.speed = speed,
                    _ => {}
                },
                _ => drop(self.command_view(name, value)),
            },
        }
        Ok(())
    }

    fn command_view(&mut self, name: &str, value: &str) -> bool {
        let Screen::Play(play) = &mut self.screen else { return false };
        if play.pace() == Pace::Patient {
            play.resume(&mut self.world);
        }
        let mut known = false;
        play.ask(&mut self.world, &mut |view, scene, out| known = view.command(name, value, scene, out));
        known
    }

    fn show(&mut self, dialog: &str) {
        if let Screen::Play(play) = &mut self.screen
            && play.pace() != Pace::Live
        {
            play.release_all(&mut self.world);
        } else {
            self.screen.pause(&mut self.world);
        }
        self.dialog = Some(match dialog {
            "modes" => Dialog::Modes,
            "help" => Dialog::Help,
            "settings" => Dialog::Settings,
            "keys" => Dialog::Keys(None),
            "share" => Dialog::Share,
            "data" => Dialog::Data,
            "embed" => Dialog::Embed(Box::new(Embed::new(&self.screen, &self.world))),
            _ => Dialog::More,
        });
    }

    /// The link of the game on screen, as a replay (`r`) or a `challenge`.
    pub(super) fn record_link(&self, kind: &str) -> Option<String> {
        let session = self.screen.whole_session()?;
        Some(record_link(session.settings().spec.name, kind, &session.record().encode()))
    }

    fn share(&mut self) {
        if let Some(link) = self.record_link("r") {
            self.show("share");
            self.world.emit("share", link);
        }
    }

    fn open_record(&mut self, kind: &str) {
        if let Some(link) = self.record_link(kind) {
            self.go(&link, "push");
            if kind == "r" {
                self.screen.start(&mut self.world);
            }
        }
    }

    fn watch_best(&mut self) -> Result<(), Text> {
        let record = self.screen.settings().and_then(|settings| Best::of(settings).replay(&self.world.store));
        self.watch(&record.unwrap_or_default())?;
        self.screen.start(&mut self.world);
        Ok(())
    }

    /// A bad record leaves the screen as it is.
    fn watch(&mut self, text: &str) -> Result<(), Text> {
        let (game, session) = Game::open_record(self.world.games, text)?;
        self.go(&record_link(game.spec.name, "r", &session.record().encode()), "push");
        Ok(())
    }

    fn download_record(&mut self) {
        let (Some(link), Some(settings)) = (self.record_link("r"), self.screen.settings()) else { return };
        let name = format!("{}-{}-{}.arcade.txt", settings.spec.name, settings.mode.name, self.world.date);
        self.world.download(&name, &format!("{}{link}\n", self.world.page.base));
    }

    fn open_tab(&mut self) {
        self.screen.pause(&mut self.world);
        let mut address = self.address.clone();
        if let Screen::Play(play) = &self.screen
            && play.phase() == Phase::Paused
            && address.fragment.is_empty()
        {
            address.fragment = format!("resume={}", play.session.record().encode());
        }
        // A remote game's seat stays with this page, so its link would join the new tab as the opponent.
        if matches!(&self.screen, Screen::Play(play) if play.pace() == Pace::Remote) {
            address.fragment.clear();
        }
        self.world.emit("tab", address.link());
    }

    /// Text from a file, a drop or a paste: saved data, a record, or something for the game on screen.
    fn import(&mut self, text: &str) -> Result<(), Text> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(Text::key("error.file_too_large").arg(MAX_IMPORT_BYTES / 1_000_000));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') {
            backup::import(self.world.games, &mut self.world.store, text)?;
            self.world.emit("look", true);
            self.open(&self.address.link(), None);
            self.world.notify(Text::key("data.imported"));
            return Ok(());
        }
        let is_record = text.contains("#r=") || Record::decode(text).is_ok();
        if is_record || !self.command_view("import", text) {
            self.watch(text)?;
        }
        Ok(())
    }

    fn prefer(&mut self, name: &str, value: &str) {
        self.world.store.set_preference(name, value);
        // The address would outrank the choice just made.
        if self.address.get(name).is_some() {
            self.address.set(name, "");
            self.world.emit("replace", self.address.link());
        }
        self.world.emit("look", true);
    }

    fn change_setting(&mut self, name: &str, value: &str) -> Result<(), Text> {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        let mut settings = play.settings.clone();
        settings.set(name, value)?;
        let Some((setting, value)) = settings.iter().find(|(setting, _)| setting.name == name) else { return Ok(()) };
        let fresh = Session::new(settings.clone(), play.session.seed())?;
        if setting.scope == Scope::Rules {
            // Other rules are another game, with an address and a save of its own.
            let mut given = play.setup.settings.clone();
            given.set(name, value)?;
            let mut parameters = game_parameters(&given, &[Scope::Rules, Scope::Handling, Scope::Look]);
            parameters.extend(self.address.get("seed").map(|seed| ("seed".into(), seed.into())));
            let dialog = self.dialog.take();
            self.go(&link::to_game(given.spec.name, &parameters), "replace");
            self.dialog = dialog;
            return Ok(());
        }
        self.world.store.remember_setting(settings.spec.name, name, value);
        if play.phase() == Phase::Ready && play.pace() != Pace::Remote {
            play.session = fresh;
        }
        play.settings = settings;
        Ok(())
    }
}
