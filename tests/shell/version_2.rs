//! What version 2 stored and exported, as recorded in `tests/data/v2`. Add to the data; never regenerate it.

use crate::json::Json;
use crate::migration::{holding, importing};
use crate::player::browser;
use crate::tab::{Browser, Tab, english};
use arcade_core::attachment::SiteFile;
use game_api::{DialogKind, OnlineReply, Storage};
use home::LibraryCommand;
use serde_json::Value;
use shell::boundary::Input;

const EXPORT: &str = include_str!("../data/v2/export.json");
const GAMES: usize = 26;

fn data(name: &str) -> Value {
    crate::json::parse(&std::fs::read_to_string(format!("tests/data/v2/{name}.json")).unwrap())
}

/// Gives the data as it lay in a browser, imported, and exported and imported once more.
fn every_way() -> [Browser; 3] {
    let stored = holding(&data("storage"));
    [holding(&data("storage")), importing(EXPORT), importing(&stored.export_with_secrets())]
}

fn sorted(mut records: Vec<String>) -> Vec<String> {
    records.sort();
    records
}

fn recorded_games() -> Vec<String> {
    let storage = data("storage");
    sorted(storage.entries().filter(|(key, _)| key.starts_with("record:")).map(|(_, record)| record.text()).collect())
}

/// Gives the page any skin of the site that it has asked for.
fn serve_skins(tab: &mut Tab) {
    use base64::Engine;
    if let Some(path) = tab.fetched().pop() {
        let base64 = base64::engine::general_purpose::STANDARD.encode(std::fs::read(format!("assets/{path}")).unwrap());
        tab.send(Input::File(SiteFile { path, base64, failure: None }));
    }
}

#[test]
fn every_game_in_progress_opens_at_its_link_as_it_stood() {
    let saves = data("saves");
    assert_eq!(saves.len(), 11);
    for browser in every_way() {
        for save in saves.members() {
            let mut tab = browser.open(save["link"].as_str().unwrap());
            serve_skins(&mut tab);
            // A file opens as it is, and offers the reader's edits.
            tab.command(game_api::Command::ShowEdits);
            let state = tab.state();
            assert!(save["state"].entries().all(|(field, value)| state[field] == *value), "{save} became {state}");
            assert_eq!(tab.notices(), [""; 0]);
        }
    }
}

#[test]
fn every_game_is_listed_once_and_opens_from_the_list() {
    for browser in every_way() {
        browser.open("");
        assert_eq!((browser.records().len(), sorted(browser.records())), (GAMES, recorded_games()));
        for entry in browser.library().entries() {
            let (mut tab, record) = (browser.open(""), browser.library().game(&entry.id).unwrap().record);
            let action =
                if entry.address.contains("online") { LibraryCommand::Watch } else { LibraryCommand::Continue };
            tab.command(action.sent(&entry.id));
            serve_skins(&mut tab);
            if action == LibraryCommand::Watch {
                tab.fill("replay:seek", "99999");
            }
            assert_eq!(tab.record(), record);
        }
        assert_eq!(sorted(browser.records()), recorded_games());
    }
}

#[test]
fn every_other_key_keeps_its_value_and_no_game_stays_in_local_storage() {
    for browser in every_way() {
        browser.open("");
        let stored = browser.stored();
        let is_of_a_game = |key: &str| ["game:", "record:", "latest:"].iter().any(|kind| key.starts_with(kind));
        for (key, value) in data("storage").entries().filter(|(key, _)| *key != "version" && !key.starts_with("game:"))
        {
            assert_eq!(stored.get(key).map(String::as_str), value.as_str(), "{key}");
        }
        assert_eq!(Vec::from_iter(browser.local().into_keys().filter(|key| is_of_a_game(key))), [""; 0]);
    }
}

#[test]
fn the_streak_the_results_a_draft_and_a_comment_are_as_they_were() {
    for browser in every_way() {
        let mut tab = browser.open("");
        assert_eq!(english(&tab.screen()["body"][0]["badge"]), "Streak: 3 days");
        assert!(english(&tab.control("Continue")["about"]).starts_with("Gomoku · Online"));
        tab.show(DialogKind::Progress);
        tab.fill("History of", "?game=runner&mode=endless");
        assert_eq!(tab.controls()[1]["widget"]["value"]["heights"].len(), 5);
        let draft = browser.open("?game=blocks&mode=practice&queue=tio").status();
        assert!(draft.contains(" of 2"), "{draft}");
        let mut review = browser.open("?game=gomoku&mode=review&engine=0&moves=h8i9j8");
        (0..2).for_each(|_| review.click("back"));
        assert_eq!(review.state()["detail"]["comment"], "Too far, 太远");
    }
}

#[test]
fn every_online_game_opens_at_its_link_as_it_stood() {
    for browser in every_way() {
        for game in data("online-games").members() {
            let link = game["host"].as_str().unwrap();
            let mut tab = browser.open(link);
            if let Some((secret, id)) = link.split_once("join=").and_then(|(_, invitation)| invitation.split_once('.'))
            {
                let seat = &browser.stored()[&format!("{}:seat:{id}:{id}", game["state"]["game"].text())];
                let key = seat.split(' ').next().unwrap().into();
                let config =
                    OnlineReply::Config { text: Some(r#"{"broker":"ws://broker.test"}"#.into()), can_encrypt: true };
                for reply in [config, OnlineReply::Identity { secret: secret.into(), id: id.into(), key }] {
                    tab.send(Input::Online(reply));
                }
            }
            tab.wait(2000.0);
            let state = tab.state();
            assert!(["digest", "score", "tick"].iter().all(|field| state[*field] == game["state"][*field]), "{state}");
        }
        browser.open("").import(EXPORT);
        assert_eq!(browser.records().len(), GAMES);
    }
}

#[test]
fn an_export_holds_signing_keys_and_invitations_only_when_asked() {
    let source = holding(&data("storage"));
    let mut secrets = Vec::new();
    for game in data("online-games").members() {
        let Some((_, invitation)) = game["host"].as_str().unwrap().split_once("join=") else { continue };
        let (secret, id) = invitation.split_once('.').unwrap();
        let seat = data("storage")[format!("{}:seat:{id}:{id}", game["state"]["game"].text())].text();
        source.store(&format!("aside:00000000:gomoku:seat:{id}:{id}"), &seat);
        secrets.extend([secret.to_owned(), seat.split(' ').next().unwrap().into()]);
        // A review keeps the way back to its online game.
        let mut review = source.open(&format!("?game=gomoku&mode=review&moves=a1#online=join%3D{invitation}"));
        review.press("Enter");
    }
    let (plain, whole) = (source.export(), source.export_with_secrets());
    assert!(secrets.len() == 6 && secrets.iter().all(|secret| whole.contains(secret) && !plain.contains(secret)));

    let browser = importing(&plain);
    assert_eq!(sorted(browser.records()), sorted(source.records()));
    let opened = |address: &str| {
        let id = browser.library().entries().into_iter().find(|entry| entry.address == address).unwrap().id;
        let mut tab = browser.open("");
        tab.command(LibraryCommand::Continue.sent(&id));
        tab.link().split_once('#').unwrap().1.split('=').next().unwrap().to_owned()
    };
    assert_eq!([opened("?game=blocks&mode=online"), opened("?game=gomoku&mode=online&size=13")], ["r", "game"]);
    browser.open("").import(&whole);
    assert_eq!(
        (opened("?game=blocks&mode=online").as_str(), browser.records().len()),
        ("join", source.records().len())
    );
}

#[test]
fn a_migration_that_is_interrupted_at_any_point_loses_nothing_and_copies_nothing() {
    let whole = holding(&data("storage"));
    whole.open("");
    for answers in 0..5 {
        for is_unheard_request_done in [false, true] {
            let browser = holding(&data("storage"));
            browser.archive.is_slow.set(true);
            let mut tab = browser.open("");
            (0..answers).for_each(|_| _ = tab.answer_archive());
            if let Some(request) = tab.archive_requests.front().filter(|_| is_unheard_request_done) {
                browser.archive.answer(request);
            }
            assert!(recorded_games().iter().all(|record| browser.stored().values().any(|value| value == record)));
            browser.archive.is_slow.set(false);
            browser.open("");
            assert_eq!(browser.stored(), whole.stored(), "{answers}");
        }
    }
}

#[test]
fn where_the_archive_is_blocked_the_old_keys_stay_and_their_games_open() {
    let browser = holding(&data("storage"));
    browser.archive.is_blocked.set(true);
    let save = &data("saves")[3];
    assert_eq!(browser.open(save["link"].as_str().unwrap()).record(), save["state"]["record"].text());
    let local = browser.local();
    assert!(data("storage").entries().all(|(key, value)| key == "version" || *value == local[key].as_str()));
}

/// Gives what a page of version 2 writes for a game of Tally after these moves.
fn write_as_version_2(browser: &Browser, moves: &[&str]) -> String {
    let mut tab = crate::player::open("?game=tally&mode=local");
    moves.iter().for_each(|key| _ = tab.press(key));
    let entry = "version=2&address=%3Fgame%3Dtally%26mode%3Dlocal&fragment=&saved=1&finished=0&result=&length=50";
    for (key, value) in [("record:0", &*tab.record()), ("game:0", entry), ("latest:?game=tally&mode=local", "0")] {
        browser.storage.clone().set(key, value);
    }
    tab.record()
}

#[test]
fn a_page_of_version_2_that_is_still_open_loses_no_move() {
    let browser = browser();
    write_as_version_2(&browser, &["Digit1"]);
    // It moves again while its game is being copied.
    browser.archive.is_slow.set(true);
    let mut tab = browser.open("?game=tally&mode=local");
    let second = write_as_version_2(&browser, &["Digit1", "Digit1"]);
    browser.archive.is_slow.set(false);
    while tab.answer_archive() {}
    tab.reload();
    assert_eq!((tab.record(), browser.records()), (second.clone(), vec![second]));

    // Both pages then play on from there.
    tab.press("Digit2");
    let (ours, theirs) = (tab.record(), write_as_version_2(&browser, &["Digit1"; 3]));
    tab.reload();
    assert_eq!(browser.records(), [ours, theirs]);
}
