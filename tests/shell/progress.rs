//! The streak, each mode's history, and the ladders.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Browser, DAY_MS, Tab, english};
use game_api::{Command, DialogKind};
use shell::boundary::{Input, PageCommand};

fn streak(browser: &Browser) -> String {
    english(&browser.open("").control("today")["badge"])
}

fn play_daily(browser: &Browser, count: u32) {
    browser.open("?game=tally&seed=daily").finish(count);
}

fn progress(browser: &Browser) -> Tab {
    let mut tab = browser.open("");
    tab.show(DialogKind::Progress);
    tab
}

#[test]
fn a_finished_daily_game_adds_its_day_to_the_streak() {
    let browser = browser();
    browser.leave_paused("?game=tally&seed=daily", 1);
    assert_eq!(streak(&browser), "Start a streak");
    [5, 2].into_iter().for_each(|count| play_daily(&browser, count));
    assert_eq!(streak(&browser), "Streak: 1 day");
    browser.pass(DAY_MS);
    assert_eq!(streak(&browser), "Streak: 1 day");
    play_daily(&browser, 1);
    assert_eq!(streak(&browser), "Streak: 2 days");
    browser.pass(3.0 * DAY_MS);
    assert_eq!(streak(&browser), "Start a streak");
}

/// Gives the streak, how many modes have a history, and how many have a best.
fn credit(browser: &Browser) -> (String, usize, usize) {
    let histories = progress(browser).find("History of").map_or(0, |choice| choice["widget"]["value"]["options"].len());
    (streak(browser), histories, browser.storage_keys("best:").len())
}

fn no_credit() -> (String, usize, usize) {
    ("Start a streak".into(), 0, 0)
}

/// Plays Gomoku against a computer that answers along the left edge.
fn place(tab: &mut Tab, points: &str) {
    for point in points.split(' ') {
        let reply = format!("a{}", tab.number("score") + 1);
        tab.message(PageCommand::Input { input: point.into() });
        tab.send(Input::EngineAnswer(format!("{reply} chance 500 1 1 {reply}")));
        tab.wait(2000.0);
    }
}

#[test]
fn another_days_course_does_not_fill_in_that_day() {
    let browser = browser();
    for date in [20261223, 20261224] {
        browser.open(&format!("?game=tally&seed={date}")).finish(1);
    }
    browser.leave_paused("?game=tally&seed=20261226", 1);
    browser.pass(DAY_MS);
    assert_eq!(browser.open("?game=tally&seed=daily").finish(1)["score"], 2);
    assert_eq!(streak(&browser), "Start a streak");
}

#[test]
fn a_daily_game_counts_for_its_day_if_it_runs_past_midnight_and_not_if_it_waits_for_days() {
    for (days, words) in [(1.0, "Streak: 1 day"), (2.0, "Start a streak")] {
        let browser = browser();
        browser.leave_paused("?game=tally&seed=daily", 1);
        browser.pass(days * DAY_MS);
        let mut tab = browser.open("");
        tab.click("Continue");
        tab.finish(1);
        browser.pass((1.0 - days) * DAY_MS);
        assert_eq!(streak(&browser), words);
    }
}

#[test]
fn todays_game_counts_through_a_friends_challenge() {
    let (sent, browser) = (open("?game=tally&seed=daily").finish(3), browser());
    browser.open(&format!("?game=tally#challenge={}", sent["record"].text())).finish(5);
    assert_eq!(streak(&browser), "Streak: 1 day");
}

#[test]
fn a_friends_run_is_not_credited_by_taking_it_over_or_opening_it() {
    let (sent, browser) = (open("?game=tally&seed=daily").finish(9), browser());
    let mut tab = browser.open(&format!("#r={}", sent["record"].text()));
    tab.fill("replay:seek", "300");
    tab.command(Command::TakeOver);
    assert_eq!(tab.finish(1)["score"], 10);
    assert_eq!(browser.open(&format!("#resume={}", sent["record"].text())).state(), sent);
    assert_eq!((credit(&browser), browser.records().len()), (no_credit(), 2));
}

#[test]
fn a_daily_game_with_no_input_or_given_up_at_once_is_not_credited() {
    let browser = browser();
    browser.open("?game=tally&seed=daily").finish(0);
    let mut tab = browser.open("?game=gomoku&seed=daily");
    place(&mut tab, "h8");
    assert_eq!(tab.message(PageCommand::Input { input: "resign".into() })["phase"], "over");
    assert_eq!(credit(&browser), no_credit());

    tab.command(Command::Restart);
    place(&mut tab, "h8 j8 l8 h10 j10");
    tab.message(PageCommand::Input { input: "resign".into() });
    assert_eq!(streak(&browser), "Streak: 1 day");
}

#[test]
fn the_computers_moves_are_not_the_players_input() {
    let mut tab = open("?game=gomoku&side=white&seed=daily");
    tab.message(PageCommand::Start);
    tab.send(Input::EngineAnswer("h8 chance 500 1 1 h8".into()));
    tab.wait(2000.0);
    let (_, session) = game_api::Game::open_record(tab.browser.arcade.games, &tab.record()).unwrap();
    assert!(session.log().actions() == 1 && !session.is_own_work());
}

#[test]
fn a_win_with_a_hint_or_an_undo_is_marked_and_not_credited_even_after_a_reload() {
    for help in ["Hint", "Undo", ""] {
        let mut tab = open("?game=gomoku&level=1&seed=daily");
        place(&mut tab, "h8 i8");
        if !help.is_empty() {
            tab.click(help);
        }
        tab.reload();
        place(&mut tab, if help == "Undo" { "i8 j8 k8 l8" } else { "j8 k8 l8" });
        let title = english(&tab.card()["title"]);
        assert_eq!(title.ends_with("A new best!"), help.is_empty(), "{title}");
        if help.is_empty() {
            assert_eq!(credit(&tab.browser), ("Streak: 1 day".into(), 1, 1));
        } else {
            assert_eq!(credit(&tab.browser), no_credit(), "{help}");
            assert!(title.contains("With help"), "{title}");
            assert!(open(&format!("#r={}", tab.record())).subtitle().ends_with("With help"));
        }
        assert_eq!(tab.browser.records(), [tab.record()]);
    }
}

#[test]
fn results_and_the_streak_outlast_their_games_and_travel_in_an_export() {
    let browser = browser();
    for count in [3, 2, 1] {
        browser.pass(DAY_MS);
        play_daily(&browser, count);
    }
    let seen = |browser: &Browser| (streak(browser), progress(browser).ui()["sheet"].text());
    let before = seen(&browser);
    let mut tab = browser.open("");
    tab.click("My games");
    (0..3).for_each(|_| tab.click("Delete"));

    let elsewhere = crate::player::browser();
    elsewhere.pass(3.0 * DAY_MS);
    (0..2).for_each(|_| elsewhere.open("").import(&browser.export()));
    assert!(browser.records().is_empty() && before.0 == "Streak: 3 days" && before.1.contains("[100,53,6]"));
    assert_eq!([seen(&browser), seen(&elsewhere)], [before.clone(), before]);
}

#[test]
fn a_mode_has_a_plot_of_its_results_in_the_order_of_play() {
    let browser = browser();
    assert!(progress(&browser).find("History of").is_none());
    [2, 6, 4].into_iter().for_each(|count| _ = browser.open("?game=tally").finish(count));
    let mut runner = browser.open("?game=runner&mode=classic");
    runner.press("Space");
    runner.press("Space");
    runner.wait(9000.0);

    let mut tab = progress(&browser);
    let modes = tab.control("History of")["widget"]["value"]["options"].clone();
    assert_eq!((modes.len(), english(&modes[0][1])), (2, "Runner · Classic".into()));
    tab.fill("History of", modes[1][0].as_str().unwrap());
    let (plot, table) = (tab.controls()[1], tab.controls()[2]);
    assert_eq!(plot["widget"]["value"]["heights"].text(), "[6,100,53]");
    assert_eq!(
        table["widget"]["value"]["rows"].members().map(|row| english(&row[1])).collect::<Vec<_>>(),
        ["6", "4", "4"]
    );
}

#[test]
fn the_ladders_mark_the_next_level_and_the_next_lesson() {
    let next = |browser: &Browser| {
        let tab = progress(browser);
        let marked = tab.controls().into_iter().filter(|control| english(&control["badge"]) == "Next");
        marked.map(|control| control["command"]["open"]["link"].text()).collect::<Vec<_>>()
    };
    let browser = browser();
    let first = next(&browser);
    assert_eq!([&first[0], &first[1]], ["?game=blocks&mode=versus&level=1", "?game=gomoku&mode=computer&level=1"]);
    browser.store("best:?game=gomoku&mode=computer&side=white", "14");
    assert_eq!([&first[2], &first[4]], ["?game=runner&mode=adventure", "?game=runner&mode=levels&level=1"]);
    browser.store("runner:solved", "1 2:0 2");
    browser.store("blocks:solved", first[5].rsplit('=').next().unwrap());
    let later = next(&browser);
    assert!(later[0] == first[0] && later[5] != first[5] && later[5].contains("lesson="));
    assert_eq!(later[4], "?game=runner&mode=levels&level=3");
    assert_eq!(later[1], "?game=gomoku&mode=computer&level=3");
}

#[test]
fn a_win_over_the_computer_leads_to_the_next_level() {
    let mut tab = open("?game=gomoku&level=1");
    for (played, reply) in [("h8", "a1"), ("i8", "a3"), ("j8", "a5"), ("k8", "a7"), ("l8", "")] {
        assert!(tab.find("Next level").is_none());
        tab.message(PageCommand::Input { input: played.into() });
        tab.send(Input::EngineAnswer(format!("{reply} chance 500 1 1 {reply}")));
        tab.wait(2000.0);
    }
    assert_eq!(tab.control("Play again")["primary"], false);
    tab.click("Next level");
    assert_eq!((tab.phase().as_str(), tab.link()), ("ready", "?game=gomoku&mode=computer"));
}
