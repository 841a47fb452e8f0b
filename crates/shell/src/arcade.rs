//! The games that the shell is given.

use arcade_core::{Mode, Record, Spec};
use arcade_core::{RecordError, SettingError};
use game_api::{Extras, Game, Remote, View};

#[derive(Clone, Copy)]
pub struct Arcade {
    pub games: &'static [&'static Game],
    /// A page with one game has none.
    pub extras: &'static [&'static Extras],
}

impl Arcade {
    pub fn specs(self) -> impl Iterator<Item = &'static Spec> {
        self.games.iter().map(|game| &game.spec)
    }

    /// The description of the game called `name`, or a message that lists the games.
    pub fn spec(self, name: &str) -> Result<&'static Spec, SettingError> {
        Ok(&Game::find(self.games, name)?.spec)
    }

    /// Makes a seat for an online game, if this page has what that takes.
    pub fn remote_seat(self, game: &str) -> Option<Box<dyn Remote>> {
        Some(self.extras.iter().find(|extras| extras.game == game)?.remote?())
    }

    pub fn view(self, game: &Game, mode: &Mode) -> Box<dyn View> {
        let editor = self.extras.iter().find(|extras| extras.game == game.spec.name).and_then(|extras| extras.editor);
        editor.filter(|_| mode.name == "editor").map_or_else(|| (game.view)(mode), |editor| editor())
    }

    pub fn game_of(self, record: &Record) -> Result<&'static Game, RecordError> {
        Game::find(self.games, &record.game).map_err(|_| RecordError::Newer)
    }
}
