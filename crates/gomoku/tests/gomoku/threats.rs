//! The marks of `threats=1`, and where they would be unfair.

use crate::GAMES;
use crate::reasons::has_band;
use crate::tab::{Tab, english};
use crate::view::open;
use game_api::Game;
use gomoku::paint::layout::Beside;

/// Gives the marks as the Moves sheet lists them.
fn marks(tab: &mut Tab) -> Vec<String> {
    tab.click("moves");
    let labels = tab.controls().into_iter().map(|control| english(&control["label"]));
    let marks = labels.filter(|label| label.contains(" from ")).collect();
    tab.command(game_api::Command::Close);
    marks
}

#[test]
fn both_sides_threes_and_fours_are_drawn_and_spoken_only_if_asked_for() {
    for is_on in [true, false] {
        let mut tab = open(&format!("mode=local&threats={}", u8::from(is_on)));
        tab.play("h8 c3 i8 d4 j8 f6 l8");
        let expected = ["Black: a four from h8 to l8", "White: an open three from c3 to f6"];
        assert_eq!(marks(&mut tab), expected[..if is_on { 2 } else { 0 }]);
        assert_eq!(tab.announcements().contains(&expected[0].into()), is_on);
        assert_eq!(
            [("h8", "l8"), ("c3", "f6")].map(|(from, to)| has_band(&mut tab, Beside::Players, from, to)),
            [is_on; 2]
        );
    }
}

#[test]
fn a_mark_follows_the_rule() {
    // A five on this line would have to be a six.
    for (rule, count) in [("freestyle", 1), ("standard", 0), ("renju", 0)] {
        let mut tab = open(&format!("mode=local&threats=1&rule={rule}&setup_black=h8i8j8l8m8&setup_white=g8"));
        assert_eq!(marks(&mut tab).len(), count, "{rule}");
    }
}

#[test]
fn a_mark_counts_as_a_hint_against_the_computer_once_it_has_shown() {
    for (query, is_helped) in
        [("threats=1&moves=h8a1i8a3", true), ("threats=1&moves=h8a1c8a3", false), ("moves=h8a1i8a3", false)]
    {
        let mut tab = open(query);
        tab.play("j8");
        assert_eq!(Game::open_record(GAMES, tab.state()["record"].as_str().unwrap()).unwrap().1.is_helped(), is_helped);
    }
}

#[test]
fn a_rated_puzzle_has_no_marks_and_an_authors_has() {
    let mut rated = open("mode=puzzle&puzzle=396&threats=1");
    let moves = rated.moves().replace(' ', "");
    assert_eq!(marks(&mut rated), [""; 0]);
    assert_ne!(marks(&mut open(&format!("mode=puzzle&threats=1&moves={moves}"))), [""; 0]);
}
