//! Swap2 and Taraguchi-10: their rules, their screens, and the computer's part in them.

use crate::gomoku::{point, session};
use crate::json::Json;
use crate::rules::{detail, played};
use crate::tab::{Tab, english};
use crate::view::open;
use crate::{ENGINES, GAMES};
use arcade_core::{Seat, Session};
use game_api::Game;
use gomoku::opening::names;
use gomoku::opening::symmetry::are_twins;
use gomoku::rules::Gomoku;
use std::collections::BTreeSet;

const SWAP2: &str = "mode=local&rule=standard&opening=swap2";
const TARAGUCHI: &str = "mode=local&rule=renju&opening=taraguchi10";
/// These are four stones that mirror each other across the h file.
const MIRRORED: &str = "h8 h9 h6 h10";
const TEN: &str = "a1 b2 c3 d4 e5 f6 g7 g8 g9 h5";

/// Gives the step, the seat that is to take it, and the seat that has Black.
pub fn standing(session: &Session) -> String {
    let opening = &session.rules().detail()["opening"];
    format!("{} {} {}", opening["step"].text(), opening["to_act"].text(), opening["black"].text())
}

pub fn refusal(query: &str, before: &str, word: &str) -> String {
    let mut game = played(query, before);
    let digest = game.digest();
    let reason = game.act(game.rules().action_named(word).unwrap()).expect_err(word).to_string();
    assert_eq!(game.digest(), digest, "a refusal changes nothing");
    reason
}

#[test]
fn every_branch_of_swap2_gives_white_the_next_move() {
    for (words, expected, stones) in [
        ("", "place first first", 0),
        ("h8 i9", "place first first", 2),
        ("h8 i9 j9", "choose second first", 3),
        ("h8 i9 j9 black", "done first second", 3),
        ("h8 i9 j9 white", "done second first", 3),
        ("h8 i9 j9 k9", "done first first", 4),
        ("h8 i9 j9 add", "place second first", 3),
        ("h8 i9 j9 add k9", "place second first", 4),
        ("h8 i9 j9 add k9 a1", "choose first first", 5),
        ("h8 i9 j9 add k9 a1 black", "done second first", 5),
        ("h8 i9 j9 add k9 a1 white", "done first second", 5),
        ("h8 i9 j9 add k9 a1 b2", "done second second", 6),
    ] {
        let game = played(SWAP2, words);
        assert_eq!((standing(&game).as_str(), game.rules().score()), (expected, stones), "{words}");
        assert_eq!(detail(&game, "to_move"), ["black", "white"][stones as usize % 2]);
    }
    for (before, word) in [("h8", "black"), ("h8 i9 j9 add k9 a1", "add"), ("h8 i9 j9 white", "black")] {
        refusal(SWAP2, before, word);
    }
}

#[test]
fn taraguchi_takes_every_series_of_swaps_and_both_ways_to_the_fifth_move() {
    let stones = ["h8", "i9", "j9", "k11"];
    for (swaps, offers) in (0..32).flat_map(|swaps| [(swaps, false), (swaps, true)]) {
        let (mut words, mut black) = (Vec::new(), Seat::First);
        let mut perhaps_swap = |words: &mut Vec<&str>, chance: usize| {
            if swaps >> chance & 1 == 1 {
                words.push("swap");
                black = black.other();
            }
        };
        for (index, stone) in stones.into_iter().enumerate() {
            words.push(stone);
            if index < 3 || !offers {
                perhaps_swap(&mut words, index);
            }
        }
        if offers {
            words.extend(["offer", TEN, "e5"]);
        } else {
            words.push("l12");
            perhaps_swap(&mut words, 4);
        }
        let mut game = played(TARAGUCHI, &words.join(" "));
        assert_eq!((game.rules().to_move(), game.rules().score()), (Some(black.other()), 5), "{words:?}");
        game.act(game.rules().action_named("o15").unwrap()).unwrap();
        let name = ["first", "second"][black as usize];
        assert_eq!(standing(&game), format!("done {name} {name}"), "{words:?}");
        let (_, replayed) = Game::open_record(GAMES, &game.record().encode()).unwrap();
        assert_eq!(replayed.to_json(), game.to_json());
    }
}

#[test]
fn taraguchi_keeps_each_of_five_moves_within_its_square() {
    let outside = [("", "h9", 1), ("h8", "j8", 3), ("h8 i9", "e8", 5), ("h8 i9 j10", "h12", 7), (MIRRORED, "c8", 9)];
    for (before, word, side) in outside {
        assert_eq!(refusal(TARAGUCHI, before, word), format!("{word} is outside the central {side} × {side}."));
    }
    for query in ["opening=taraguchi10", "opening=taraguchi10&rule=renju&size=13"] {
        assert!(session(query).err().unwrap().to_string().contains("Renju on 15 × 15"));
    }
}

#[test]
fn symmetric_fifth_moves_are_refused_and_only_an_offer_can_be_picked() {
    let offering = format!("{MIRRORED} offer g7");
    assert_eq!(refusal(TARAGUCHI, &offering, "i7"), "i7 is symmetric to g7, which is on offer.");
    assert_eq!(refusal(TARAGUCHI, &offering, "g7"), "g7 is on offer already.");
    assert!(refusal(TARAGUCHI, &offering, "h8").contains("already a stone"));
    let picking = format!("{MIRRORED} offer {TEN}");
    assert_eq!(standing(&played(TARAGUCHI, &picking)), "pick second first");
    assert_eq!(refusal(TARAGUCHI, &picking, "i7"), "i7 is not one of the ten on offer.");
    for (before, word) in [("h8 h9 h6", "offer"), (&offering, "swap"), (&format!("{picking} g7"), "swap")] {
        refusal(TARAGUCHI, before, word);
    }
}

#[test]
fn twins_follow_the_stones_symmetry_wherever_its_axis_lies() {
    for (stones, one, other, expected) in [
        ("h8 i9 j10 g7", "h9", "i8", true),
        // Half a turn about a point between the lines.
        ("h8 h9 i9 i8", "g7", "j10", true),
        ("h8 h9 i9 i8", "g7", "j7", false),
        ("h8 i9 j8 i7", "g10", "k6", true),
        ("h8 i9 j9 k11", "g7", "i7", false),
    ] {
        let game = played("mode=local", stones);
        assert_eq!(are_twins(point(one), point(other), &game.state::<Gomoku>().position), expected, "{stones}");
    }
}

#[test]
fn a_player_may_pass_once_the_opening_is_over_and_two_passes_draw() {
    assert_eq!(refusal(SWAP2, "h8 i9 j9", "pass"), "Nobody may pass until the opening is over.");
    refusal("mode=local", "h8", "pass");
    assert_eq!(detail(&played(SWAP2, "h8 i9 j9 white pass a1 pass"), "winner"), "null");
    assert_eq!(detail(&played(SWAP2, "h8 i9 j9 white pass pass"), "winner"), "draw");
    assert_eq!(played(SWAP2, "h8 i9 j9 white pass pass undo undo").digest(), played(SWAP2, "h8 i9 j9 white").digest());
}

#[test]
fn an_undo_takes_back_one_step_and_a_win_goes_to_the_seat_that_has_the_colour() {
    let words = format!("h8 swap h9 h6 swap h10 offer {TEN} g7 a2");
    let words: Vec<&str> = words.split(' ').collect();
    for count in 1..=words.len() {
        let undone = played(TARAGUCHI, &format!("{} undo", words[..count].join(" ")));
        assert_eq!(undone.digest(), played(TARAGUCHI, &words[..count - 1].join(" ")).digest(), "{count}");
    }
    let won = played(SWAP2, "h8 a1 i8 black a3 j8 a5 k8 a7 l8");
    assert_eq!((detail(&won, "winner").as_str(), won.rules().winner()), ("black", Some(Seat::Second)));
    let resigned = played(SWAP2, "h8 a1 i8 black resign");
    assert_eq!((detail(&resigned, "winner").as_str(), resigned.rules().winner()), ("black", Some(Seat::Second)));
}

#[test]
fn the_first_three_moves_of_renju_make_26_named_openings() {
    let name = |moves: &str| names::name(&played("mode=local&rule=renju", moves).state::<Gomoku>().position);
    let square = |reach: u8| {
        let lines = move || 7 - reach..=7 + reach;
        lines().flat_map(move |column| lines().map(move |row| format!("{}{}", char::from(b'a' + column), row + 1)))
    };
    let mut all = BTreeSet::new();
    for second in square(1).filter(|name| name != "h8") {
        for third in square(2).filter(|name| name != "h8" && *name != second) {
            all.insert(name(&format!("h8 {second} {third}")).expect("a name").to_string());
        }
    }
    assert_eq!(all.len(), 26);
    for (moves, expected) in [("h8 h9 i9", "Kagetsu (D4)"), ("h8 g8 j8", "Zuisei (D11)"), ("h8 g7 g9", "Hogetsu (I7)")]
    {
        assert_eq!(name(moves).unwrap().to_string(), expected);
    }
    assert_eq!([name("h8 h9"), name("h8 h10 h9"), name("g8 h8 h9")], [None, None, None]);
}

pub fn instruction(tab: &Tab) -> String {
    english(&tab.screen()["comment"])
}

#[test]
fn each_step_says_what_it_asks_and_offers_only_its_own_choices() {
    let mut tab = open(SWAP2);
    assert!(instruction(&tab).starts_with("Player 1: place three stones"), "{}", instruction(&tab));
    tab.play("h8 i9 j9 k9");
    assert_eq!([tab.notice(), tab.moves()], ["Choose with one of the buttons first.", "h8 i9 j9"]);
    assert_eq!(instruction(&tab), "Player 2: take Black, take White and move, or add two stones.");
    tab.click("Add two");
    assert!(tab.find("Take Black").is_none());
    tab.play("k9 a1");
    assert!(tab.find("Add two").is_none());
    tab.click("Take White");
    assert_eq!(tab.notice(), "Player 1 took White.");
    tab.click("moves");
    tab.click("Pass");
    assert_eq!([tab.detail("to_move"), instruction(&tab)], ["black", ""]);
}

/// Plays the person's steps by `choose`, and has the engine answer for the computer, until the opening is over.
pub fn through_opening(query: &str, choose: impl Fn(&str, usize) -> &'static str) -> Tab {
    // The clock keeps the engine's searches short.
    let mut tab = open(&format!("{query}&clock=30"));
    tab.click("start");
    for _ in 0..40 {
        tab.wait(400.0);
        let state = tab.state()["detail"].clone();
        match choose(&state["opening"]["step"].text(), state["moves"].len()) {
            _ if state["opening"]["step"] == "done" => return tab,
            _ if tab.question.is_some() => tab.answer_with(ENGINES),
            "offered" => tab.play(&state["opening"]["offers"][0].text()),
            "ten" => tab.play("a2 a3 a4 a5 a6 a7 b3 b4 b5 b6"),
            button if button.contains(char::is_uppercase) => tab.click(button),
            points => points
                .split(' ')
                .filter(|name| state["moves"].members().all(|played| played != name))
                .take(1)
                .for_each(|name| tab.play(name)),
        }
    }
    panic!("the opening never ended: {}", tab.state());
}

#[test]
fn the_computer_takes_the_better_side_of_swap2() {
    for (stones, black) in [("h8 a1 i8", "second"), ("a1 h8 o15", "first")] {
        let mut tab = through_opening("rule=standard&opening=swap2", |_, _| stones);
        assert_eq!(tab.state()["detail"]["opening"]["black"], black, "{stones}");
    }
}

#[test]
fn the_computer_opens_swap2_in_varied_ways_and_answers_two_more_stones() {
    let opened = |seed: u32| {
        let query = format!("rule=standard&opening=swap2&side=white&seed={seed}");
        through_opening(&query, |step, _| if step == "choose" { "Add two" } else { "a1 h8 h9 h10 h11" }).moves()
    };
    assert_eq!(BTreeSet::from_iter((1..=3).map(opened)).len(), 3);
}

#[test]
fn the_computer_takes_either_seat_of_taraguchi() {
    for side in ["black", "white"] {
        let mut tab = through_opening(&format!("rule=renju&opening=taraguchi10&side={side}"), |step, moves| {
            match (step, moves) {
                ("choose", 4) => "Offer ten",
                ("choose", _) => "Take Black",
                ("offer", _) => "ten",
                ("pick", _) => "offered",
                _ => "h8 i9 j9 g9 i7 f7",
            }
        });
        assert!(tab.state()["detail"]["moves"].len() >= 5);
        let is_step = |notice: &String| notice.contains(" took ") || notice.contains(" will offer ");
        assert!(tab.notices().iter().all(is_step), "nothing was refused: {:?}", tab.notices());
    }
}
