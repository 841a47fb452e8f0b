//! No game is lost to another tab, a restart, the history, midnight or a change of the rules.

use crate::json::Json;
use crate::player::{ARCADE, browser, open};
use crate::tab::{Browser, DAY_MS, Tab, english};
use game_api::DialogKind;
use shell::Arcade;
use shell::boundary::{Effect, Input, PageCommand};

const DUEL: &str = "?game=tally&mode=local&target=99";

fn add_ones(tab: &mut Tab, count: u32) -> String {
    for _ in 0..count {
        tab.wait(100.0);
        tab.press("Digit1");
    }
    tab.record()
}

/// Does what the last `Effect::HandOver` or `Effect::Relaunch` asked for.
fn start_next_wasm(tab: &mut Tab) {
    let carried = |effect: &Effect| match effect {
        Effect::HandOver(shell::boundary::HandOver { carried, .. }) | Effect::Relaunch(carried) => {
            Some(carried.clone())
        }
        _ => None,
    };
    tab.relaunch(false, tab.all(carried).pop().expect("a request for another wasm"));
}

#[test]
fn a_stale_tab_that_plays_on_makes_a_game_of_its_own() {
    for shared_moves in [0, 2] {
        let browser = browser();
        let mut first = browser.open(DUEL);
        add_ones(&mut first, shared_moves);
        let mut stale = browser.open(DUEL);
        let five = add_ones(&mut first, 5);
        let one = add_ones(&mut stale, 1);
        assert_eq!(browser.records(), [one.clone(), five]);
        let six = add_ones(&mut first, 1);
        assert_eq!(browser.records(), [six.clone(), one]);
        assert_eq!(browser.open(DUEL).record(), six);
    }
}

#[test]
fn a_finished_game_is_still_there_after_a_reload_and_after_back() {
    let mut tab = open("");
    tab.click("tally.name");
    let finished = tab.finish(3);
    tab.reload();
    assert_eq!(tab.state(), finished);
    tab.click("watch");
    tab.back();
    assert_eq!(tab.state(), finished);
    tab.click("share");
    tab.back();
    tab.forward();
    assert_eq!(tab.state(), finished);
    assert_eq!(tab.browser.records(), [finished["record"].text()]);
}

#[test]
fn a_reload_of_a_new_games_start_card_does_not_bring_the_last_game_back() {
    let browser = browser();
    browser.open("?game=tally").finish(1);
    let mut tab = browser.open("?game=tally");
    tab.reload();
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn restart_keeps_the_game_that_it_leaves() {
    let mut tab = open("?game=tally");
    tab.count(3);
    let left = tab.message(PageCommand::Pause)["record"].text();
    tab.click("Restart");
    assert_eq!(tab.notice(), "The game that you left is kept in My games.");
    tab.count(1);
    tab.press("KeyR");
    assert_eq!((tab.browser.records().len(), tab.browser.records().pop()), (2, Some(left)));
}

#[test]
fn playing_on_a_game_that_stands_as_a_best_leaves_that_best_to_watch() {
    let mut tab = open("?game=tally");
    tab.count(3);
    let best = tab.message(PageCommand::Pause)["record"].text();
    tab.click("Restart");
    tab.show(DialogKind::Games);
    tab.click("Continue");
    tab.count(1);
    tab.show(DialogKind::More);
    tab.click("record:best");
    assert!(tab.link().ends_with(&best));
}

#[test]
fn a_change_of_the_rules_keeps_the_game_and_says_so() {
    let mut tab = open("?game=tally&seed=5");
    tab.count(2);
    tab.show(DialogKind::Settings);
    let left = tab.state();
    tab.set("setting:seconds", "20");
    assert_eq!([tab.phase(), tab.notice()], ["ready", "The game that you left is kept in My games."]);
    tab.set("setting:seconds", "10");
    assert_eq!(tab.state(), left);
}

#[test]
fn no_setting_drops_a_challenge() {
    let link = format!("?game=tally#challenge={}", open("?game=tally").finish(3)["record"].text());
    let mut tab = open(&link);
    tab.show(DialogKind::Advanced);
    assert!(tab.find("setting:seconds").is_none());
    tab.set("setting:ink", "red");
    tab.finish(4);
    assert_eq!((tab.link(), english(&tab.card()["remark"]).as_str()), (link.as_str(), "You beat the challenge of 3!"));
}

#[test]
fn a_daily_game_paused_over_midnight_goes_on_and_shows_its_date() {
    let mut tab = open("?game=tally&seed=daily");
    tab.count(2);
    let left = tab.message(PageCommand::Pause);
    tab.browser.pass(DAY_MS);
    tab.send(Input::Visible(true));
    assert_eq!(tab.state(), left);
    tab.reload();
    assert_eq!(tab.state(), left);
    assert!(tab.subtitle().ends_with("2026-12-25"));
    tab.finish(1);
    assert!(tab.card()["table"].text().contains("2026-12-25"));
    tab.click("Play again");
    assert_eq!(tab.number("seed"), 20261226);
}

#[test]
fn a_past_daily_game_is_continued_from_the_menu_and_stays_a_daily_one() {
    let browser = browser();
    let left = browser.leave_paused("?game=tally&seed=daily", 2);
    browser.pass(3.0 * DAY_MS);
    let mut tab = browser.open("");
    tab.click("Continue");
    assert_eq!(tab.state(), left);
    tab.count(1);
    tab.reload();
    assert_eq!(tab.number("score"), 3);
    tab.click("menu");
    assert!(english(&tab.control("Continue")["about"]).ends_with("Daily · tally.mode.dash · 2026-12-25"));
}

#[test]
fn the_next_days_daily_game_says_where_the_last_one_went() {
    let browser = browser();
    browser.leave_paused("?game=tally&seed=daily", 2);
    browser.pass(DAY_MS);
    let mut tab = browser.open("?game=tally&seed=daily");
    assert_eq!(tab.notice(), "The game that you left is kept in My games.");
    tab.reload();
    assert_eq!((tab.number("seed"), browser.records().len()), (20261226, 1));
}

#[test]
fn a_start_card_left_open_over_midnight_deals_the_new_days_course() {
    let mut tab = open("?game=tally&seed=daily");
    assert!(english(&tab.card()["title"]).ends_with("2026-12-25"));
    tab.browser.pass(DAY_MS);
    tab.send(Input::Visible(true));
    assert!(english(&tab.card()["title"]).ends_with("2026-12-26"));
    tab.browser.pass(DAY_MS);
    tab.press("Space");
    assert_eq!((tab.phase().as_str(), tab.number("seed")), ("playing", 20261227));
}

#[test]
fn a_move_after_midnight_is_made_on_the_position_that_is_shown() {
    let mut tab = open("?game=blocks&mode=practice&seed=daily");
    tab.browser.pass(DAY_MS);
    tab.press("Space");
    assert_eq!((tab.phase().as_str(), tab.number("seed")), ("playing", 20261225));
}

#[test]
fn a_game_from_another_tabs_link_is_shown_and_the_one_here_is_kept() {
    let (moved, browser) = (browser().leave_paused("?game=tally", 3), browser());
    let ours = browser.leave_paused("?game=tally", 1)["record"].text();
    assert_eq!(browser.open(&format!("?game=tally#resume={}", moved["record"].text())).state(), moved);
    assert!(browser.records().contains(&ours) && browser.records().len() == 2);
}

#[test]
fn a_link_to_resume_needs_nothing_but_its_record() {
    for link in
        ["?game=tally&seconds=7", "?game=blocks&mode=dig&garbage=5&delay=7", "?game=gomoku&mode=review#sgf=(;B[hh])"]
    {
        let mut tab = open(link);
        tab.message(PageCommand::Start);
        ["ArrowLeft", "Space"].iter().for_each(|key| _ = tab.press(key));
        let left = tab.message(PageCommand::Pause);
        let mut moved = open(&format!("#resume={}", left["record"].text()));
        assert_eq!(moved.state(), left);
        moved.reload();
        assert_eq!(moved.state(), left);
    }
    assert!(open("#resume=ASUGYmxvY2tzAQEE").status().contains("cut short"));
}

#[test]
fn after_a_take_over_the_next_game_is_a_new_one() {
    let sent = open("?game=tally&seed=5").finish(3);
    let mut tab = open(&format!("#r={}", sent["record"].text()));
    tab.fill("replay:seek", "60");
    tab.click("Take over");
    assert_eq!((tab.phase().as_str(), tab.number("seed")), ("playing", 5));
    tab.reload();
    assert_eq!(tab.finish(1)["seed"], 5);
    let seeds = [(); 2].map(|()| {
        tab.click("Play again");
        tab.finish(1)["seed"].text()
    });
    assert!(seeds[0] != "5" && seeds[0] != seeds[1]);
}

#[test]
fn a_tab_that_has_not_heard_of_anothers_move_does_not_remove_it() {
    let browser = browser();
    let mut first = browser.open(DUEL);
    add_ones(&mut first, 1);
    let mut second = browser.open(DUEL);
    browser.archive.is_slow.set(true);
    for (tab, key) in [(&mut first, "Digit1"), (&mut second, "Digit2")] {
        tab.wait(100.0);
        tab.press(key);
    }
    browser.archive.is_slow.set(false);
    assert!(first.answer_archive() && second.answer_archive());
    assert_eq!(browser.records(), [second.record(), first.record()]);
}

#[test]
fn a_lost_canvas_brings_back_the_same_game_even_with_no_storage() {
    for quota in [usize::MAX, 0] {
        let browser = browser();
        browser.quota.set(quota);
        browser.archive.is_blocked.set(quota == 0);
        let mut tab = browser.open("?game=tally");
        tab.count(3);
        tab.send(Input::ContextLost);
        let before = tab.state();
        start_next_wasm(&mut tab);
        assert_eq!(tab.state(), before);
        assert_eq!(browser.records().len(), usize::from(quota > 0));
    }
}

#[test]
fn moving_to_a_game_in_another_wasm_loses_neither_game() {
    static RUNNER_ALONE: Arcade = Arcade { games: &[&runner::GAME], extras: &[] };
    let mut browser: Browser = browser();
    let left = browser.leave_paused("?game=tally", 3);
    (browser.arcade, browser.has_home) = (RUNNER_ALONE, false);
    let mut tab = browser.embed("?game=runner");
    tab.message(PageCommand::Start);
    tab.wait(500.0);
    let run = tab.record();
    tab.message(PageCommand::Open { link: "?game=tally".into() });
    assert_eq!(tab.phase(), "playing");
    tab.send(shell::boundary::Input::ArcadeReady);
    (tab.browser.arcade, tab.browser.has_home) = (ARCADE, true);
    start_next_wasm(&mut tab);
    assert_eq!(tab.state(), left);
    assert_eq!(browser.open("?game=runner").record(), run);
}
