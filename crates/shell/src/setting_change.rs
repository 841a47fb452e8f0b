//! What happens when the player changes a setting of the game on screen.

use super::play::TRIAL;
use super::screen::Screen;
use super::tab::Tab;
use super::ui::modes;
use arcade_core::link;
use arcade_core::text::{Text, text};
use arcade_core::{Scope, Session, Setting, Settings, StartError};
use game_api::{Command, Phase, RemoteInput};

impl Tab {
    pub fn choose_preset(&mut self, choice: &str, preset: &str) -> Result<(), Text> {
        let Screen::Play(play) = &self.screen else { return Ok(()) };
        let presets =
            play.setup.game.offer.choices.iter().filter(|known| known.name == choice).flat_map(|known| known.presets);
        let query = presets.into_iter().find(|(name, _)| *name == preset).map_or("", |(_, query)| query);
        self.change_settings(&link::parse_query(query))
    }

    /// The changes are names and values within one scope.
    pub fn change_settings(&mut self, changes: &[(String, String)]) -> Result<(), Text> {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        let mut settings = play.settings.clone();
        let is_changed = |setting: &Setting| changes.iter().any(|(name, _)| name == setting.name);
        let Some((setting, _)) = settings.iter().find(|(setting, _)| is_changed(setting)) else { return Ok(()) };
        let changed =
            changes.iter().try_for_each(|(name, value)| settings.set(name, value)).map_err(StartError::Setting);
        let fresh = changed.and_then(|()| Session::new(settings.clone(), play.session.seed()));
        let names = settings.iter().map(|(setting, _)| setting.name);
        let fresh = fresh.map_err(|reason| Settings::labelled(reason.into(), settings.spec.name, names))?;
        if setting.scope == Scope::Rules {
            return self.change_rules(changes);
        }
        for (setting, value) in settings.iter().filter(|(setting, _)| is_changed(setting)) {
            self.world.store.remember_setting(settings.spec.name, setting.name, value);
            // From now on the player's choice outranks the address's.
            play.setup.address.set(setting.name, "");
        }
        if play.phase() == Phase::Ready && !play.is_remote() {
            play.session = Session::under(play.session.rules_version(), settings.clone(), fresh.seed())?;
        }
        let was_tap = std::mem::replace(&mut play.settings, settings).has_tap();
        if play.settings.has_tap() != was_tap {
            play.read_best(&self.world);
        }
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
        self.world.trial_origin = Some(play.setup.address.link());
        self.go(&[&link::to_game(play.settings.spec.name, &parameters), "#", TRIAL].concat());
        self.then(Command::Restart);
    }

    /// After a reload the game that the trial began from is not known, and the featured mode stands in for it.
    pub fn end_trial(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let (game, origin) = (play.setup.game, self.world.trial_origin.take());
        let link = origin.unwrap_or_else(|| modes::entrance(game, &game.spec.modes[game.spec.featured], &self.world));
        self.go(&link);
    }

    /// Other rules are another game, with an address of its own.
    fn change_rules(&mut self, changes: &[(String, String)]) -> Result<(), Text> {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        if let Some(reason) = play.fixed_rules() {
            return Err(reason);
        }
        let mut given = play.setup.settings.clone();
        changes.iter().try_for_each(|(name, value)| given.set(name, value))?;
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
