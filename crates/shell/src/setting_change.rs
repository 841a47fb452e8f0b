//! What happens when the player changes a setting of the game on screen.

use super::play::TRIAL;
use super::screen::Screen;
use super::tab::Tab;
use arcade_core::link;
use arcade_core::text::{Text, text};
use arcade_core::{Scope, Session, Settings, StartError};
use game_api::{Command, Phase, RemoteInput};

impl Tab {
    pub fn change_setting(&mut self, name: &str, value: &str) -> Result<(), Text> {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        let mut settings = play.settings.clone();
        let Some((setting, _)) = settings.iter().find(|(setting, _)| setting.name == name) else { return Ok(()) };
        let changed = settings.set(name, &setting.kind.typed(value)).map_err(StartError::Setting);
        let fresh = changed.and_then(|()| Session::new(settings.clone(), play.session.seed()));
        let names = settings.iter().map(|(setting, _)| setting.name);
        let fresh = fresh.map_err(|reason| Settings::labelled(reason.into(), settings.spec.name, names))?;
        let value = settings.text(name);
        if setting.scope == Scope::Rules {
            return self.change_rules(name, value);
        }
        self.world.store.remember_setting(settings.spec.name, name, value);
        // From now on the player's choice outranks the address's.
        play.setup.address.set(name, "");
        if play.phase() == Phase::Ready && !play.is_remote() {
            play.session = Session::under(play.session.rules_version(), settings.clone(), fresh.seed())?;
        }
        play.settings = settings;
        if play.is_trial() && setting.scope == Scope::Handling {
            play.deal(&mut self.world);
        }
        Ok(())
    }

    /// Opens a new game without a clock, in which a change of handling counts at once.
    pub fn try_handling(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let Some(mode) = play.settings.spec.trial_mode() else { return };
        let mut parameters = play.settings.changed(&[Scope::Handling]);
        parameters.insert(0, ("mode".into(), mode.name.into()));
        self.go(&[&link::to_game(play.settings.spec.name, &parameters), "#", TRIAL].concat());
        self.then(Command::Restart);
    }

    /// Other rules are another game, with an address of its own.
    fn change_rules(&mut self, name: &str, value: &str) -> Result<(), Text> {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        if let Some(reason) = play.fixed_rules() {
            return Err(reason);
        }
        let mut given = play.setup.settings.clone();
        given.set(name, value)?;
        self.world.store.remember_options(&given);
        // An invitation that was sent stays good, on the new terms.
        play.tell_remote(RemoteInput::Terms(&given), &mut self.world)?;
        // The handling, look and seed stay in the address, except what the player has changed since.
        let kept = given
            .iter()
            .filter(|(setting, _)| setting.scope != Scope::Rules)
            .map(|(setting, _)| setting.name)
            .chain(["seed"]);
        let mut parameters = given.parameters(&[Scope::Rules]);
        parameters.extend(kept.filter_map(|name| Some((name.into(), play.setup.address.get(name)?.into()))));
        let link = [&link::to_game(given.spec.name, &parameters), "#", &play.setup.address.fragment].concat();
        let (dialog, leaves_game) = (self.dialog.take(), self.screen.would_keep_game());
        self.go_with(&link, false, None);
        self.dialog = dialog;
        if leaves_game {
            self.world.notify(text!("library.kept"));
        }
        Ok(())
    }
}
