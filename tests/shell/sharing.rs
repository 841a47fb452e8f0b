//! What Share gives besides the link.

use crate::json::Json;
use crate::player::open;
use crate::tab::english;
use game_api::Command;
use shell::boundary::{Effect, Input};

#[test]
fn an_end_card_names_unusual_rules_plainly() {
    let mut tab = open("?game=runner&slow=1");
    tab.press("Space");
    tab.wait(30_000.0);
    let mut rows = tab.card()["table"]["widget"]["value"]["rows"]
        .members()
        .map(|row| [english(&row[0]), english(&row[1])].join(": "));
    assert_eq!(rows.next_back().unwrap(), "Rules: Slow assist");
}

#[test]
fn a_run_with_a_dropped_skin_is_not_said_to_open_for_anyone() {
    use base64::Engine;
    let mut tab = open("?game=runner");
    let value = base64::engine::general_purpose::STANDARD.encode(include_bytes!("../../assets/skins/cat.png"));
    tab.send(Input::Command { command: Command::Attach, value });
    tab.wait(20_000.0);
    tab.click("Share");
    assert!(english(&tab.controls()[0]["label"]).contains("opens only in this browser"));
    assert!(!tab.ui().text().contains("share.about") && tab.find("share-text").is_none());
}

#[test]
fn a_result_is_shared_with_its_words_its_picture_and_a_clip_of_its_end() {
    let mut tab = open("?game=tally&seed=daily");
    let state = tab.finish(4);
    tab.click("Share");
    let link = format!("?game=tally#r={}", state["record"].text());
    let (post, pictures) = (tab.control("share-text"), tab.controls()[1].clone());
    assert_eq!([&post["value"], &pictures["value"]], [&link; 2]);
    assert!(english(&post["about"]).ends_with("2026-12-25 · 4\nSame course, your turn:"), "{post}");
    assert!(english(&post["about"]).starts_with(&english(&pictures["label"])));
    assert_eq!(pictures["widget"]["value"]["from"], state["tick"].as_u32().unwrap() - 480);
}

#[test]
fn the_code_in_a_picture_deals_the_same_game() {
    let mut tab = open("?game=tally&seconds=3");
    let state = tab.finish(4);
    tab.click("Share");
    let course = tab.controls()[1]["widget"]["value"]["course"].text();
    assert_eq!(course, format!("?game=tally&mode=dash&seconds=3&seed={}", state["seed"]));
    assert!(tab.find("share-short").is_none());
}

#[test]
fn a_link_that_is_too_long_for_a_chat_comes_with_the_short_one() {
    let mut tab = open("?game=blocks&mode=marathon&seed=9");
    tab.command(Command::Start);
    // Uneven moves at uneven times, which no packing shortens.
    let mut random = arcade_core::Random::new(1, 0);
    while tab.state()["record"].text().len() < 1800 {
        assert_eq!(tab.phase(), "playing");
        for _ in 0..50 {
            tab.press(["ArrowLeft", "ArrowRight", "KeyX", "KeyZ"][random.below(4) as usize]);
            tab.wait(f64::from(random.below(90)));
        }
    }
    tab.command(Command::Share);
    assert!(tab.find("This link is too long for many chats.").is_some());
    let short = ["share-short", "share-text"].map(|name| tab.control(name)["value"].text());
    assert_eq!(short, ["?game=blocks&mode=marathon&seed=9"; 2]);
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Share(_))));
}
