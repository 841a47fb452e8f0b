//! The library at any size, and in storage that is full or blocked. It deletes nothing by itself.

use crate::json::Json;
use crate::player::browser;
use crate::tab::{Browser, Tab, english};
use game_api::DialogKind;
use shell::boundary::{Forgetting, PageCommand};

fn is_warned(tab: &Tab) -> bool {
    english(&tab.ui()["note"]).starts_with("Not being saved")
}

fn remedy(tab: &mut Tab, label: &str) {
    let remedy = tab.ui()["remedies"].members().find(|remedy| english(&remedy["label"]) == label).cloned();
    tab.operate(&remedy.expect(label), "");
}

fn play(tab: &mut Tab, inputs: &str) {
    inputs.split(' ').for_each(|input| _ = tab.message(PageCommand::Input { input: input.into() }));
}

#[test]
fn restarts_and_studies_cost_a_large_library_no_game() {
    let browser = browser();
    browser.stock_games(2000);
    let before = browser.archive.rows.borrow().clone();
    let mut tab = browser.open("?game=blocks&mode=sprint");
    for _ in 0..3 {
        play(&mut tab, "drop drop drop");
        tab.press("KeyR");
    }
    for number in 0..15 {
        let comment = format!("{number}{}", "x".repeat(71_000));
        browser.open(&format!("?game=gomoku&mode=review#sgf=(;C[{comment}];B[hh];W[ig])")).press("Home");
    }
    let after = browser.archive.rows.borrow();
    assert!(before.iter().all(|(key, value)| after.get(key) == Some(value)));
    assert_eq!(browser.records().len(), 2003);
    assert!(browser.used() < 600_000, "localStorage holds {}", browser.used());
}

#[test]
fn the_menu_and_a_game_read_as_little_of_a_large_library_as_of_a_small_one() {
    let reads = |games| {
        let browser = browser();
        browser.stock_games(games);
        browser.leave_paused("?game=tally", 1);
        let start = browser.archive.reads.get();
        assert!(browser.open("").find("Continue").is_some());
        assert_eq!(browser.open("?game=tally").phase(), "paused");
        (browser.archive.reads.get() - start, browser.local().len())
    };
    assert_eq!(reads(2000), reads(50));
}

#[test]
fn a_game_is_added_from_its_third_piece_stone_or_obstacle() {
    for (link, two, third) in [
        ("?game=blocks&mode=sprint", "drop drop", "drop"),
        ("?game=blocks&mode=practice", "drop left drop", "drop"),
        ("?game=gomoku&mode=local", "h8 i9", "j8"),
        ("?game=gomoku&mode=review", "h8 i9", "j8"),
    ] {
        let browser = browser();
        let mut tab = browser.open(link);
        play(&mut tab, two);
        let begun = tab.message(PageCommand::Pause)["record"].text();
        tab.reload();
        assert_eq!((tab.record(), browser.records().len()), (begun, 0), "{link}");
        assert!(browser.open("").find("Continue").is_none());
        play(&mut tab, third);
        tab.message(PageCommand::Pause);
        assert_eq!(browser.records(), [tab.record()], "{link}");
    }
    let mut tab = browser().open("?game=runner&seed=7");
    let (mut passed, mut nearest) = (0, i64::MAX);
    tab.press("Space");
    while passed < 3 {
        let state = tab.state();
        assert!(state["phase"] == "playing" && tab.browser.records().is_empty(), "{passed} {state}");
        let gap = |obstacle: &serde_json::Value| obstacle["x"].as_i64().unwrap() + obstacle["w"].as_i64().unwrap();
        let tail = state["detail"]["player"]["x"].as_i64().unwrap();
        let ahead = state["detail"]["obstacles"].members().map(|obstacle| gap(obstacle) - tail).find(|gap| *gap > 0);
        passed += i32::from(ahead.unwrap_or(i64::MAX) > nearest);
        nearest = ahead.unwrap_or(i64::MAX);
        tab.key("Space", nearest < 160);
        tab.wait(17.0);
    }
    tab.wait(50.0);
    tab.message(PageCommand::Pause);
    assert_eq!(tab.browser.records(), [tab.record()]);
}

#[test]
fn a_restart_before_that_leaves_nothing_and_promises_nothing() {
    let mut tab = browser().open("?game=gomoku&mode=local");
    play(&mut tab, "h8");
    tab.command(game_api::Command::Restart);
    tab.reload();
    assert_eq!((tab.number("score"), tab.browser.records().len(), tab.notices().len()), (0, 0, 0));
}

#[test]
fn a_study_is_added_once_it_holds_work_of_the_readers() {
    let browser = browser();
    let mut tab = browser.open("?game=gomoku&mode=review&engine=0#sgf=(;B[hh](;W[ig];B[jh])(;W[hg]))");
    for (to, followed) in [("0", "h8"), ("1", "h9"), ("1", "i9"), ("2", "j8")] {
        tab.message(PageCommand::Seek { to: to.into() });
        play(&mut tab, followed);
    }
    assert_eq!(browser.records().len(), 0);
    play(&mut tab, "a1");
    assert_eq!(browser.records(), [tab.record()]);
}

#[test]
fn a_game_of_the_library_stays_in_it_when_it_is_taken_back_to_its_start() {
    let mut tab = browser().open("?game=blocks&mode=practice");
    play(&mut tab, "drop drop drop");
    tab.reload();
    play(&mut tab, "undo undo undo");
    assert_eq!(tab.browser.records(), [tab.record()]);
}

#[test]
fn where_storage_is_full_play_goes_on_nothing_is_removed_and_the_game_can_be_exported() {
    let browser = browser();
    browser.stock_games(100);
    browser.open("");
    let before = browser.stored();
    browser.fill_up();
    let mut tab = browser.open("?game=tally");
    let finished = tab.finish(2);
    assert!(finished["score"] == 2 && is_warned(&tab));
    assert!(before.iter().all(|(key, value)| key == "unfinished" || browser.stored().get(key) == Some(value)));

    remedy(&mut tab, "Export all");
    let elsewhere = crate::player::browser();
    elsewhere.open("").import(&tab.downloaded());
    assert_eq!((elsewhere.records().len(), &elsewhere.records()[0]), (101, &finished["record"].text()));
}

#[test]
fn with_no_storage_at_all_every_game_of_the_page_is_listed_and_exported() {
    let browser = browser();
    browser.quota.set(0);
    browser.archive.is_blocked.set(true);
    let mut tab = browser.open("?game=tally");
    let played = [3, 2, 1].map(|count| tab.finish(count)["record"].text());
    remedy(&mut tab, "Export all");
    assert!(played.iter().all(|record| tab.downloaded().contains(record)));
    remedy(&mut tab, "My games");
    assert_eq!(tab.controls().iter().filter(|control| control["name"] == "library:delete").count(), 3);
}

#[test]
fn deleting_games_makes_room_for_the_one_that_found_none() {
    let browser = browser();
    browser.stock_games(10);
    browser.archive.quota.set(Some(browser.archive.used()));
    let mut tab = browser.open("?game=tally");
    let finished = tab.finish(2)["record"].text();
    remedy(&mut tab, "My games");
    while is_warned(&tab) {
        let oldest = tab.controls().into_iter().rfind(|control| control["name"] == "library:delete").cloned();
        tab.operate(&oldest.unwrap(), "");
    }
    assert!(browser.records().len() > 5 && browser.records()[0] == finished);
    assert!(browser.storage_keys("unfiled:").is_empty());
}

#[test]
fn a_game_survives_wherever_either_kind_of_storage_has_room() {
    let fill_local = |browser: &Browser| browser.quota.set(browser.used());
    let fill_archive = |browser: &Browser| browser.archive.quota.set(Some(0));
    let block_archive = |browser: &Browser| browser.archive.is_blocked.set(true);
    for (index, hinder) in [fill_local, fill_archive, block_archive].into_iter().enumerate() {
        let browser = browser();
        browser.open("");
        hinder(&browser);
        browser.leave_paused("?game=tally", 1);
        let left = browser.leave_paused("?game=tally", 2);
        assert_eq!((browser.open("?game=tally").state(), &left["score"]), (left.clone(), &3.into()), "{index}");
        browser.make_room();
        browser.archive.is_blocked.set(false);
        assert!(!is_warned(&browser.open("")));
        assert_eq!(browser.records(), [left["record"].text()], "{index}");
        assert!(browser.storage_keys("unfiled:").is_empty());
    }
}

#[test]
fn with_any_amount_of_room_a_game_is_whole_or_the_player_was_told() {
    let mut outcomes = std::collections::BTreeSet::new();
    for room in (0..700).step_by(3) {
        let browser = browser();
        let first = browser.leave_paused("?game=tally", 1)["record"].text();
        browser.quota.set(browser.used() + room / 2);
        browser.archive.quota.set(Some(browser.archive.used() + room / 20));
        let mut tab = browser.open("?game=tally");
        tab.count(2);
        let (left, was_told) = (tab.message(PageCommand::Pause)["record"].text(), is_warned(&tab));
        browser.make_room();
        tab.relaunch(true, None);
        let is_whole = tab.record() == left;
        assert!((was_told || is_whole) && shell::library::continues(&tab.record(), &first), "{room}");
        assert_eq!((tab.notices().len(), browser.records()), (0, vec![tab.record()]), "{room}");
        outcomes.insert((was_told, is_whole));
    }
    assert_eq!(Vec::from_iter(outcomes), [(false, true), (true, false), (true, true)]);
}

#[test]
fn a_small_write_that_fits_does_not_end_the_warning() {
    let mut tab = browser().open("?game=tally");
    tab.browser.fill_up();
    tab.finish(2);
    tab.browser.quota.set(tab.browser.used() + 20);
    tab.click("preference:sound");
    assert!(tab.browser.stored()["preference:sound"] == "0" && is_warned(&tab));
}

#[test]
fn a_page_that_closes_before_the_archive_has_committed_loses_no_move_and_no_result() {
    let browser = browser();
    let mut tab = browser.open("?game=tally&seed=daily");
    browser.archive.is_slow.set(true);
    let finished = tab.finish(3);
    assert!(browser.records().is_empty());
    browser.archive.is_slow.set(false);
    tab.reload();
    assert_eq!((tab.state(), browser.records().len()), (finished, 1));
    assert_eq!(english(&browser.open("").screen()["body"][0]["badge"]), "Streak: 1 day");
}

#[test]
fn input_that_comes_while_the_library_is_read_is_kept_in_order() {
    let browser = browser();
    browser.open("?game=tally&mode=local").press("Digit2");
    browser.archive.is_slow.set(true);
    let mut tab = browser.open("?game=tally&mode=local");
    tab.press("Digit1");
    assert!(tab.ui().is_null());
    browser.archive.is_slow.set(false);
    while tab.answer_archive() {}
    assert_eq!((tab.number("score"), browser.records()), (3, vec![tab.record()]));
}

#[test]
fn an_archive_that_cannot_be_read_is_not_passed_off_as_empty() {
    let browser = browser();
    browser.leave_paused("?game=tally", 1);
    browser.archive.is_blocked.set(true);
    let mut tab = browser.open("");
    tab.show(DialogKind::Data);
    tab.click("Export all");
    tab.show(DialogKind::Games);
    for words in [tab.notice(), english(&tab.controls()[0]["label"])] {
        assert!(words.contains("could not be read"), "{words}");
    }
}

#[test]
fn a_browser_that_forgets_says_so_once_when_there_is_a_game_to_lose() {
    for (forgetting, words) in [(Forgetting::OnQuitting, "when it quits"), (Forgetting::AfterAWeek, "seven days")] {
        let mut browser = browser();
        browser.forgets = Some(forgetting);
        let mut tab = browser.open("?game=tally");
        tab.count(2);
        assert_eq!(tab.notices().len(), 0);
        tab.finish(1);
        tab.reload();
        tab.message(PageCommand::Restart);
        tab.finish(1);
        assert!(tab.notices().len() == 1 && tab.notice().contains(words), "{:?}", tab.notices());
    }
}
