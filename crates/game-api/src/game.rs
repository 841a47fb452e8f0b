//! A game as the shell sees it.

use super::{Computer, DailyTask, Importer, Offer, Remote, Subject, View};
use arcade_core::RecordError;
use arcade_core::SettingError;
use arcade_core::text::text;
use arcade_core::{Mode, Record, Session, Spec};
use picture::Picture;

pub struct Game {
    pub spec: Spec,
    pub offer: Offer,
    /// This paints a state at rest. It needs no view, clock or canvas, so it serves SVG and pixels too.
    pub paint: fn(&Subject, &mut Picture),
    /// A new view may meet a session in any state: after a resume, or a seek in a replay.
    pub view: fn(&Mode) -> Box<dyn View>,
    /// A mode whose opponent is an engine needs this.
    pub computer: Option<fn() -> Box<dyn Computer>>,
}

/// These parts of a game stand apart from `Game`, so that only the whole arcade links them.
pub struct Extras {
    pub game: &'static str,
    /// A mode whose opponent is a peer needs this.
    pub remote: Option<fn() -> Box<dyn Remote>>,
    pub importer: Option<Importer>,
    /// This is the view of the mode `editor`.
    pub editor: Option<fn() -> Box<dyn View>>,
    pub today: Option<&'static DailyTask>,
}

impl Game {
    /// Gives the one of `games` called `name`, or a message that lists them.
    pub fn find(games: &[&'static Game], name: &str) -> Result<&'static Game, SettingError> {
        games.iter().copied().find(|game| game.spec.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<&str> = games.iter().map(|game| game.spec.name).collect();
            SettingError::new("game", name, text!("accepts.choice").arg(names.join(", ")))
        })
    }

    /// Reads a record or a link to one, and replays it to its end.
    pub fn open_record(games: &[&'static Game], text: &str) -> Result<(&'static Game, Session), RecordError> {
        let record = Record::decode(text)?;
        let game = Self::find(games, &record.game).map_err(|_| RecordError::Newer)?;
        Ok((game, Session::replay(&game.spec, record)?))
    }

    pub fn picture(&self, subject: &Subject) -> Picture {
        let mut picture = Picture::default();
        (self.paint)(subject, &mut picture);
        picture
    }
}
