//! Two releases of Tally. Under version 1 of its rules a tap counts two, and under version 2 it counts one.

use crate::json::Json;
use crate::player::{ARCADE, browser, open};
use crate::tab::{Browser, english};
use crate::tally;
use arcade_core::{Record, Spec};
use game_api::Game;
use shell::Arcade;
use shell::boundary::PageCommand;

const OLD_SPEC: Spec = Spec { rules: tally::SPEC.rules.split_at(1).0, ..tally::SPEC };
static OLD_GAME: Game = Game {
    spec: OLD_SPEC,
    offer: game_api::Offer::PLAIN,
    paint: tally::GAME.paint,
    view: tally::GAME.view,
    computer: None,
};
static OLD_RELEASE: Arcade = Arcade { games: &[&OLD_GAME], extras: &[] };

/// Gives the same browser, once the site serves another release.
fn serving(arcade: Arcade, browser: &Browser) -> Browser {
    let mut browser = browser.clone();
    browser.arcade = arcade;
    browser
}

fn version(record: &str) -> u32 {
    Record::decode(record).unwrap().rules_version
}

#[test]
fn an_old_record_keeps_its_result_and_is_raced_under_its_own_rules() {
    let played = Browser::with(OLD_RELEASE).open("?game=tally").finish(3);
    let mut tab = open(&format!("#r={}", played["record"].text()));
    assert_eq!((tab.number("score"), &tab.state()["digest"]), (6, &played["digest"]));
    tab.click("record:challenge");
    assert_eq!(tab.finish(4)["score"], 8);
    assert_eq!(version(&tab.record()), 1);
}

#[test]
fn an_old_save_goes_on_under_its_own_rules_and_the_next_game_takes_the_new() {
    let old = Browser::with(OLD_RELEASE);
    old.leave_paused("?game=tally", 2);
    let mut tab = serving(ARCADE, &old).open("?game=tally");
    assert_eq!(tab.finish(1)["score"], 6);
    tab.message(PageCommand::Restart);
    assert_eq!(tab.finish(1)["score"], 1);
    assert_eq!(english(&tab.card()["remark"]), "A new best!", "each version has a best of its own");
    assert_eq!(old.records().iter().map(|record| version(record)).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn an_old_release_refuses_a_game_under_newer_rules_and_leaves_it_as_it_is() {
    let browser = browser();
    let left = browser.leave_paused("?game=tally", 2);
    let (old, stored) = (serving(OLD_RELEASE, &browser), browser.stored());
    assert!(old.open(&format!("#r={}", left["record"].text())).status().contains("newer version"));
    assert!(old.open("?game=tally").notice().contains("newer version"));
    assert_eq!(browser.stored(), stored);
    old.open("?game=tally").finish(1);
    assert!(browser.records().contains(&left["record"].text()));
}
