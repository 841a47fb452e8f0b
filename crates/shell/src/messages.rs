//! The commands of the embedding page.

use super::boundary::{Effect, PageCommand};
use super::screen::Screen;
use super::tab::Tab;
use arcade_core::Scope;
use arcade_core::address::{self, Address, parse_distance, parse_step};
use arcade_core::text::{Text, text};
use game_api::{Command, Phase};

impl Tab {
    pub fn message(&mut self, command: &PageCommand) -> Result<(), Text> {
        let (screen, world) = (&mut self.screen, &mut self.world);
        let no_steps = || text!("boot.no_steps");
        match command {
            PageCommand::State => {}
            PageCommand::Pause => screen.pause(world),
            PageCommand::Focus => world.emit(Effect::TakeFocus),
            PageCommand::Open { link } => self.go_with(link, false, None),
            _ if screen.session().is_none() => return Err(text!("error.no_game")),
            PageCommand::Link => {}
            // The reader chose that step, and has to be able to take over there before the record runs on.
            PageCommand::Play if matches!(screen, Screen::Replay(replay) if replay.is_midway()) => screen.pause(world),
            PageCommand::Start | PageCommand::Play => self.get_going(Command::Start),
            PageCommand::Resume => self.get_going(Command::Resume),
            PageCommand::Restart => self.get_going(Command::Restart),
            PageCommand::Seek { to } => screen.seek(parse_step("to", to)?, world).then_some(()).ok_or_else(no_steps)?,
            PageCommand::Step { by } => {
                let at = screen.step(world).ok_or_else(no_steps)?.at;
                screen.seek(i64::from(at) + parse_distance(by)?, world);
            }
            PageCommand::Input { input } => match screen {
                Screen::Play(play) => play.input(input, world)?,
                _ => return Err(text!("error.no_game")),
            },
        }
        Ok(())
    }

    fn get_going(&mut self, command: Command) {
        if let Some(link) = self.game_behind.take_if(|_| command != Command::Resume) {
            self.go(&link);
        }
        self.then(command);
        self.wants_keys = true;
    }

    /// Follows the embedding page's request for play, once that has been carried out.
    pub fn take_keys(&mut self) {
        // A game that starts without the keyboard would run on unplayed.
        let needs_keys = matches!(&self.screen, Screen::Play(play) if play.phase() == Phase::Playing);
        if std::mem::take(&mut self.wants_keys) && needs_keys && self.world.page.framed && self.world.visible {
            self.world.emit(Effect::TakeFocus);
        }
    }

    /// The address at which the player was playing last, if they have only watched or reviewed since.
    pub fn game_played(&self) -> Option<String> {
        match self.screen {
            _ if self.screen.is_looking_back() => self.game_behind.clone(),
            Screen::Play(_) => Some(self.address.link()),
            _ => None,
        }
    }

    /// The link whose figure is what the screen shows.
    pub fn figure_link(&self) -> String {
        let (screen, world) = (&self.screen, &self.world);
        let draft = match screen {
            Screen::Play(play) if play.draft_link(world).is_some() => {
                let position = play.view.borrow().position(&play.scene(world));
                position.map(|parameters| Address::of_game(play.settings.spec, parameters))
            }
            _ => None,
        };
        let recorded = || Address::parse(&address::record_link("r", &screen.session()?.record())).ok();
        let mut address = draft.or_else(recorded).unwrap_or_default();
        for (name, value) in screen.settings().iter().flat_map(|settings| settings.changed(&[Scope::Look])) {
            address.set(&name, &value);
        }
        address.set("caption", &self.presentation.caption);
        address.link()
    }
}
