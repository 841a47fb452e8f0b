//! The list of My games while it is open: every game with the words that it is found by, and which of them show.

use arcade_core::text::{Text, key, text};
use arcade_core::{Date, Settings};
use shell::World;
use shell::library::{Best, Entry, Store, StoredGame, settings_at, split_seed};
use shell::names;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The list shows this many games at first, and as many more each time that its end comes into sight.
const GAMES_A_PAGE: usize = 20;

pub struct GameList {
    /// The newest row comes first.
    rows: Vec<Row>,
    /// The phrases that many games share, such as a mode's name. The host puts them into words for a search.
    pub terms: Vec<Text>,
    pub query: String,
    /// The places in `rows` of the games that match the query.
    matches: Vec<usize>,
    shown: usize,
}

pub struct Row {
    pub entry: Entry,
    pub settings: Rc<Settings>,
    pub is_best: bool,
    /// A game that was deleted since the list was opened stays in it, with a way back.
    pub deleted: Option<Box<Deleted>>,
    /// Places in `GameList::terms`.
    terms: Vec<usize>,
    /// Its result, date and time, which need no translation.
    figures: String,
}

pub struct Deleted {
    game: StoredGame,
    was_latest: bool,
}

pub fn title(entry: &Entry, settings: &Settings) -> Text {
    let variant = match split_seed(&entry.address).1.split_once('-') {
        Some(("daily", date)) => text!("shell.daily_of")
            .with(names::variant(settings))
            .and(Date::of_number(date.parse().unwrap_or_default()).text()),
        Some(_) => text!("shell.challenge_of").with(names::variant(settings)),
        None => names::variant(settings),
    };
    names::game(settings.spec.name).and(variant)
}

/// The date and time of a game's last move, in the player's own time zone.
pub fn when(entry: &Entry, world: &World) -> Option<Text> {
    let local = entry.saved_at.saturating_add_signed(i64::from(world.page.utc_offset) * 60_000);
    let (date, hour, minute) = (Date::at(local).text(), local / 3_600_000 % 24, local / 60_000 % 60);
    (entry.saved_at > 0).then(|| Text::plain(format!("{} {hour:02}:{minute:02}", date.as_plain().unwrap_or_default())))
}

impl Row {
    pub fn state(&self) -> Text {
        Text::key(match (&self.deleted, self.entry.is_finished) {
            (Some(_), _) => key!("library.deleted"),
            (None, true) => key!("library.finished"),
            (None, false) => key!("library.unfinished"),
        })
    }

    pub fn result(&self) -> Option<Text> {
        self.entry.result.map(|result| Best::show_as(self.settings.mode.ranking, result))
    }

    pub fn mark(&self) -> Option<Text> {
        names::mark(self.entry.is_taken_over, self.entry.is_helped).or(names::tapped(self.entry.is_tapped))
    }
}

/// Finds a term's place, or gives it the next one.
fn place_of(term: Text, terms: &mut Vec<Text>) -> usize {
    terms.iter().position(|known| *known == term).unwrap_or_else(|| {
        terms.push(term);
        terms.len() - 1
    })
}

/// A word of a query matches where a word of the text starts, so that "finished" does not find "Unfinished". Chinese has no
/// spaces, so it matches anywhere.
fn has_word(text: &str, word: &str) -> bool {
    let starts_word = |at: usize| !text[..at].ends_with(|before: char| before.is_ascii_alphabetic());
    text.match_indices(word).any(|(at, _)| !word.is_ascii() || starts_word(at))
}

impl GameList {
    /// The entries must have been fetched. A game that only a newer version knows is not listed.
    pub fn new(world: &World) -> Self {
        let (bests, mut terms, mut rows) = (world.store.best_ids(), Vec::new(), Vec::new());
        let mut variants: BTreeMap<String, Option<(Rc<Settings>, usize)>> = BTreeMap::new();
        for entry in world.store.entries() {
            let (rules, seed) = split_seed(&entry.address);
            let variant = variants.entry(rules.into()).or_insert_with(|| {
                let settings = settings_at(world.arcade, rules)?;
                let name = place_of(names::game(settings.spec.name).and(names::variant(&settings)), &mut terms);
                Some((Rc::new(settings), name))
            });
            let Some((settings, name)) = variant.clone() else { continue };
            let occasion = seed.split_once('-').map(|(kind, _)| match kind {
                "daily" => text!("shell.daily"),
                _ => text!("shell.challenge_of").arg(""),
            });
            let (is_best, figures) = (bests.contains(&entry.id), String::new());
            let mut row = Row { entry, settings, is_best, deleted: None, terms: vec![name], figures };
            let phrases = [Some(row.state()), row.mark(), occasion, is_best.then(|| text!("library.best"))];
            row.terms.extend(phrases.into_iter().flatten().map(|phrase| place_of(phrase, &mut terms)));
            for figure in [row.result(), when(&row.entry, world)].iter().flatten() {
                let digits = figure.arguments().first().unwrap_or(figure).as_plain();
                row.figures.extend([digits.unwrap_or_default(), " "]);
            }
            rows.push(row);
        }
        Self { matches: (0..rows.len()).collect(), rows, terms, query: String::new(), shown: GAMES_A_PAGE }
    }

    /// How many games there are, and how many of them match the query.
    pub fn counts(&self) -> (usize, usize) {
        (self.rows.len(), self.matches.len())
    }

    pub fn shown(&self) -> impl Iterator<Item = &Row> {
        self.matches.iter().take(self.shown).map(|&place| &self.rows[place])
    }

    /// Whether the list is, or was, longer than a page.
    pub fn is_long(&self) -> bool {
        self.rows.len() > GAMES_A_PAGE
    }

    pub fn has_more(&self) -> bool {
        self.matches.len() > self.shown
    }

    pub fn show_more(&mut self) {
        self.shown += GAMES_A_PAGE;
    }

    /// `value` is that of a `Widget::Search`. A game matches if it has every word of the query.
    pub fn search(&mut self, value: &str) {
        let (query, translated) = value.split_once('\n').unwrap_or((value, ""));
        let (words, translated) = (query.to_lowercase(), translated.to_lowercase());
        self.matches = (0..self.rows.len()).collect();
        for word in words.split_whitespace() {
            let term_has_it = Vec::from_iter(translated.split('\n').map(|term| has_word(term, word)));
            self.matches.retain(|&place| {
                let Row { terms, figures, .. } = &self.rows[place];
                figures.contains(word) || terms.iter().any(|&term| term_has_it.get(term) == Some(&true))
            });
        }
        (self.query, self.shown) = (query.into(), GAMES_A_PAGE);
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.rows.iter().map(|row| &row.entry).find(|entry| entry.id == id)
    }

    pub fn delete(&mut self, game: StoredGame, store: &mut Store) {
        let Some(row) = self.rows.iter_mut().find(|row| row.entry.id == game.entry.id) else { return };
        let was_latest = store.latest_id(&game.entry.address).as_ref() == Some(&game.entry.id);
        store.delete(&game.entry);
        row.deleted = Some(Box::new(Deleted { game, was_latest }));
    }

    pub fn restore(&mut self, id: &str, store: &mut Store) {
        let Some(row) = self.rows.iter_mut().find(|row| row.entry.id == id) else { return };
        if let Some(deleted) = row.deleted.take() {
            row.entry.id = store.restore(deleted.game, deleted.was_latest);
        }
    }
}
