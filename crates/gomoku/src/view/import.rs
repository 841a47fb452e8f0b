//! Opening a game from a file or pasted text, with a choice where that holds several.

use super::{Command, links, state};
use crate::notation::{self, Kifu, Search};
use crate::settings::Play;
use arcade_core::text::{Text, key, text};
use game_api::{Arrangement, Control, Destination, GameCommand, Icon, Requests, Scene, Widget};

/// A collection lists this many games at first, and as many more each time that it is asked.
const GAMES_A_PAGE: usize = 50;

pub fn controls() -> [Control; 2] {
    let entry = Widget::Entry { submit: text!("data.open") };
    [
        Control::field(entry, game_api::Command::Import, text!("gomoku.record.paste")),
        Control::field(Widget::File, game_api::Command::Import, text!("gomoku.record.file")),
    ]
}

/// Opens the game of `text` in review, or gives its games to choose from.
pub fn open(text: &str, scene: &Scene, out: &mut Requests) -> Result<Option<Collection>, Text> {
    match notation::games(text)?[..] {
        [game] => open_game(game, scene, out).map(|()| None),
        ref games => Ok(Some(Collection::new(games))),
    }
}

/// A collection, or a study that is more than a link holds, is imported into an empty review.
pub fn destination(text: &str) -> Option<Result<Destination, Text>> {
    let parameters = match notation::games(text).is_ok_and(|games| games.len() > 1) {
        true => Ok(None),
        false => notation::recognise(text)?.map(|kifu| kifu.parameters().ok()),
    };
    let review = || vec![("mode".into(), Play::Review.mode().name.into())];
    Some(parameters.map_err(Text::from).map(|parameters| Destination {
        holds_file: parameters.is_some(),
        link: links::with_study(parameters.unwrap_or_else(review)),
    }))
}

fn open_game(text: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
    links::open_study(&Kifu::open(text, &state(scene).position)?, scene, out)
}

pub struct Collection {
    games: Vec<String>,
    search: String,
    /// These are the indices of the games that the search finds.
    found: Vec<usize>,
    /// These are the titles of those listed so far. Finding one means reading its game.
    titles: Vec<Text>,
}

impl Collection {
    fn new(games: &[&str]) -> Self {
        let games = games.iter().map(|&game| game.into()).collect();
        let mut collection = Self { games, search: String::new(), found: Vec::new(), titles: Vec::new() };
        collection.find("");
        collection
    }

    pub fn find(&mut self, words: &str) {
        let search = Search::new(words);
        self.found = (0..self.games.len()).filter(|&index| search.finds(&self.games[index])).collect();
        (self.search, self.titles) = (words.into(), Vec::new());
        self.list_more();
    }

    pub fn list_more(&mut self) {
        let unlisted = &self.found[self.titles.len()..];
        self.titles.extend(unlisted.iter().take(GAMES_A_PAGE).map(|&index| notation::title(&self.games[index])));
    }

    /// `index` is the value of one of the buttons.
    pub fn pick(&self, index: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let game = index.parse().ok().and_then(|index: usize| self.games.get(index));
        open_game(game.ok_or_else(|| text!("seat.not_now"))?, scene, out)
    }

    pub fn controls(&self) -> Vec<Control> {
        let button = |(index, title): (&usize, &Text)| {
            let label = text!("gomoku.collection.game").arg(index + 1).with(title.clone());
            Control::button(Command::Pick.sent(), label).value(&index.to_string())
        };
        let about = if self.search.trim().is_empty() {
            key!("gomoku.collection.about")
        } else {
            key!("gomoku.collection.found")
        };
        let entry = Widget::Entry { submit: text!("gomoku.collection.find") };
        let mut controls = vec![
            Control::paragraph(Text::key(about).arg(self.games.len()).arg(self.found.len())),
            Control::field(entry, Command::Find.sent(), text!("gomoku.collection.search")).value(&self.search),
            Control::group(Arrangement::Column, self.found.iter().zip(&self.titles).map(button).collect()),
        ];
        controls.extend(
            (self.titles.len() < self.found.len()).then(|| Command::More.tool(key!("library.more"), Icon::Down)),
        );
        controls
    }
}
