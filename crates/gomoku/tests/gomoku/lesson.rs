//! Puzzles from a study, and the goal of every puzzle.

use crate::ENGINES;
use crate::json::Json;
use crate::tab::{Tab, english};
use crate::view::open;
use game_api::{Command, DialogKind};
use shell::boundary::{Effect, EventKind, Input};

const LESSON: &str = concat!(
    "mode=puzzle&sgf=(;AB[hh][ih][jh]AW[aa][ca][ea]PL[B]C[Find it]",
    "(;B[kh]C[Open four];W[lh]C[Too late];B[gh]C[Five])",
    "(;B[gh]TE[1]C[As good])",
    "(;B[oo]BM[1]C[Slow];W[kh]C[Blocked]))",
);

fn play(tab: &mut Tab, point: &str) {
    tab.play(point);
    tab.wait(1000.0);
}

fn has_asked(tab: &Tab) -> bool {
    tab.effects.iter().any(|effect| matches!(effect, Effect::AskEngine { .. }))
}

#[test]
fn a_lesson_follows_its_authors_line_with_no_engine() {
    let mut tab = open(LESSON);
    assert_eq!([tab.status(), tab.detail("comment")], ["Black to play: find the best move", "Find it"]);
    play(&mut tab, "k8");
    tab.reload();
    assert_eq!([tab.moves(), tab.detail("comment"), tab.detail("goal")], ["k8 l8", "Open four\nToo late", "open"]);
    play(&mut tab, "g8");
    assert_eq!([tab.detail("comment"), tab.detail("goal")], ["Five", "solved"]);
    assert!(!has_asked(&tab));
}

#[test]
fn an_authors_hint_shows_at_once_and_then_gets_its_reason() {
    let mut tab = open(LESSON);
    tab.click("hint");
    assert_eq!(tab.status(), "Try k8");
    tab.answer_with(crate::ENGINES);
    assert_eq!(tab.status(), "Try k8, which makes an open four");
}

#[test]
fn a_line_that_is_marked_good_solves_where_it_ends() {
    let mut tab = tab_in_article(LESSON);
    play(&mut tab, "g8");
    assert_eq!([tab.moves(), english(&tab.card()["title"])], ["g8", "Solved!"]);
    assert!(tab.events().contains(&EventKind::Solved));
}

fn tab_in_article(query: &str) -> Tab {
    crate::tab::Browser::default().embed(&format!("?game=gomoku&{query}"))
}

#[test]
fn a_mistake_is_refuted_and_offers_another_try_and_the_solution() {
    let mut tab = tab_in_article(LESSON);
    play(&mut tab, "o1");
    assert_eq!([tab.detail("comment"), tab.detail("goal")], ["Slow\nBlocked", "failed"]);
    assert!(tab.events().contains(&EventKind::Failed) && tab.find("restart").is_some());
    assert_eq!(tab.status(), "That does not work. Try again");
    tab.click("solution");
    assert_eq!([tab.moves(), tab.status(), tab.detail("goal")], ["", "Solution: k8 l8 g8", "open"]);
}

#[test]
fn the_engine_answers_a_move_that_the_author_did_not_foresee() {
    let mut tab = open(LESSON);
    tab.play("a1");
    tab.send(Input::EngineAnswer("g8 chance 500 1 1 g8".into()));
    tab.wait(1000.0);
    assert_eq!([tab.moves(), tab.detail("comment"), tab.detail("goal")], ["a1 g8", "", "failed"]);
    tab.click("undo");
    assert_eq!([tab.detail("comment"), tab.detail("goal")], ["Find it", "open"]);
}

#[test]
fn without_setup_stones_a_lesson_starts_at_the_first_comment() {
    let mut tab = open("mode=puzzle&sgf=(;C[A game];B[hh];W[ig];B[gg]C[White to play];W[ii])");
    assert_eq!([tab.moves(), tab.detail("comment")], ["h8 i9 g9", "White to play"]);
    play(&mut tab, "i7");
    assert_eq!(tab.detail("goal"), "solved");
}

#[test]
fn a_missed_numbered_puzzle_has_the_engines_solution() {
    let mut tab = open("mode=puzzle&puzzle=1");
    let opening = tab.moves();
    tab.play("a1");
    tab.answer_with(ENGINES);
    tab.wait(1000.0);
    assert_eq!(tab.detail("goal"), "failed");
    tab.click("solution");
    tab.answer_with(ENGINES);
    assert!(tab.moves() == opening && tab.status().starts_with("Solution: "), "{}", tab.status());
}

/// Gives what Embed offers as "This position", which must have the stones on screen.
fn embedded(tab: &mut Tab) -> Tab {
    tab.browser.store("preference:publisher", "html");
    tab.command(Command::Show(DialogKind::Embed));
    let preview = tab.controls().into_iter().find(|control| control["widget"]["type"] == "preview");
    let mut opened = crate::tab::Browser::default().open(&preview.unwrap()["value"].text());
    tab.command(Command::Close);
    assert_eq!(["black", "white"].map(|side| opened.detail(side)), ["black", "white"].map(|side| tab.detail(side)));
    opened
}

#[test]
fn this_position_is_the_puzzle_as_it_stands_on_screen() {
    let mut tab = open(LESSON);
    assert_eq!(embedded(&mut tab).detail("comment"), "Find it");
    play(&mut tab, "k8");
    let mut rest = embedded(&mut tab);
    play(&mut rest, "g8");
    assert_eq!([rest.detail("comment"), rest.detail("goal")], ["Five", "solved"]);
    tab.click("undo");
    play(&mut tab, "o1");
    assert_eq!(embedded(&mut tab).detail("comment"), "Blocked");

    let mut tab = open("mode=puzzle&puzzle=1");
    while tab.detail("goal") == "open" {
        assert_eq!(embedded(&mut tab).detail("goal"), "open");
        tab.click("hint");
        tab.answer_with(ENGINES);
        tab.play(&tab.status().replace("Try ", ""));
        if tab.question.is_some() {
            tab.answer_with(ENGINES);
        }
        tab.wait(1000.0);
    }
    assert_eq!(embedded(&mut tab).detail("winner"), "black");
}
