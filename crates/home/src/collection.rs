//! The choice among the games of one file.

use crate::HomeCommand;
use arcade_core::text::{Text, key, text};
use game_api::{Arrangement, Collections, Control, Icon, Widget};

/// A collection lists this many games at first, and as many more each time that it is asked.
const GAMES_A_PAGE: usize = 50;

pub struct Collection {
    format: &'static Collections,
    games: Vec<String>,
    search: String,
    /// These are the indices of the games that the search finds.
    found: Vec<usize>,
    /// These are the titles of those listed so far. Finding one means reading its game.
    titles: Vec<Text>,
}

impl Collection {
    /// Gives `None` unless `text` holds several games.
    pub fn of(format: &'static Collections, text: &str) -> Option<Self> {
        let games = Some((format.games)(text)).filter(|games| games.len() > 1)?.into_iter().map(String::from).collect();
        let mut collection = Self { format, games, search: String::new(), found: Vec::new(), titles: Vec::new() };
        collection.find("");
        Some(collection)
    }

    pub fn find(&mut self, words: &str) {
        (self.found, self.search, self.titles) = ((self.format.search)(&self.games, words), words.into(), Vec::new());
        self.list_more();
    }

    pub fn list_more(&mut self) {
        let unlisted = &self.found[self.titles.len()..];
        self.titles.extend(unlisted.iter().take(GAMES_A_PAGE).map(|&index| (self.format.title)(&self.games[index])));
    }

    /// `index` is the value of one of the buttons.
    pub fn game(&self, index: &str) -> Option<&String> {
        self.games.get(index.parse::<usize>().ok()?)
    }

    pub fn controls(&self) -> Vec<Control> {
        let button = |(index, title): (&usize, &Text)| {
            let label = text!("collection.game").arg(index + 1).with(title.clone());
            Control::button(HomeCommand::Pick.sent(), label).value(&index.to_string())
        };
        let about = if self.search.trim().is_empty() { text!("collection.about") } else { text!("collection.found") };
        let entry = Widget::Entry { submit: text!("collection.find") };
        let mut controls = vec![
            Control::paragraph(about.arg(self.games.len()).arg(self.found.len())),
            Control::field(entry, HomeCommand::Find.sent(), text!("collection.search")).value(&self.search),
            Control::group(Arrangement::Column, self.found.iter().zip(&self.titles).map(button).collect()),
        ];
        let more = Control::tool(HomeCommand::More.sent(), key!("library.more"), Icon::Down);
        controls.extend((self.titles.len() < self.found.len()).then_some(more));
        controls
    }
}
