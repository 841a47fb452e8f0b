//! Which game an address opens, and the bests.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{DAY_MS, Tab, english};
use game_api::DialogKind;
use shell::boundary::PageCommand;

fn remark(tab: &Tab) -> String {
    english(&tab.card()["remark"])
}

#[test]
fn an_unfinished_game_comes_back_paused_and_a_finished_one_does_not() {
    let browser = browser();
    let left = browser.leave_paused("?game=tally", 3);
    let mut tab = browser.open("?GAME=tally&mode=dash&seconds=10&theme=dark");
    assert_eq!(tab.state(), left);
    assert_eq!(tab.finish(1)["score"], 4);
    assert_eq!(browser.open("?game=tally").phase(), "ready");
}

#[test]
fn a_killed_page_loses_at_most_two_seconds_and_leaves_no_button_down() {
    let browser = browser();
    let mut tab = browser.open("?game=tally");
    tab.count(0);
    tab.key("Space", true);
    tab.wait(5000.0);
    let resumed = browser.open("?game=tally").message(PageCommand::Resume);
    assert!(resumed["tick"].as_u32().unwrap() >= 180);
    assert_eq!(resumed["detail"]["held"], false);
}

#[test]
fn saves_are_kept_apart_by_settings_seed_date_and_id() {
    let browser = browser();
    let links = ["", "&seconds=20", "&ink=red", "&seed=1", "&seed=daily", "&id=a", "&id=b"]
        .map(|rest| format!("?game=tally{rest}"));
    let states: Vec<_> = links.iter().zip(1..).map(|(link, count)| browser.leave_paused(link, count)).collect();
    for (link, state) in links.iter().zip(states) {
        assert_eq!(browser.open(link).state(), state);
    }
    browser.pass(DAY_MS);
    assert_eq!(browser.open("?game=tally&seed=daily").phase(), "ready");
}

#[test]
fn an_idle_tab_does_not_overwrite_a_newer_save() {
    let browser = browser();
    browser.leave_paused("?game=tally", 1);
    let mut idle = browser.open("?game=tally");
    let newer = browser.leave_paused("?game=tally", 4);
    idle.wait(9000.0);
    idle.click("menu");
    assert_eq!(browser.open("?game=tally").state(), newer);
    assert_eq!(browser.records(), [newer["record"].text()]);
}

#[test]
fn a_damaged_save_is_left_as_it_is_and_never_stops_the_start() {
    let other_rules = browser().leave_paused("?game=tally&seconds=9", 1)["record"].text();
    for damaged in ["{\"nonsense\"", &other_rules[..20], &other_rules] {
        let browser = browser();
        browser.leave_paused("?game=tally", 1);
        let key = format!("record:{}", browser.library().entries()[0].id);
        browser.archive.rows.borrow_mut().insert(key.clone(), damaged.into());
        let mut tab = browser.open("?game=tally");
        assert!(tab.notice().starts_with("The saved game could not be opened"), "{}", tab.notice());
        assert_eq!(tab.finish(1)["score"], 1);
        assert_eq!(browser.stored()[&key], damaged);
    }
}

#[test]
fn with_full_storage_play_goes_on_and_a_note_says_so() {
    let browser = browser();
    browser.leave_paused("?game=tally&id=other", 1);
    let before = browser.stored();
    browser.fill_up();
    let mut tab = browser.open("?game=tally");
    assert_eq!(tab.finish(2)["score"], 2);
    assert!(english(&tab.ui()["note"]).starts_with("Not being saved"));
    assert_eq!(browser.stored(), before);
}

#[test]
fn two_tabs_do_not_erase_each_others_best() {
    let browser = browser();
    let [mut first, mut second] = [(); 2].map(|()| browser.open("?game=tally"));
    let best = first.finish(9);
    second.finish(4);
    assert_eq!([remark(&first), remark(&second)], ["A new best!", "Best 9"]);
    assert_eq!(english(&browser.open("").control("tally.name")["badge"]), "Best 9");
    second.show(DialogKind::More);
    second.click("record:best");
    second.wait(11_000.0);
    assert_eq!(second.state()["digest"], best["digest"]);
}

#[test]
fn a_run_that_is_given_up_still_counts() {
    let mut tab = open("?game=tally");
    tab.count(6);
    tab.message(PageCommand::Restart);
    tab.finish(1);
    assert_eq!(remark(&tab), "Best 6");
}

#[test]
fn a_run_with_no_input_is_no_best() {
    let mut tab = open("?game=runner&seed=4");
    tab.message(PageCommand::Start);
    tab.wait(20_000.0);
    assert_eq!((tab.phase().as_str(), remark(&tab).as_str()), ("over", ""));
    assert!(tab.number("score") > 0);
}
