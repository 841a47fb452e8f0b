//! Two tabs of one browser, used at random, on a small library or a large one. After every event, every game that existed is still in the library.

use crate::json::Json;
use crate::player::{ARCADE, browser};
use crate::tab::{Browser, DAY_MS, Tab};
use crate::tally::ENGINES;
use arcade_core::Random;
use game_api::{Command, DialogKind, Game};
use shell::boundary::{Input, PageCommand};
use shell::library::continues;
use std::collections::BTreeSet;

const LINKS: [&str; 8] = [
    "",
    "?game=tally&seconds=2",
    "?game=tally&seconds=2&seed=daily",
    "?game=tally&mode=local&target=8",
    "?game=tally&mode=computer&target=4",
    "?game=gomoku&mode=local&size=9",
    "?game=blocks&mode=practice",
    "?game=runner",
];
const KEYS: [&str; 10] =
    ["Space", "Space", "Digit1", "Digit2", "Enter", "ArrowLeft", "ArrowUp", "KeyZ", "KeyR", "Escape"];

struct Monkey {
    random: Random,
    browser: Browser,
    /// This is a second browser, which plays on from this one's exports.
    elsewhere: Browser,
    files: Vec<String>,
    /// Every record that must still be in the library, as it is or played further.
    owed: BTreeSet<String>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u32) as usize].clone()
    }

    /// Does one thing or a few, and says what.
    fn act(&mut self, tab: &mut Tab, other: &Tab) -> String {
        let choice = self.random.below(50);
        match choice {
            0 => tab.back(),
            1 => tab.forward(),
            2 => tab.reload(),
            3 => *tab = self.browser.clone().open(self.pick(&LINKS)),
            4 => tab.command(Command::Open { link: self.pick(&LINKS).into() }),
            5 => self.files.push(self.browser.export()),
            6 => self.play_elsewhere(),
            7 => tab.import(&self.pick(&self.files.clone())),
            8 => tab.show(self.pick(&[DialogKind::Games, DialogKind::More, DialogKind::Modes])),
            9 => self.browser.pass(DAY_MS / 4.0),
            10 => drop(tab.send(Input::Blur)),
            11 if tab.question.as_ref().is_some_and(|(game, _)| *game == "tally") => tab.answer_with(ENGINES),
            11..17 => tab.wait(self.pick(&[50.0, 400.0, 2500.0])),
            17..22 => return self.click(tab),
            22 => {
                tab.show(DialogKind::Games);
                return (0..3).map(|_| self.click(tab)).collect::<Vec<_>>().join(" ");
            }
            23..26 => tab.command(Command::Close),
            // Two tabs seldom meet at one game by chance.
            26..29 => *tab = self.browser.open(other.link()),
            _ => drop(tab.press(self.pick(&KEYS))),
        }
        format!("event {choice}")
    }

    fn click(&mut self, tab: &mut Tab) -> String {
        let mut buttons: Vec<_> = tab.controls().into_iter().cloned().collect();
        buttons.retain(|button| button["widget"]["type"] == "button" && button["disabled"] == false);
        buttons.retain(|button| !button["command"].is_null());
        // Among all the list's buttons, the one Undo would seldom be hit.
        if buttons.iter().any(|button| button["name"] == "library:restore") {
            buttons.retain(|button| button["name"] == "library:restore" || button["name"] == "library:delete");
        }
        if buttons.is_empty() {
            return "no button".into();
        }
        let button = self.pick(&buttons);
        // The one way in which a game may go.
        if button["name"] == "library:delete" {
            let command = serde_json::from_value(button["command"].clone()).unwrap();
            let Some(home::HomeCommand::Library(_, id)) = home::HomeCommand::of(&command) else { panic!("{button}") };
            let deleted = self.browser.archive.rows.borrow().get(&format!("record:{id}")).cloned();
            self.owed.retain(|record| deleted.as_ref().is_none_or(|deleted| !continues(deleted, record)));
        }
        tab.operate(&button, button["value"].as_str().unwrap());
        button["name"].text()
    }

    fn play_elsewhere(&mut self) {
        self.elsewhere.open("").import(&self.pick(&self.files.clone()));
        let link = self.pick(&LINKS[1..]);
        let mut tab = self.elsewhere.open(link);
        for _ in 0..3 {
            tab.press(self.pick(&KEYS));
            tab.wait(100.0);
        }
        tab.message(PageCommand::Pause);
        self.files.push(self.elsewhere.export());
    }

    /// A game with a clock is saved only now and then while it runs. Any other is owed as soon as it is on screen.
    fn note_change(&mut self, tab: &mut Tab, before: &str) {
        let state = tab.state();
        let is_running = state["phase"] == "playing" && state["tick"] != 0;
        let is_own =
            ["playing", "paused", "over"].contains(&state["phase"].as_str().unwrap()) && state["replay"].is_null();
        let record = state["record"].text();
        let is_worth_keeping = || Game::open_record(ARCADE.games, &record).unwrap().1.rules().is_worth_keeping();
        let has_moved = record != before && continues(&record, before);
        if is_own && !is_running && has_moved && tab.screen()["layout"] != "padded" && is_worth_keeping() {
            self.owed.insert(record);
        }
    }

    fn check(&mut self, context: &str) {
        let rows = self.browser.archive.rows.borrow();
        let listed = rows.keys().filter_map(|key| key.strip_prefix("game:"));
        let records = BTreeSet::from_iter(listed.map(|id| rows[&["record:", id].concat()].clone()));
        for owed in self.owed.difference(&records) {
            assert!(records.iter().any(|record| continues(record, owed)), "{context}: {owed} is gone");
        }
        self.owed = records;
    }
}

#[test]
fn no_game_that_existed_is_ever_gone() {
    let (mut games, mut clicked) = (0, BTreeSet::new());
    for seed in 0..40 {
        let (browser, elsewhere) = (browser(), browser());
        let stock = if seed % 10 == 0 { 2000 } else { 0 };
        browser.stock_games(stock);
        let files = vec![browser.export(), include_str!("../data/saved-data.json").into()];
        let mut monkey = Monkey { random: Random::new(seed, 0), browser, elsewhere, files, owed: BTreeSet::new() };
        let link = monkey.pick(&LINKS[1..]);
        let mut tabs = [monkey.browser.open(link), monkey.browser.open(link)];
        for step in 0..300 {
            tabs.rotate_left(monkey.random.below(2) as usize);
            let [tab, other] = &mut tabs;
            let before = tab.record();
            let done = monkey.act(tab, other);
            monkey.note_change(tab, &before);
            monkey.check(&format!("seed {seed}, step {step}, {done}"));
            clicked.extend(done.split(' ').map(String::from));
        }
        games += monkey.owed.len().saturating_sub(stock as usize);
    }
    assert!(games > 200, "only {games} games were played");
    for name in ["library:delete", "library:restore", "library:continue", "restart", "watch"] {
        assert!(clicked.contains(name), "{name} was never reached");
    }
}
