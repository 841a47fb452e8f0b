//! These tests speak the Gomocup protocol.

use crate::cases::for_cases;
use gomoku_engine::Engine;
use gomoku_engine::protocol::{Interpreter, numbers};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// Each look at this clock takes a millisecond.
fn ticking() -> f64 {
    NOW.replace(NOW.get() + 1.0)
}

fn interpreter() -> Interpreter {
    Interpreter::new(Engine::new(ticking), 5, 0)
}

/// Gives the replies to lines separated by `;`, without the messages for people.
fn talk(interpreter: &mut Interpreter, script: &str) -> Vec<String> {
    script
        .split(';')
        .map_while(|line| interpreter.reply(line))
        .flatten()
        .filter(|reply| !reply.starts_with("MESSAGE"))
        .collect()
}

fn is_move(reply: &str, size: u8) -> bool {
    numbers::<2>(reply).is_some_and(|at| at.iter().all(|&number| number < size))
}

#[test]
fn a_session_goes_as_the_protocol_says() {
    let mut interpreter = interpreter();
    assert_eq!(
        talk(&mut interpreter, "\u{feff}start 15\r\n;INFO max_node 500;INFO folder C:\\a b;;BEGIN"),
        ["OK", "7,7"]
    );
    assert_eq!(talk(&mut interpreter, "TAKEBACK 7,7;BEGIN;RESTART;PLAY 3,4"), ["OK", "7,7", "OK", "3,4"]);
    assert_eq!(
        talk(&mut interpreter, "RECTSTART 20,20;BOARD;19,0,2;19,1,2;19,2,2;5,5,1;9,9,1; 19, 3, 2 ;DONE"),
        ["OK", "19,4"]
    );
    assert!(talk(&mut interpreter, "ABOUT")[0].starts_with("name=\"Pocket Arcade\", version="));
    assert_eq!(talk(&mut interpreter, "DANCE;END;ABOUT"), ["UNKNOWN command"]);
}

#[test]
fn bad_commands_get_one_error_and_change_nothing() {
    let mut interpreter = interpreter();
    assert_eq!(talk(&mut interpreter, "BEGIN;BOARD;1,1,1;DONE"), ["ERROR START must come first"; 2]);
    talk(&mut interpreter, "START 9;INFO max_node 500;PLAY 0,0;PLAY 1,0;PLAY 2,0;PLAY 3,0");
    let long = format!("TURN {}", "0".repeat(5000));
    let lines = [
        "START 8",
        "START 21",
        "START",
        "RECTSTART 9,10",
        "TURN 9,0",
        "TURN -1,0",
        "TURN 0,0",
        "TURN 1",
        "TAKEBACK 5,5",
    ];
    let others = ["BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1,7;2,2,1;DONE", &long];
    for script in lines.into_iter().chain(others) {
        let replies = talk(&mut interpreter, script);
        assert!(replies.len() == 1 && replies[0].starts_with("ERROR "), "{script}: {replies:?}");
    }
    assert_eq!(talk(&mut interpreter, "TURN 8,8"), ["4,0"]);
}

#[test]
fn an_unsupported_rule_is_refused_in_place_of_every_move_until_it_is_changed() {
    let mut interpreter = interpreter();
    talk(&mut interpreter, "START 9;INFO max_node 500");
    for rule in ["8", "2", "9", "-1", "caro", ""] {
        assert_eq!(interpreter.reply(&format!("INFO rule {rule}")), Some(Vec::new()));
        assert_eq!(talk(&mut interpreter, "RESTART;PLAY 0,0;PLAY 1,0;PLAY 2,0;PLAY 3,0").len(), 5);
        let refusal = "ERROR the rule must be 0 (freestyle), 1 (exactly five) or 4 (Renju)";
        assert_eq!(talk(&mut interpreter, "BEGIN;TURN 8,8;BOARD;4,4,2;DONE"), [refusal; 3], "{rule}");
        // The refused commands left the board as it was.
        assert_eq!(talk(&mut interpreter, "INFO rule 1;TURN 8,8"), ["4,0"]);
    }
    assert_eq!(talk(&mut interpreter, "INFO rule 8;INFO rule 0;RESTART;BEGIN"), ["OK", "4,4"]);
}

#[test]
fn an_unreadable_setting_is_refused_once_in_place_of_the_next_move() {
    let mut interpreter = interpreter();
    for line in ["INFO timeout_turn soon", "INFO max_node", &format!("INFO folder {}", "x".repeat(5000))] {
        assert_eq!(talk(&mut interpreter, &format!("START 9;{line}")), ["OK"]);
        let replies = talk(&mut interpreter, "BEGIN;BEGIN");
        assert!(replies.len() == 2 && replies[0].starts_with("ERROR an INFO") && replies[1] == "4,4", "{replies:?}");
    }
}

#[test]
fn the_rule_and_the_colour_follow_from_the_commands() {
    // 5,7 makes six in a row. With one more stone the opponent is Black.
    let board = "BOARD;2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;1,7,2;8,7,2;0,0,2;14,0,2;0,14,2";
    for (rule, extra, wins) in [(0, "", true), (1, "14,14,2", false), (4, "", false), (4, "14,14,2", true)] {
        let replies =
            talk(&mut interpreter(), &format!("START 15;INFO max_node 500;INFO rule {rule};{board};{extra};DONE"));
        assert!(is_move(&replies[1], 15), "rule {rule} {extra}: {replies:?}");
        assert_eq!(replies[1] == "5,7", wins, "rule {rule} {extra}");
    }
}

#[test]
fn thinking_keeps_to_the_turn_and_to_the_match() {
    let cases = [
        ("INFO timeout_turn 100", 60.0..100.0),
        ("INFO timeout_turn 0", 0.0..10.0),
        ("INFO timeout_turn 9000;INFO timeout_match 90000;INFO time_left 1000", 20.0..60.0),
        ("INFO timeout_turn 100;INFO timeout_match 0;INFO time_left 0", 60.0..100.0),
        ("INFO timeout_turn 100;INFO time_left -5;INFO max_memory 1", 0.0..10.0),
    ];
    for (settings, allowed) in cases {
        let start = NOW.get();
        let replies = talk(&mut interpreter(), &format!("START 15;{settings};PLAY 7,7;TURN 8,6"));
        assert!(replies.len() == 3 && is_move(&replies[2], 15), "{settings}: {replies:?}");
        assert!(allowed.contains(&(NOW.get() - start)), "{settings}: {} ms", NOW.get() - start);
    }
}

#[test]
fn any_order_of_commands_is_answered_in_the_protocol() {
    let at = || (0..10, 0..10).prop_map(|(x, y)| format!("{x},{y}"));
    let line = prop_oneof![
        1 => Just(String::from("START 9")),
        3 => select(&[0, 1, 4, 5, 0, 8]).prop_map(|rule| format!("INFO rule {rule}")),
        2 => Just(String::from("BOARD")),
        18 => select(&["DONE", "BEGIN", "é,1"]).prop_map(String::from),
        6 => at().prop_map(|at| format!("{at},1")),
        170 => (select(&["TURN", "TURN", "PLAY", "TAKEBACK"]), at()).prop_map(|(word, at)| format!("{word} {at}")),
    ];
    let mut moves = 0;
    for_cases(4, vec(line, 1000), |lines| {
        for reply in talk(&mut interpreter(), &format!("INFO max_node 50;{}", lines.join(";"))) {
            let is_move = is_move(&reply, 9);
            assert!(is_move || ["OK", "ERROR", "UNKNOWN"].iter().any(|word| reply.starts_with(word)), "{reply}");
            moves += u32::from(is_move);
        }
    });
    assert!(moves > 200);
}

#[test]
fn swap2_is_opened_evenly_and_answered_with_the_better_side() {
    let mut interpreter = interpreter();
    let mut ask = |stones: &str| {
        talk(&mut interpreter, &format!("START 15;INFO rule 1;INFO max_node 4000;SWAP2BOARD;{stones};DONE")).remove(1)
    };
    let [one, other] = [ask(""), ask("")];
    assert!(one != other && one.split(' ').filter(|word| is_move(word, 15)).count() == 3, "{one}");
    assert_eq!([ask("7,7;0,0;8,7"), ask("7,7;0,0;8,7;14,0;8,8")], ["SWAP"; 2]);
    assert!(is_move(&ask("0,0;7,7;14,14"), 15) && is_move(&ask("0,0;7,7;14,14;8,8;0,14"), 15));
    assert!(ask("7,7").starts_with("ERROR SWAP2BOARD takes") && ask("7,7;7,7;8,8").starts_with("ERROR"));
    // Having taken Black, it extends its own stones.
    ask("7,7;0,0;8,7;14,0;9,7");
    assert!(["6,7", "10,7"].contains(&talk(&mut interpreter, "TURN 0,14")[0].as_str()));
}

#[test]
fn rule_2_is_renju_only_for_yixin_board() {
    let board = "2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;1,7,2;8,7,2;0,0,2;14,0,2;0,14,2;DONE";
    let forbidden = talk(&mut interpreter(), &format!("start 15 15;INFO rule 2;yxboard;{board};yxshowforbid"));
    assert_eq!(forbidden, ["OK", "FORBID 0507."]);
    for (start, is_played) in [("START 15", false), ("start 15 15", true), ("yxshowinfo;START 15", true)] {
        let replies = talk(&mut interpreter(), &format!("{start};INFO max_node 500;INFO rule 2;BOARD;{board}"));
        assert_eq!(is_move(&replies[1], 15) && replies[1] != "5,7", is_played, "{start}: {replies:?}");
    }
}

#[test]
fn only_black_has_forbidden_points_whoever_moved_last() {
    // 5,7 would make six in a row for the first side, and 5,9 for the second.
    let row = |y: u8, side: u8| [2, 3, 4, 6, 7].map(|x| format!("{x},{y},{side};")).concat();
    let forbidden = |stones: &str, then: &str| {
        let script = format!("start 15 15;INFO rule 2;INFO max_node 200;{stones};DONE;{then};yxshowforbid");
        talk(&mut interpreter(), &script).pop().unwrap()
    };
    let as_white = format!("yxboard;{}{}0,0,2", row(7, 1), row(9, 2));
    assert_eq!(forbidden(&as_white, ""), "FORBID .");
    assert_eq!(forbidden(&as_white, "PLAY 14,14"), "FORBID 0509.");
    assert_eq!(forbidden(&as_white, "PLAY 14,14;TAKEBACK 14,14"), "FORBID .");
    let as_black = format!("yxboard;{}{}", row(7, 1), row(9, 2));
    assert_eq!([forbidden(&as_black, ""), forbidden(&as_black, "PLAY 14,14")], ["FORBID 0507.", "FORBID ."]);
    // White has to block Black's four, which leaves Black's overline as it is.
    let blocked = format!(
        "board;{}0,0,2;0,1,2;0,2,2;0,3,2;14,0,1;14,2,1;14,4,1;14,6,1;14,8,1;14,10,1;14,12,1;14,14,1",
        row(9, 2)
    );
    assert_eq!(forbidden(&blocked, ""), "FORBID 0509.");
}

#[test]
fn the_time_left_outlasts_a_start_and_a_spent_clock_does_not() {
    let mut interpreter = interpreter();
    let mut thinking = |script: &str| {
        let start = NOW.get();
        talk(&mut interpreter, &format!("{script};BOARD;7,7,1;8,6,2;DONE"));
        NOW.get() - start
    };
    let limits = "INFO timeout_turn 200;INFO timeout_match 90000";
    assert!(thinking(&format!("{limits};INFO time_left 400;start 15 15")) < 30.0);
    assert!(thinking(&format!("INFO time_left 400;{limits};RESTART")) < 30.0);
    assert!(thinking("START 15") > 100.0);
}
