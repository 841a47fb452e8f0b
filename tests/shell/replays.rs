use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Tab, english};
use game_api::{Command, Storage};
use serde_json::{Value, json};
use shell::boundary::{Effect, Focus, PageCommand};

/// Gives a finished game of five presses, and its link.
fn shared() -> (Value, String) {
    let mut tab = open("?game=tally&seconds=4&ink=red");
    let state = tab.finish(5);
    tab.click("share");
    let link = tab.control("share-link")["value"].text();
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Share(paused) if *paused == link)));
    (state, link)
}

fn new_tab_link(tab: &mut Tab) -> String {
    tab.click("page:tab");
    tab.all(|effect| if let Effect::NewTab(link) = effect { Some(link.clone()) } else { None }).pop().unwrap()
}

#[test]
fn a_link_opens_at_the_recomputed_result_and_sets_no_best() {
    let (played, link) = shared();
    let mut tab = open(&link);
    let mut state = tab.state();
    assert_eq!(state.as_object_mut().unwrap().remove("replay").unwrap()["length"], 240);
    assert_eq!(state.as_object_mut().unwrap().remove("step").unwrap()["last"], 240);
    assert_eq!(state, played);
    assert_eq!(tab.card()["figure"], "5");
    tab.message(PageCommand::Start);
    tab.wait(5000.0);
    assert_eq!(tab.phase(), "over");
    assert_eq!(tab.browser.storage.keys(""), ["version"]);
}

#[test]
fn the_viewer_plays_pauses_changes_speed_and_seeks_both_ways() {
    let mut tab = open(&shared().1);
    tab.press("Space");
    tab.wait(505.0);
    let at_30 = tab.message(PageCommand::Pause);
    tab.wait(1000.0);
    assert_eq!((at_30["tick"].as_u32(), tab.number("tick")), (Some(30), 30));
    tab.fill("replay:speed", "16");
    tab.message(PageCommand::Resume);
    tab.wait(505.0);
    assert_eq!(tab.message(PageCommand::Pause)["tick"], 150);
    tab.fill("replay:seek", "13");
    assert_eq!((tab.number("tick"), tab.number("score")), (13, 2));
    tab.fill("replay:seek", "30");
    assert_eq!(tab.state(), at_30);
}

#[test]
fn a_game_without_a_clock_is_replayed_a_move_at_a_time() {
    let mut tab = open("?game=gomoku&mode=local");
    for key in ["Enter", "ArrowRight", "Enter", "ArrowUp", "Enter"] {
        tab.press(key);
    }
    tab.command(Command::Watch);
    tab.wait(1300.0);
    assert_eq!(tab.state()["detail"]["moves"], json!(["h8", "i8"]));
    tab.press("ArrowLeft");
    assert_eq!(tab.state()["detail"]["moves"], json!(["h8"]));
}

#[test]
fn a_challenge_has_the_senders_seed_and_rules_and_races_their_score() {
    let (played, link) = shared();
    let mut tab = open(&link);
    tab.click("record:challenge");
    assert_eq!(tab.state()["seed"], played["seed"]);
    tab.count(1);
    tab.wait(220.0);
    tab.state();
    tab.wait(20.0);
    assert_eq!(tab.app.frame().0.shapes.iter().map(|bar| bar.area.w).collect::<Vec<_>>(), [1.0, 3.0]);
    assert_eq!(tab.finish(5)["tick"], 240);
    assert_eq!(english(&tab.card()["remark"]), "You beat the challenge of 5!");
}

#[test]
fn a_shared_file_opens_in_the_viewer_and_a_cut_one_leaves_the_game_alone() {
    let mut sender = open("?game=tally");
    let played = sender.finish(2);
    sender.click("share");
    sender.click("record:download");
    let file = sender.downloaded();

    let mut tab = open("?game=tally");
    tab.count(1);
    let before = tab.state();
    tab.import(&file[..file.len() - 9]);
    assert!(tab.notice().contains("cut short"));
    assert_eq!(tab.state(), before);
    tab.import(&file);
    assert_eq!(tab.state()["digest"], played["digest"]);
}

#[test]
fn a_game_moves_to_a_new_tab_whose_storage_is_its_own() {
    let mut iframe = browser().embed("?game=tally");
    iframe.count(3);
    let (link, browser) = (new_tab_link(&mut iframe), browser());
    let mut tab = browser.open(&link);
    assert_eq!(tab.state(), iframe.state());
    assert_eq!(tab.link(), "?game=tally&mode=dash");
    assert_eq!(browser.open("?game=tally").state(), iframe.state());

    tab.count(1);
    let paused = tab.message(PageCommand::Pause);
    assert_eq!(browser.open(&link).state(), paused, "the link of a game that has gone on since opens it as it stands");
}

#[test]
fn space_and_the_arrows_work_while_the_slider_has_the_focus() {
    let mut tab = open(&format!("#r={}", open("?game=tally").finish(2)["record"].text()));
    tab.fill("replay:seek", "400");
    tab.focus = Focus::Slider;
    assert!(tab.press("ArrowLeft") && !tab.press("Home"));
    assert_eq!(tab.number("tick"), 100);
    tab.press("Space");
    assert_eq!(tab.phase(), "playing");
}
