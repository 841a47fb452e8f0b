//! What earlier and later versions stored. Add to the data; never regenerate it.

use crate::json::Json;
use crate::player::browser;
use crate::tab::{Browser, english};
use arcade_core::Record;
use game_api::{Command, DialogKind, Game};
use home::LibraryCommand;
use pocket_arcade::GAMES;
use serde_json::Value;
use shell::library::Entry;

const EXPORT: &str = include_str!("../data/v1/export.json");

fn storage() -> Value {
    crate::json::parse(include_str!("../data/v1/storage.json"))
}

pub fn holding(entries: &Value) -> Browser {
    let browser = browser();
    entries.entries().for_each(|(key, value)| browser.store(key, value.as_str().unwrap()));
    browser
}

pub fn importing(file: &str) -> Browser {
    let browser = browser();
    browser.open("").import(file);
    browser
}

/// Gives version 1's data with its keys: as it lay in a browser, imported, and exported and imported once more.
fn every_way() -> [(Browser, Value); 3] {
    let exported = crate::json::parse(EXPORT)["entries"].take();
    [
        (holding(&storage()), storage()),
        (importing(EXPORT), exported),
        (importing(&holding(&storage()).export_with_secrets()), storage()),
    ]
}

fn games_in(entries: &Value) -> Vec<String> {
    let values = entries.entries().filter(|(key, _)| key.contains("save:") || key.contains("replay:"));
    values.map(|(_, value)| value.text()).filter(|record| Record::decode(record).is_ok()).collect()
}

#[test]
fn every_save_of_version_1_opens_at_its_link_as_it_stood() {
    let saves = crate::json::parse(include_str!("../data/v1/saves.json"));
    assert_eq!(saves.len(), 16);
    for (browser, _) in every_way() {
        for save in saves.members() {
            let mut tab = browser.open(save["link"].as_str().unwrap());
            let state = tab.state();
            assert!(save["state"].entries().all(|(field, value)| state[field] == *value), "{save} became {state}");
            assert_eq!(tab.notices(), [""; 0]);
        }
    }
}

#[test]
fn every_game_of_version_1_is_listed_once_and_continues_from_the_list() {
    for (browser, entries) in every_way() {
        let mut tab = browser.open("");
        let (mut expected, mut listed) = (games_in(&entries), browser.records());
        expected.sort();
        listed.sort();
        assert_eq!((listed.len(), &listed), (21, &expected));
        for Entry { id, .. } in browser.library().entries() {
            let record = browser.library().game(&id).unwrap().record;
            tab.command(LibraryCommand::Continue.sent(&id));
            assert_eq!(tab.record(), record);
        }
        assert_eq!(browser.records().len(), 21);
    }
}

#[test]
fn every_other_key_of_version_1_keeps_its_value() {
    for (browser, entries) in every_way() {
        browser.open("");
        let (stored, games) = (browser.stored(), games_in(&entries));
        for (key, value) in entries.entries().filter(|(key, _)| *key != "version") {
            let expected = Some(value.text()).filter(|value| !games.contains(value));
            assert_eq!(stored.get(key), expected.as_ref(), "{key}");
        }
    }
}

#[test]
fn every_best_of_version_1_can_be_watched() {
    for (browser, entries) in every_way() {
        let bests: Vec<_> =
            entries.entries().filter_map(|(key, best)| Some((key.strip_prefix("best:")?, best))).collect();
        assert_eq!(bests.len(), 4);
        for (link, best) in bests {
            let mut tab = browser.open(link);
            tab.show(DialogKind::More);
            tab.click("record:best");
            tab.fill("replay:seek", "99999");
            assert_eq!(entries[format!("replay:{link}")], tab.record());
            assert_eq!(best.text(), tab.number("score").to_string());
        }
    }
}

#[test]
fn migrating_or_importing_again_changes_nothing() {
    let browser = holding(&storage());
    let mut tab = browser.open("");
    let once = browser.stored();
    tab.reload();
    tab.import(EXPORT);
    assert_eq!(tab.notice(), "Everything in that file is here already.");
    assert_eq!(browser.stored(), once);
}

#[test]
fn with_any_amount_of_room_no_game_of_version_1_is_lost() {
    for room in (0..4000).step_by(61) {
        let browser = holding(&storage());
        browser.quota.set(browser.used() + room);
        browser.archive.quota.set(Some(room * 3));
        assert_eq!(browser.open("?game=runner").state()["tick"], 24, "{room}");
        browser.make_room();
        browser.open("");
        let (records, entries) = (browser.records(), browser.library().entries());
        assert!(games_in(&storage()).iter().all(|record| records.contains(record)), "{room}");
        assert_eq!((entries.len(), entries.iter().filter(|entry| entry.is_finished).count()), (21, 4), "{room}");
        assert_eq!(browser.open("?game=blocks&mode=classic&cols=6&rows=20&gap=4&id=left").state()["tick"], 47);
    }
}

#[test]
fn a_save_that_a_page_of_version_1_writes_later_is_taken_in_beside_the_game_here() {
    let (browser, key) = (browser(), "save:?game=gomoku&mode=local");
    let mut tab = browser.open("?game=gomoku&mode=local");
    ["Enter", "ArrowUp", "Enter", "ArrowUp", "Enter"].iter().for_each(|key| _ = tab.press(key));
    let (ours, theirs) = (tab.record(), storage()[key].text());
    browser.store(key, &theirs);
    tab.reload();
    assert_eq!(tab.record(), theirs);
    assert_eq!(browser.records(), [ours, theirs]);
}

#[test]
fn a_save_of_version_1_with_a_date_as_its_seed_opens_at_its_link() {
    let link = "?game=runner&mode=endless&slow=1&seed=20261225";
    let record = storage()["save:?game=runner&mode=endless&slow=1&seed=daily-20261225"].text();
    let browser = browser();
    browser.store(&format!("save:{link}"), &record);
    assert_eq!(browser.open(link).record(), record);
}

#[test]
fn the_keys_settings_and_long_games_of_version_1_are_in_force() {
    let file = include_str!("../data/saved-data.json");
    for browser in [holding(&crate::json::parse(file)["entries"]), importing(file)] {
        assert_eq!(browser.open("?game=runner&slow=1").state()["digest"], "d24337300c040fc1");
        let mut daily = browser.open("?id=left&seed=daily&rows=30&cols=4&mode=classic&game=blocks");
        assert_eq!(daily.state()["digest"], "cefe1be7d7669533");
        let mut tab = browser.open("?game=blocks&mode=sprint");
        assert_eq!(tab.screen()["pad"]["buttons"][0]["keys"], serde_json::json!([{ "code": "KeyJ", "label": "J" }]));
        assert_eq!(["setting:delay", "preference:theme"].map(|name| tab.setting(name)["value"].take()), ["7", "dark"]);
        assert_eq!(
            ["setting:patterns", "preference:sound"].map(|name| tab.setting(name)["pressed"].take()),
            [true, false]
        );
        tab.command(Command::WatchBest);
        tab.fill("replay:seek", "99999");
        assert_eq!(english(&tab.card()["figure"]), "0:49.78");
    }
}

#[test]
fn what_a_newer_version_stored_is_left_untouched() {
    let (_, session) = Game::open_record(GAMES, &games_in(&storage())[0]).unwrap();
    let newer = serde_json::json!({
        "version": "5",
        "game:0123456789ab": "version=5&address=%3Fgame%3Dtally&saved=1&finished=1&length=9",
        "record:0123456789ab": "whatever comes next",
        "record:listed-elsewhere": session.record().encode(),
        "save:?game=tally&mode=dash": arcade_core::record::seal(2, b"whatever comes next"),
        "best:?game=pinball&mode=classic": "12",
        "trophies": "{}",
    });
    let browser = holding(&newer);
    browser.store("settings:tally", "wobble=3");
    let mut tab = browser.open("?game=tally");
    tab.finish(2);
    tab.set("setting:ink", "red");
    browser.quota.set(browser.used());
    tab.message(shell::boundary::PageCommand::Restart);
    tab.finish(1);
    browser.quota.set(usize::MAX);
    browser.open("").import(EXPORT);
    let stored = browser.stored();
    for (key, value) in newer.entries() {
        assert_eq!(*value, stored[key].as_str(), "{key}");
    }
    assert!(stored["settings:tally"].starts_with("wobble=3&") && !stored.contains_key("game:listed-elsewhere"));
}
