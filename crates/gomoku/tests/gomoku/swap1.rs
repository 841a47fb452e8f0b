//! Swap1: after the first stone, the other player may take Black.

use crate::gomoku::point;
use crate::json::Json;
use crate::openings::{instruction, refusal, standing, through_opening};
use crate::review::saved;
use crate::rules::played;
use crate::view::open;
use arcade_core::Seat;
use gomoku::advice::{Budget, Goal, Request};
use gomoku::board::{Board, Rule, Stone};
use gomoku_engine::Engine;

const SWAP1: &str = "mode=local&opening=swap1";

#[test]
fn the_second_player_chooses_once_and_white_moves_next() {
    for (words, expected) in [
        ("", "place first first"),
        ("c3", "choose second first"),
        ("c3 black", "done first second"),
        ("c3 swap", "done first second"),
        ("c3 white", "done second first"),
        ("c3 h8", "done first first"),
        ("c3 black undo", "choose second first"),
        ("c3 black h8 i9 j9", "done second second"),
    ] {
        assert_eq!(standing(&played(SWAP1, words)), expected, "{words}");
    }
    for (before, word) in [("", "black"), ("c3", "add"), ("c3", "pass"), ("c3 black", "black"), ("c3 h8 i9", "black")] {
        refusal(SWAP1, before, word);
    }
    assert_eq!(standing(&played(&format!("{SWAP1}&moves=h8i9"), "")), "done first first");
    assert_eq!(played(SWAP1, "h8 black a1 i8 a3 j8 a5 k8 a7 l8").rules().winner(), Some(Seat::Second));
}

#[test]
fn each_step_says_what_it_asks_and_the_game_is_saved_and_reviewed_as_any_other() {
    let mut tab = open(SWAP1);
    assert!(instruction(&tab).starts_with("Player 1: place one black stone"));
    tab.play("c3");
    assert_eq!(instruction(&tab), "Player 2: take Black, or take White and move.");
    tab.click("Take Black");
    assert_eq!([tab.notice(), instruction(&tab)], ["Player 2 took Black.", ""]);
    tab.play("h8");
    tab.reload();
    assert_eq!(tab.state()["detail"]["opening"]["black"], "second");
    assert!(saved(&mut tab, "SGF").ends_with(";B[cm];W[hh])\n"));
    tab.click("moves");
    tab.click("Review this game");
    assert_eq!([tab.state()["mode"].text(), tab.moves()], ["review", "c3 h8"]);
}

#[test]
fn the_computer_takes_a_strong_first_stone_and_leaves_a_weak_one() {
    for (stone, black) in [("h8", "second"), ("a1", "first")] {
        let mut tab = through_opening("opening=swap1", |_, _| stone);
        assert_eq!(tab.state()["detail"]["opening"]["black"], black, "{stone}");
    }
}

#[test]
fn the_computers_first_stone_leaves_the_sides_even() {
    for (rule, size) in [(Rule::Freestyle, 15), (Rule::Standard, 20), (Rule::Renju, 15)] {
        let mut tab = open(&format!("opening=swap1&side=white&seed=1&rule={}&size={size}", rule.name()));
        tab.click("start");
        let mut request = Request::parse(&tab.question.as_ref().unwrap().1).unwrap();
        let mut engine = Engine::new(|| 0.0);
        let first = engine.answer(&request).point.unwrap();
        let mut white_expects = |first| {
            request.board = Board::new(size).unwrap();
            request.board.place(first, Stone::Black);
            (request.to_move, request.goal, request.budget) = (Stone::White, Goal::Analyse, Budget::nodes(100_000));
            engine.answer(&request).evaluation.chance()
        };
        let (even, central) = (white_expects(first), white_expects(point("h8")));
        assert!((400..=600).contains(&even) && central < 400, "{first} gives {even} and h8 {central} under {rule:?}");
    }
}
