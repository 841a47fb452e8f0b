//! What the controls do.

use super::boundary::{Carried, Effect, Use};
use super::dialog::{Asked, Dialog, Shared};
use super::library::Best;
use super::pad;
use super::play::Arrival;
use super::screen::Screen;
use super::tab::{Errand, Tab, is_for_home};
use super::ui::fits_chat;
use arcade_core::address::{self, Address, clean_name};
use arcade_core::text::{Text, text};
use arcade_core::{Playback, Record, Scope, Session};
use game_api::{Command, DialogKind, Game, Phase, Preference, RemoteInput};

impl Tab {
    /// `value` is what a field held.
    pub fn command(&mut self, command: Command, value: &str) {
        let gives_up = command == Command::Restart && self.screen.would_keep_game();
        match self.try_command(command, value) {
            Ok(()) if gives_up => self.world.notify(text!("library.kept")),
            Ok(()) => {}
            Err(reason) => self.world.notify(reason),
        }
    }

    pub fn try_command(&mut self, command: Command, value: &str) -> Result<(), Text> {
        if !self.fetch_for(&command, value) {
            self.suspend();
            self.deferred.insert(0, Use { command, value: value.into() });
            return Ok(());
        }
        let world = &mut self.world;
        let leaves_more = matches!((&command, &self.dialog), (Command::Game(_) | Command::Seat(_), Some(Dialog::More)));
        if leaves_more || matches!(command, Command::Start | Command::Restart | Command::Resume) {
            self.dialog = None;
        }
        match (command, &mut self.screen, &mut self.dialog) {
            (Command::Start, screen, _) => screen.start(world),
            (Command::Restart, screen, _) => screen.restart(world),
            (Command::Resume, screen, _) => screen.resume(world),
            (Command::Pause, screen, _) => screen.pause(world),
            (Command::Menu, ..) => self.go(""),
            (Command::Open { link }, ..) => self.go(&link),
            (Command::Play { link }, ..) => {
                self.go(&link);
                self.then(Command::CountIn);
            }
            (Command::CountIn, Screen::Play(play), _) => play.start_with_count(world),
            (Command::Modes { game, group }, ..) => {
                self.open_dialog(Dialog::Modes(Game::find(self.world.arcade.games, &game)?, group));
            }
            (command, ..) if is_for_home(&command) => match self.home.take() {
                Some(mut home) => {
                    let outcome = home.command(command, value, self);
                    self.home = Some(home);
                    outcome?
                }
                None => self.send_for_arcade(Errand::Use(Use { command, value: value.into() })),
            },
            (Command::Show(kind), ..) => self.show(kind),
            (Command::Close, Screen::Play(play), None) => play.close_sheet(world),
            (Command::Close, ..) => self.close_dialog(),
            (Command::Ask(question), _, dialog) => {
                let asked = Asked { question: *question, value: value.into(), under: dialog.take() };
                self.open_dialog(Dialog::Question(Box::new(asked)));
            }
            (Command::Confirm, _, Some(Dialog::Question(asked))) => {
                let (command, value) = (asked.question.command.clone(), asked.value.clone());
                self.close_dialog();
                self.try_command(command, &value)?;
            }
            (Command::Share, Screen::Play(play), _) if play.draft_link(world).is_some() => {
                play.draft_link(world)
                    .into_iter()
                    .for_each(|link| self.share_link(Shared { link, session: None, is_own: false }));
            }
            (Command::Share, Screen::Replay(replay), _) if !replay.is_rerun => {
                let record = replay.whole().record();
                self.share_record(&record, Some(self.address.player()));
            }
            (Command::Share, screen, _) => {
                let record = screen.whole_session().map(|session| session.record());
                record.into_iter().for_each(|record| self.share(&record));
            }
            (Command::Watch, screen, _) => {
                let record = screen.whole_session().map(|session| session.record());
                record.into_iter().for_each(|record| self.watch(&record));
            }
            (Command::WatchBest, Screen::Play(play), _) => {
                let id = Best::of(&play.session).game(&world.store).unwrap_or_default();
                let record = world.store.record(&id).ok_or_else(|| text!("library.gone"))?;
                let record = Record::decode(record)?;
                self.watch(&record);
            }
            (Command::Challenge, Screen::Replay(replay), _) => {
                let link = address::named_link("challenge", &replay.whole().record(), &self.address.player());
                self.go(&link);
            }
            (Command::TakeOver, Screen::Replay(replay), _) if replay.settings.mode.is_remote() => {
                // The seats of an online game are its players', so only its position can be taken.
                let position = replay.view.position(&replay.scene(world)).unwrap_or_default();
                let link = Address::of_game(replay.settings.spec, position).link();
                self.go(&link);
            }
            (Command::TakeOver, Screen::Replay(replay), _) => {
                let session = replay.session().clone();
                self.take_over(&session);
            }
            (Command::TakeOverAfter { advances }, Screen::Play(play), _) => {
                let mut playback = Playback::new(play.settings.spec, play.session.record())?;
                (0..advances).for_each(|_| _ = playback.advance());
                self.take_over(playback.session());
            }
            (Command::ShowOriginal, Screen::Play(play), _) if play.has_edits() => play.show_original(world),
            (Command::ShowEdits, Screen::Play(play), _) if play.edited_copy.is_some() => {
                let (carried, played) = (play.edited_copy.take(), self.game_behind.take());
                self.open(&self.address.link(), Arrival { carried, is_revisit: false });
                self.game_behind = played;
            }
            (Command::TryHandling, ..) => self.try_handling(),
            (Command::EndTrial, ..) => self.end_trial(),
            (Command::ShowFigure, screen, _) => {
                screen.pause(world);
                world.emit(Effect::ShowFigure);
            }
            (Command::DownloadRecord, _, Some(Dialog::Share(shared))) => {
                let link = shared.link(&world.store);
                let record = Record::decode(&link)?;
                let name = format!("{}-{}-{}.arcade.txt", record.game, record.mode(), world.date());
                world.emit(Effect::Download { name, text: format!("{}{link}\n", world.page.base) });
            }
            (Command::Fullscreen, ..) => world.emit(Effect::Fullscreen),
            (Command::NewTab, ..) => self.open_tab(),
            (Command::Prefer(preference), ..) => self.prefer(preference, value),
            (Command::Setting { name }, ..) => self.change_settings(&[(name, value.into())])?,
            (Command::Preset { name }, ..) => self.choose_preset(&name, value)?,
            (Command::Pad(change), Screen::Play(play), _) => pad::change(&change, value, play, &mut world.store),
            (Command::BindKey { button }, _, Some(Dialog::Keys(waiting))) => *waiting = Some(button),
            (Command::ResetKeys, Screen::Play(play), _) => play.keymap.reset(&play.settings, &mut world.store),
            (Command::ReplaySeek, Screen::Replay(replay), _) => {
                value.parse().into_iter().for_each(|to| replay.seek(to))
            }
            (Command::ReplaySpeed, Screen::Replay(replay), _) => replay.set_speed(value.parse().unwrap_or_default()),
            (Command::RetryEngine, Screen::Play(play), _) => play.engine.has_failed = false,
            (Command::Seat(command), Screen::Play(play), _) => {
                play.tell_remote(RemoteInput::Command(command), world)?
            }
            (Command::Game(command), Screen::Play(play), _) => {
                play.wake(world);
                play.ask(world, &mut |view, scene, out| view.command(&command, value, scene, out));
            }
            // The screen has changed since the control was shown.
            _ => {}
        }
        Ok(())
    }

    /// Returns true once the library has been read for all that `command` needs. Otherwise that is asked for.
    fn fetch_for(&mut self, command: &Command, value: &str) -> bool {
        match (command, &self.screen) {
            (Command::WatchBest | Command::Show(DialogKind::More), Screen::Play(play)) => {
                self.world.store.fetch_games(Best::of(&play.session).game(&self.world.store))
            }
            _ => self.home.as_ref().is_none_or(|home| home.fetch_for(command, value, &mut self.world)),
        }
    }

    /// Stops play while the player is busy with something else. A game without a clock needs no pause for that.
    fn suspend(&mut self) {
        match &mut self.screen {
            Screen::Play(play) if !play.is_live() => play.release_all(&mut self.world),
            screen => screen.pause(&mut self.world),
        }
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.suspend();
        // The menu lists modes too, and stays in sight behind a dialog.
        if self.screen.settings().is_some() {
            self.world.lacks_broker = self.lacks_broker;
        }
        self.dialog = Some(dialog);
    }

    pub fn close_dialog(&mut self) {
        self.dialog = match self.dialog.take() {
            Some(Dialog::Question(asked)) => asked.under,
            _ => None,
        };
    }

    fn show(&mut self, kind: DialogKind) {
        let game = self.screen.settings().and_then(|shown| Game::find(self.world.arcade.games, shown.spec.name).ok());
        self.open_dialog(match (kind, game) {
            (DialogKind::More, _) => Dialog::More,
            (DialogKind::Modes, Some(game)) => Dialog::Modes(game, None),
            (DialogKind::Authors, _) => Dialog::Authors,
            (DialogKind::Help, _) => Dialog::Help,
            (DialogKind::Settings, _) => Dialog::Settings,
            (DialogKind::Advanced, _) => Dialog::Advanced,
            (DialogKind::Pad, _) => Dialog::Pad,
            (DialogKind::Keys, _) => Dialog::Keys(None),
            _ => return,
        });
    }

    /// Shares a game of the player's own, under their name.
    pub fn share(&mut self, record: &Record) {
        self.share_record(record, None);
    }

    /// `player` is the name that came with someone else's game, if it is that.
    fn share_record(&mut self, record: &Record, player: Option<String>) {
        let session = self.world.arcade.game_of(record).and_then(|game| Session::replay(&game.spec, record.clone()));
        let link = address::named_link("r", record, player.as_deref().unwrap_or_default());
        self.share_link(Shared { link, session: session.ok(), is_own: player.is_none() });
    }

    fn share_link(&mut self, shared: Shared) {
        let link = shared.link(&self.world.store);
        // The system's own sheet would cover the warning.
        if fits_chat(&link, &self.world) {
            self.world.emit(Effect::Share(link));
        }
        self.open_dialog(Dialog::Share(Box::new(shared)));
    }

    /// Plays a game of the player's own again. It was reported when it ended, so its end is no news now.
    pub fn watch(&mut self, record: &Record) {
        self.go(&address::record_link("r", record));
        if let Screen::Replay(replay) = &mut self.screen {
            replay.is_rerun = true;
            replay.play(&self.world);
        }
    }

    /// The address has no seed, so that the next game at it is a new one.
    fn take_over(&mut self, session: &Session) {
        let (settings, record) = (session.settings(), session.take_over().record().encode());
        let link = Address::of_game(settings.spec, settings.parameters(&[Scope::Rules])).link();
        self.go_with(&link, true, Some(Carried { id: None, record }));
        self.then(Command::Resume);
    }

    fn open_tab(&mut self) {
        self.screen.pause(&mut self.world);
        let mut address = self.address.clone();
        match &self.screen {
            // A remote game's seat stays with this page, so its link would join the new tab as the opponent.
            Screen::Play(play) if play.is_remote() => address.fragment.clear(),
            // An iframe's storage is its own, so its game travels in the address.
            Screen::Play(play) if play.phase() == Phase::Paused && address.fragment.is_empty() => {
                address.fragment = format!("resume={}", play.session.record().encode());
            }
            _ => {}
        }
        self.world.emit(Effect::NewTab(address.link()));
    }

    fn prefer(&mut self, preference: Preference, value: &str) {
        if preference == Preference::Name {
            return self.world.store.set_preference(preference, &clean_name(value));
        }
        self.world.store.set_preference(preference, value);
        // The address would outrank the choice just made.
        if self.address.get(&preference.name()).is_some() {
            self.address.set(&preference.name(), "");
            self.rewrite_address();
        }
        self.world.emit(Effect::Restyle);
    }
}
