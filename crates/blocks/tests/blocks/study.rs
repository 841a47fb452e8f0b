//! A fumen in practice: its pages, and play from each of them.

use crate::GAMES;
use crate::json::Json;
use crate::tab::{Browser, Tab};
use blocks::fumen::{self, Fumen, MAX_PAGES, Page};
use game_api::Game;

/// These are an I, an O and a T, under the quiz `#Q=[](I)OT`.
const QUIZ: &str = "v115@vhCRQYWAFLDmClcJSAVDEHBEooRBJoAVBvOBAATtB1?uB";

fn open(fragment: &str) -> Tab {
    Browser::default().open(&format!("?game=blocks&mode=practice#{fragment}"))
}

fn floor(tab: &mut Tab) -> String {
    tab.state()["detail"]["board"][19].text()
}

#[test]
fn play_starts_from_the_page_at_with_the_pieces_that_its_quiz_has_left() {
    for (at, row, kind) in [("1", "..........", "I"), ("2", "...IIII...", "O"), ("end", "...IIII.OO", "T")] {
        let mut tab = open(&format!("fumen={QUIZ}&at={at}"));
        assert_eq!((floor(&mut tab).as_str(), tab.state()["detail"]["piece"]["kind"].as_str()), (row, Some(kind)));
    }
}

#[test]
fn turning_a_page_drops_what_was_played_and_is_part_of_the_record() {
    let mut tab = open(&format!("fumen={QUIZ}"));
    for key in ["ArrowLeft", "Space", "PageDown"] {
        tab.press(key);
    }
    assert_eq!((floor(&mut tab).as_str(), tab.status().as_str()), ("...IIII...", "Page 2 of 3"));
    tab.click("forward");
    assert_eq!(tab.control("forward")["disabled"], true);
    tab.click("back");
    tab.press("Space");
    let state = tab.state();
    let (_, again) = Game::open_record(GAMES, state["record"].as_str().unwrap()).unwrap();
    assert_eq!(again.detail(), state["detail"]);
    tab.reload();
    assert_eq!((tab.state()["detail"].clone(), tab.status().as_str()), (state["detail"].clone(), "Page 2 of 3"));
}

#[test]
fn a_link_to_another_viewer_opens_as_a_parameter_or_pasted() {
    let mut given = open("fumen=https%3A%2F%2Ffumen.example%2F%3Fv115%40bhA8SeAgH%23english.js");
    let mut pasted = open("");
    pasted.import("Look at https://fumen.example/?v115@bhA8SeAgH please");
    assert_eq!([floor(&mut given), floor(&mut pasted)], ["x.........", "x........."]);
}

#[test]
fn a_bad_fumen_shows_the_page_at_fault() {
    let mut tab = open("fumen=v115@vhCAgHAgHAg");
    assert_eq!((tab.phase().as_str(), tab.status().as_str()), ("error", "Page 3 of the fumen: the code is cut short."));
}

#[test]
fn the_last_of_the_most_pages_opens() {
    let mut study = Fumen::default();
    (1..=MAX_PAGES).for_each(|number| study.add(Page::default(), number.to_string()).unwrap());
    let mut tab = open(&format!("at=end&fumen={}", fumen::write(&study).unwrap()));
    tab.click("back");
    assert_eq!(tab.state()["detail"]["comment"], "9999");
}

#[test]
fn turning_pages_leaves_only_the_page_in_the_log_and_starts_no_new_game() {
    let mut tab = open(&format!("fumen={QUIZ}"));
    ["forward", "back", "forward", "back", "forward"].into_iter().for_each(|button| tab.click(button));
    let record = arcade_core::Record::decode(tab.state()["record"].as_str().unwrap()).unwrap();
    let starts = tab.events().into_iter().filter(|event| *event == shell::boundary::EventKind::Start);
    assert_eq!((record.log.actions(), starts.count()), (1, 1));
    tab.click("back");
    tab.reload();
    assert_eq!(tab.status(), "Page 1 of 3");
    ["edit", "page", "2. O"].into_iter().for_each(|button| tab.click(button));
    assert!(tab.status() == "Page 2 of 3" && tab.ui()["sheet"].is_null());
}
