//! What version 3 stored and exported, as recorded in `tests/data/v3`. Add to the data; never regenerate it.

use crate::json::Json;
use crate::migration::{holding, importing};
use crate::player::open;
use crate::tab::{Browser, Tab};
use game_api::Command;
use home::LibraryCommand;
use serde_json::Value;
use shell::boundary::PageCommand;

const EXPORT: &str = include_str!("../data/v3/export.json");
const GAMES: usize = 7;

fn data(name: &str) -> Value {
    crate::json::parse(&std::fs::read_to_string(format!("tests/data/v3/{name}.json")).unwrap())
}

fn as_stored() -> Browser {
    let browser = holding(&data("storage"));
    browser.archive.rows.borrow_mut().extend(data("archive").entries().map(|(key, value)| (key.into(), value.text())));
    browser
}

/// Gives the data as it lay in a browser, imported, and exported and imported once more.
fn every_way() -> [Browser; 3] {
    [as_stored(), importing(EXPORT), importing(&as_stored().export())]
}

fn edited_reviews() -> Vec<Value> {
    data("reviews").members().filter(|review| review["read"].is_null()).cloned().collect()
}

fn assert_stands_as(tab: &mut Tab, left: &Value) {
    let state = tab.state();
    for field in ["tick", "score", "digest", "detail"] {
        assert_eq!(state[field], left["state"][field], "{field} of {}", left["link"]);
    }
}

fn sgf(tab: &mut Tab) -> String {
    ["moves", "SGF"].into_iter().for_each(|button| tab.click(button));
    tab.command(Command::Close);
    tab.downloaded()
}

#[test]
fn every_game_and_the_draft_open_at_their_links_as_they_stood() {
    for browser in every_way() {
        for save in data("saves").members() {
            let mut tab = browser.open(&save["link"].text());
            assert_stands_as(&mut tab, save);
            assert_eq!(tab.record(), save["state"]["record"].text());
        }
        let mut draft = browser.open("?game=blocks&mode=practice&queue=tio");
        assert_eq!([draft.status(), draft.screen()["comment"].text()], ["Page 2 of 2", "第二页"]);
        draft.click("back");
        assert_eq!(draft.screen()["comment"], "First page");
        assert_eq!(browser.records().len(), GAMES);
    }
}

#[test]
fn every_review_opens_whole_and_becomes_a_document_in_its_own_place_once_it_is_edited() {
    for browser in every_way() {
        for review in edited_reviews() {
            let mut tab = browser.open(&review["link"].text());
            tab.command(Command::ShowEdits);
            assert_stands_as(&mut tab, &review);
            assert_eq!(sgf(&mut tab), review["sgf"].text());
            tab.message(PageCommand::Seek { to: "0".into() });
            tab.message(PageCommand::Input { input: "b2".into() });
            let edited = sgf(&mut tab);
            tab.reload();
            assert_eq!(sgf(&mut tab), edited);
        }
        browser.open("").import(EXPORT);
        let studies =
            browser.records().into_iter().filter(|text| arcade_core::Record::decode(text).unwrap().study().is_some());
        assert_eq!((studies.count(), browser.records().len()), (edited_reviews().len(), GAMES));
    }
}

#[test]
fn every_game_opens_from_the_list() {
    for browser in every_way() {
        for entry in browser.library().entries() {
            let (mut tab, record) = (browser.open(""), browser.library().record(&entry.id).unwrap().to_owned());
            tab.command(LibraryCommand::Continue.sent(&entry.id));
            let left = [data("saves"), data("reviews")];
            assert_stands_as(
                &mut tab,
                left.iter().flat_map(Json::members).find(|left| left["state"]["record"] == record).unwrap(),
            );
        }
    }
}

#[test]
fn the_record_of_every_review_replays_and_resumes() {
    for review in data("reviews").members() {
        let record = review["state"]["record"].text();
        assert_stands_as(&mut open(&format!("#r={record}")), review);
        let mut resumed = open(&format!("#resume={record}"));
        assert_stands_as(&mut resumed, review);
        assert_eq!(sgf(&mut resumed), review["sgf"].text());
    }
}
