//! What a review finds comes back as an exercise.

use crate::analysis::answer;
use crate::review::from_sheet;
use crate::tab::{Browser, Tab};
use arcade_core::DAY_MS;
use shell::boundary::PageCommand;

const PRACTISE: &str = "Practise your mistakes";
/// Black could have stopped White's open three at i6.
const GAME: &str = "game=gomoku&setup_black=h8i8h9g7&setup_white=i7g8h7f9&moves=j10i6";

fn review_as(side: &str, browser: &Browser) -> Tab {
    let mut tab = browser.open(&format!("?{GAME}&mode=computer&side={side}"));
    tab.message(PageCommand::Start);
    tab.click("Resign");
    tab.wait(1000.0);
    tab.click("Review");
    answer(&mut tab, 10);
    tab
}

/// Plays `point` in the exercise that is due, if there is one, and tells how it went.
fn practise(point: &str, browser: &Browser) -> Option<String> {
    let mut tab = browser.open("");
    tab.find(PRACTISE)?;
    tab.click(PRACTISE);
    tab.play(point);
    for _ in 0..2 {
        answer(&mut tab, 1);
        tab.wait(1000.0);
    }
    Some(tab.detail("goal"))
}

#[test]
fn only_the_readers_own_mistakes_are_queued() {
    for (side, outcome) in [("black", Some("failed")), ("white", None)] {
        let browser = Browser::default();
        review_as(side, &browser);
        assert_eq!(practise("j10", &browser).as_deref(), outcome, "{side}");
    }
}

#[test]
fn a_miss_comes_back_tomorrow_and_a_success_later() {
    let browser = Browser::default();
    review_as("black", &browser);
    let mut days = Vec::new();
    for day in 0..8 {
        days.extend(practise(if day == 0 { "j10" } else { "i6" }, &browser).map(|goal| format!("{day} {goal}")));
        browser.pass(DAY_MS as f64);
    }
    assert_eq!(days, ["0 failed", "1 solved", "4 solved"]);
}

#[test]
fn a_mistake_in_another_game_is_queued_once_it_is_tried() {
    let browser = Browser::default();
    let mut tab = browser.open(&format!("?{GAME}&mode=review"));
    answer(&mut tab, 10);
    assert_eq!(practise("i6", &browser), None);
    from_sheet(&mut tab, "Try it as a puzzle");
    assert_eq!(practise("i6", &browser).as_deref(), Some("solved"));
}
