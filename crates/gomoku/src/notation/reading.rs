//! Tells the format of a text from its content, and has that format read it.

use super::{NotationError, Transcript, games, link, plain, psq, sav, sgf};
use arcade_core::study::{Notes, Path};

impl Transcript {
    /// Reads the first of the [`games`], and tells its format from the content. `size` is for text that gives none.
    pub fn read(input: &str, size: u8) -> Result<Self, NotationError> {
        let game = games(input)?[0];
        let transcript = if sgf::is_tree(game) {
            sgf::read(game)
        } else {
            let in_numbers = psq::read(game).or_else(|| sav::read(game));
            let is_markup = game.trim_start_matches('\u{feff}').trim_start().starts_with(['<', '{']);
            let name_fault = |fault| if is_markup { NotationError::Markup } else { fault };
            in_numbers.or_else(|| link::read(game, size)).unwrap_or_else(|| plain::read(game, size).map_err(name_fault))
        }?;
        let Self { setup, study, .. } = &transcript;
        let Notes { marks, lines, .. } = study.notes(Path::ROOT);
        if setup.is_empty() && study.children(Path::ROOT).is_empty() && marks.is_empty() && lines.is_empty() {
            return Err(NotationError::NoMoves);
        }
        Ok(transcript)
    }
}
