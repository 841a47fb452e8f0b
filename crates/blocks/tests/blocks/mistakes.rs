//! What a review finds comes back as an exercise, at growing intervals.

use crate::coach::answer_all;
use crate::drills::place;
use crate::json::Json;
use crate::tab::{Browser, Tab};
use crate::{GAME, start};
use arcade_core::{DAY_MS, Goal, Record, Rules, Session};
use blocks::Blocks;
use blocks::advice::Placement;
use blocks::fumen::{self, Fumen, Page};
use blocks::placements::placements;
use blocks::route::route;
use blocks::scoring::Spin;
use game_api::Command;
use shell::boundary::PageCommand;

const PRACTISE: &str = "Practise your mistakes";

fn review_a_bad_game(browser: &Browser) -> Tab {
    let mut tab = browser.open("?game=blocks&seed=3");
    tab.message(PageCommand::Start);
    while tab.phase() != "over" {
        tab.press("Space");
        tab.wait(100.0);
    }
    tab.wait(1000.0);
    tab.click("Review");
    answer_all(&mut tab);
    tab
}

/// Makes the best move of the exercise on screen, by keys.
fn solve(tab: &mut Tab) {
    let session = Session::replay(&GAME.spec, Record::decode(&tab.state()["record"].text()).unwrap()).unwrap();
    let game = Blocks::of(&session);
    let piece = game.setup.study.as_ref().unwrap().page(0).piece.unwrap();
    if piece.kind != game.position.turn.piece.kind {
        tab.press("KeyC");
    }
    let from = Placement { piece: blocks::piece::Piece::new(piece.kind).entering(10, 20), spin: Spin::None };
    for chosen in route(&game.position.board, from, Placement { piece, spin: Spin::None }).unwrap() {
        let button = blocks::SPEC.buttons.iter().find(|button| button.press == Some(chosen.action())).unwrap();
        tab.press(button.keys[0]);
    }
    tab.press("Space");
    assert_eq!(tab.state()["detail"]["goal"], "solved");
}

/// Solves all that is due, and counts it.
fn practise(browser: &Browser) -> usize {
    let (mut tab, mut button, mut count) = (browser.open(""), PRACTISE, 0);
    while tab.find(button).is_some() {
        tab.click(button);
        solve(&mut tab);
        (button, count) = ("Next mistake", count + 1);
    }
    count
}

#[test]
fn mistakes_come_back_after_one_three_seven_and_twenty_one_days() {
    let browser = Browser::default();
    assert_eq!(practise(&browser), 0);
    let mut review = review_a_bad_game(&browser);
    let found: usize = review.status().split([' ', ':']).nth(3).unwrap().parse().unwrap();
    let mut days = Vec::new();
    for day in 0..60 {
        let count = practise(&browser);
        assert!(count == 0 || count == found, "{count} of {found}");
        days.extend((count > 0).then_some(day));
        browser.pass(DAY_MS as f64);
    }
    assert_eq!(days, [0, 1, 4, 11, 32]);
    review.click("Close");
    review.click("Review");
    answer_all(&mut review);
    assert_eq!(practise(&browser), 0);
}

#[test]
fn the_same_slip_or_a_hint_brings_a_mistake_back_tomorrow_and_an_import_keeps_the_later_try() {
    let browser = Browser::default();
    review_a_bad_game(&browser);
    let mut menu = browser.open("");
    menu.command(Command::Export);
    let export = menu.downloaded();
    practise(&browser);
    browser.pass(DAY_MS as f64);

    let mut tab = browser.open("");
    tab.click(PRACTISE);
    tab.press("Space");
    assert_eq!(tab.state()["detail"]["goal"], "failed");
    tab.click("Undo");
    solve(&mut tab);
    tab.click("Next mistake");
    tab.click("Hint");
    solve(&mut tab);
    assert!(practise(&browser) > 0);
    browser.open("").import(&export);
    assert_eq!(practise(&browser), 0);
    browser.pass(DAY_MS as f64);
    assert_eq!(practise(&browser), 2);

    let other = Browser::default();
    other.open("").import(&export);
    assert!(practise(&other) > 2);
}

#[test]
fn the_goal_choose_takes_the_place_of_any_page_and_no_other() {
    let dealt = start("mode=practice&queue=t");
    let (board, mut study) = (&dealt.game().position.board, Fumen::default());
    let all: Vec<_> =
        placements(board, dealt.piece().kind).into_iter().filter(|(_, spin)| *spin == Spin::None).collect();
    for index in [3, 20] {
        study.add(Page::of(board.clone(), Some(all[index].0)), String::new()).unwrap();
    }
    let query =
        format!("mode=practice&goal=choose&queue=tio&fumen={}", fumen::write(&study).unwrap().replace('+', "%2B"));
    for (index, &(piece, spin)) in all.iter().enumerate() {
        let mut table = start(&query);
        place(&mut table, Placement { piece, spin });
        assert_eq!(table.game().goal(), Some(if [3, 20].contains(&index) { Goal::Solved } else { Goal::Failed }));
    }
    assert!(crate::table::refusal(&GAME, "mode=practice&goal=choose").contains("pages have pieces"));
}
