//! What an author can ask of a game in an article: steps and inputs by message, fewer controls, a loop, a caption.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Tab, english};
use shell::boundary::{Answer, Effect, EventKind, Input, PageCommand};

const REVIEW: &str = "?game=gomoku&mode=review&engine=0&moves=h8i9j8g7";

fn replay_with(parameters: &str) -> Tab {
    let record = open("?game=tally&seconds=2").finish(5)["record"].text();
    browser().embed(&format!("?{parameters}#r={record}"))
}

fn refusal(tab: &mut Tab, command: PageCommand) -> String {
    let reason = |effect: &Effect| {
        if let Effect::Answer(Answer::Error(reason)) = effect { Some(reason.to_string()) } else { None }
    };
    tab.send(Input::Message(command)).iter().find_map(reason).expect("a refusal")
}

fn at(tab: &mut Tab) -> u32 {
    tab.state()["step"]["at"].as_u32().expect("a step")
}

#[test]
fn seek_and_step_move_a_study_and_a_replay_and_the_article_hears_it() {
    for (mut tab, last) in [(browser().embed(REVIEW), 4), (replay_with(""), 120)] {
        assert_eq!(
            tab.message(PageCommand::Seek { to: "3".into() })["step"].text(),
            format!(r#"{{"at":3,"last":{last}}}"#)
        );
        assert_eq!(tab.message(PageCommand::Step { by: "-2".into() })["step"]["at"], 1);
        assert_eq!(tab.message(PageCommand::Seek { to: "end".into() })["step"]["at"], last);
        assert!(tab.events().contains(&EventKind::Step));
        assert!(refusal(&mut tab, PageCommand::Seek { to: "soon".into() }).starts_with("“to” cannot be “soon”"));
    }
    assert!(refusal(&mut open("?game=runner"), PageCommand::Step { by: "1".into() }).contains("no steps"));
}

#[test]
fn an_input_is_a_button_or_a_point() {
    let input = |word: &str| PageCommand::Input { input: word.into() };
    let mut blocks = browser().embed("?game=blocks&mode=practice&board=xxx....xxx&queue=IO");
    assert_eq!(blocks.message(input("drop"))["detail"]["lines"], 1);
    assert!(refusal(&mut blocks, input("fly")).contains("fly"));

    let mut gomoku = browser().embed("?game=gomoku&mode=local");
    assert_eq!(gomoku.message(input("H8"))["detail"]["moves"].text(), r#"["h8"]"#);
    assert!(!refusal(&mut gomoku, input("h8")).is_empty());
    assert_eq!(gomoku.message(input("undo"))["detail"]["moves"].len(), 0);
}

#[test]
fn fewer_controls_keep_what_play_and_stepping_need() {
    let names = |tab: &Tab| {
        let operable = tab.controls().into_iter().filter(|control| control.get("command").is_some());
        Vec::from_iter(operable.map(|control| english(&control["label"])))
    };
    let game = |controls: &str| {
        let mut tab = browser().embed(&format!("?game=runner&controls={controls}"));
        tab.message(PageCommand::Start);
        (names(&tab), tab.screen()["pad"]["buttons"].len())
    };
    assert_eq!(game("1"), game("full"));
    assert!(game("full").0.len() > 3);
    assert_eq!((game("minimal"), game("none")), ((vec!["Pause".into()], 2), (vec![], 0)));
    let minimal = replay_with("controls=minimal");
    assert!(minimal.find("replay:seek").is_some() && minimal.find("replay:speed").is_none());
    assert_eq!(names(&replay_with("controls=none")), [""; 0]);
}

#[test]
fn a_study_goes_round_while_it_is_in_sight_until_the_reader_takes_a_hand() {
    let mut tab = browser().embed(&format!("{REVIEW}&loop=1"));
    let mut seen = vec![at(&mut tab)];
    for _ in 0..90 {
        tab.wait(100.0);
        seen.push(at(&mut tab));
    }
    seen.dedup();
    assert_eq!(seen[..7], [4, 0, 1, 2, 3, 4, 0]);

    let stands = |tab: &mut Tab| {
        let before = at(tab);
        tab.wait(3000.0);
        tab.is_asleep() && at(tab) == before
    };
    tab.send(Input::Visible(false));
    assert!(stands(&mut tab));
    tab.send(Input::Visible(true));
    assert!(!stands(&mut tab));
    tab.press("Home");
    assert!(stands(&mut tab));
}

#[test]
fn a_replay_goes_round_and_ends_once() {
    let mut tab = replay_with("loop=1");
    let ticks = Vec::from_iter((0..60).map(|_| {
        tab.wait(200.0);
        at(&mut tab)
    }));
    assert!(ticks.windows(2).filter(|pair| pair[1] < pair[0]).count() >= 2, "{ticks:?}");
    assert!(tab.events().iter().filter(|event| **event == EventKind::Over).count() <= 1);
}

#[test]
fn play_at_a_step_of_a_record_waits_there_to_be_taken_over_and_at_either_end_plays_it() {
    for parameters in ["at=20", "at=20&loop=1"] {
        let mut tab = replay_with(parameters);
        tab.message(PageCommand::Play);
        tab.wait(5000.0);
        assert_eq!((tab.phase().as_str(), at(&mut tab)), ("paused", 20), "{parameters}");
        tab.click("Take over");
        assert_eq!((tab.phase().as_str(), tab.number("tick")), ("playing", 20));
    }
    for parameters in ["at=0", "at=end"] {
        let state = replay_with(parameters).message(PageCommand::Play);
        assert!(state["phase"] == "playing" && state["step"]["at"] == 0, "{state}");
    }
}

#[test]
fn a_caption_keeps_its_letters() {
    assert_eq!(browser().embed("?game=runner#caption=Mind+the+GAP").ui()["caption"], "Mind the GAP");
}

#[test]
fn a_run_that_was_taken_over_goes_on_from_that_moment_is_marked_and_is_no_best() {
    let mut tab = replay_with("");
    let moment = tab.message(PageCommand::Seek { to: "20".into() });
    tab.click("Take over");
    assert_eq!((tab.state()["digest"].clone(), tab.phase()), (moment["digest"].clone(), "playing".into()));
    tab.wait(2000.0);
    let end = tab.finish(3);
    assert!(end["score"].as_u32() > moment["score"].as_u32() && end["phase"] == "over", "{end}");
    assert!(english(&tab.card()["title"]).contains("Taken over"));
    assert!(!tab.browser.stored().keys().any(|key| key.starts_with("best")));

    let shared = open(&format!("#r={}", end["record"].text()));
    assert!(english(&shared.card()["title"]).contains("Taken over"));
}
