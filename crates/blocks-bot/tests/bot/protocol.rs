//! These tests speak the Tetris Bot Protocol, with no process around it.

use super::garble::garbled;
use super::{SPIN_DOUBLE, hostile, situation};
use crate::cases::for_cases;
use crate::json::Json;
use blocks::advice::Situation;
use blocks::board::{Board, GREY};
use blocks::dealer::parse_queue;
use blocks::piece::Kind;
use blocks_bot::levels::Level;
use blocks_bot::network::Network;
use blocks_bot::protocol::message::*;
use blocks_bot::protocol::{Interpreter, Strength};
use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_oneof};
use proptest::sample::select;
use serde_json::{Value, json};
use std::sync::LazyLock;

const SUGGEST: &str = r#"{"type":"suggest"}"#;
static NETWORK: LazyLock<Network> = LazyLock::new(Network::shipped);

fn started(situation: &Situation, strength: Strength) -> Interpreter<'static> {
    let mut bot = Interpreter::new(&NETWORK, strength);
    assert_eq!(bot.reply(&write_start(situation).text()), None);
    bot
}

fn on_a_budget(situation: &Situation) -> Interpreter<'static> {
    started(situation, Strength::Fixed { level: Level::with_nodes(3000), seed: 0 })
}

fn located(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({ "location": { "type": kind, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}

fn play(chosen: Value) -> String {
    json!({ "type": "play", "move": chosen }).text()
}

#[test]
fn a_piece_is_placed_by_the_centre_that_the_specification_names() {
    for (kind, orientation, cells) in [
        ("T", "north", [(3, 5), (4, 5), (4, 6), (5, 5)]),
        ("L", "east", [(4, 4), (4, 5), (4, 6), (5, 4)]),
        ("S", "west", [(3, 5), (3, 6), (4, 4), (4, 5)]),
        ("O", "north", [(4, 5), (4, 6), (5, 5), (5, 6)]),
        ("O", "east", [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("O", "south", [(3, 4), (3, 5), (4, 4), (4, 5)]),
        ("O", "west", [(3, 5), (3, 6), (4, 5), (4, 6)]),
        ("I", "north", [(3, 5), (4, 5), (5, 5), (6, 5)]),
        ("I", "east", [(4, 3), (4, 4), (4, 5), (4, 6)]),
        ("I", "south", [(2, 5), (3, 5), (4, 5), (5, 5)]),
        ("I", "west", [(4, 4), (4, 5), (4, 6), (4, 7)]),
    ] {
        let written = located(kind, orientation, 4, 5, "mini");
        let placement = read_move(&written).unwrap();
        assert_eq!((super::footprint(placement), write_move(placement)), ((cells, 1), written));
    }
}

#[test]
fn a_game_that_is_told_move_by_move_is_the_one_that_a_new_start_describes() {
    let mut bot = on_a_budget(&Situation { bag: vec![Kind::I], ..situation(SPIN_DOUBLE, "OTSZLJ") });
    // The T is the second piece, so the O goes into the empty hold, and two pieces are dealt.
    assert_eq!(bot.reply(&play(located("T", "south", 3, 1, "full"))), None);
    for piece in ["I", "Z"] {
        assert_eq!(bot.reply(&json!({ "type": "new_piece", "piece": piece }).text()), None);
    }
    let (hold, bag) = (Some(Kind::O), parse_queue("OSTJLI").unwrap());
    let after = Situation { hold, bag, streak: 1, primed: true, ..situation("xxx.......", "SZLJIZ") };
    assert_eq!(read_start(&write_start(&after)).as_ref(), Ok(&after));
    let suggestion = bot.reply(SUGGEST).unwrap();
    assert_eq!((suggestion["moves"].len(), suggestion["move_info"]["depth"].as_u32()), (1, Some(6)));
    assert_eq!(Some(suggestion), on_a_budget(&after).reply(SUGGEST));
}

#[test]
fn at_full_strength_it_thinks_until_it_is_asked_and_then_answers_at_once() {
    let nodes_after = |passes| {
        let mut bot = started(&situation(SPIN_DOUBLE, "TOSZLJ"), Strength::Full);
        assert!((0..passes).all(|_| bot.think()));
        let suggestion = bot.reply(SUGGEST).unwrap();
        assert!(!bot.think());
        assert_eq!(bot.reply(&play(suggestion["moves"][0].clone())), None);
        assert!(bot.think());
        assert_eq!((bot.reply(r#"{"type":"stop"}"#), bot.think()), (None, false));
        suggestion["move_info"]["nodes"].as_u32().unwrap()
    };
    assert!(nodes_after(0) < 500 && nodes_after(100) > 5000);
}

#[test]
fn with_no_piece_or_no_room_it_suggests_nothing() {
    let mut buried = situation("", "TI");
    (0..30).for_each(|_| buried.board.raise(0));
    for situation in [situation("", ""), buried] {
        assert_eq!(on_a_budget(&situation).reply(SUGGEST).unwrap()["moves"], json!([]));
    }
}

#[test]
fn a_bad_line_is_ignored_or_named_and_changes_nothing() {
    let situation = situation(SPIN_DOUBLE, "TOSZLJ");
    let start = |name: &str, value: Value| {
        let mut start = write_start(&super::situation("", "I"));
        start[name] = value;
        start.text()
    };
    let mut bot = on_a_budget(&situation);
    let expected = bot.reply(r#"{"type":"suggest","unknown":[1]}"#);
    let deep = "[".repeat(30_000) + &"]".repeat(30_000);
    for ignored in ["", "{", "null", "[]", r#"{"type":7}"#, r#"{"type":"dance"}"#, &deep] {
        assert_eq!(bot.reply(ignored), None);
    }
    for (line, cause) in [
        (start("board", json!([[null]])), "start: `board` must be 40 lists of 10 cells"),
        (start("queue", json!(["T", "X"])), "a piece in `queue`"),
        (start("queue", "TI".into()), "`queue` must be a list"),
        (start("hold", 3.into()), "a piece in `hold`"),
        (start("combo", (-1).into()), "`combo`"),
        (start("back_to_back", "yes".into()), "`back_to_back`"),
        (start("randomizer", json!({ "type": "seven_bag" })), "`bag_state`"),
        (play(located("L", "north", 4, 9, "none")), "play: L is neither the next piece"),
        (play(located("T", "north", 4, 0, "none")), "does not fit"),
        (play(located("T", "up", 4, 9, "none")), "`orientation`"),
        (play(located("T", "north", 10, 9, "none")), "`x` must be a whole number from 0 to 9"),
        (play(located("T", "north", 4, 300, "none")), "`y` must be a whole number from 0 to 39"),
        (play(located("T", "north", 4, 9, "half")), "`spin`"),
        (r#"{"type":"new_piece"}"#.into(), "a piece in `piece`"),
    ] {
        let reply = bot.reply(&line).expect(cause);
        assert!(reply["type"] == "error" && reply["reason"].text().contains(cause), "{reply}");
    }
    assert_eq!(bot.reply(SUGGEST), expected);
    bot.reply(r#"{"type":"stop"}"#);
    assert_eq!(bot.reply(SUGGEST).unwrap()["reason"], "suggest: no game has been started");
}

#[test]
fn garbled_lines_never_end_the_bot() {
    let (game, questions) = (include_str!("seeds/game"), include_str!("seeds/questions"));
    assert_eq!(hostile::check(game), ["ready", "suggestion", "suggestion"].repeat(2));
    assert_eq!(hostile::check(questions), ["answer"; 5]);
    // One line is garbled at a time, as the board would otherwise take nearly every edit.
    let (lines, mut types) = (Vec::from_iter(game.lines().chain(questions.lines())), Vec::new());
    for (index, line) in garbled(&lines, 3000).enumerate() {
        let mut session = lines.clone();
        session[index % lines.len()] = &line;
        types.extend(hostile::check(&session.join("\n")));
    }
    assert!(types.iter().filter(|name| *name == "error").count() > 1000);
}

/// These messages have the protocol's form, with contents that no game would lead to.
fn senseless_message() -> impl Strategy<Value = String> {
    // The board has full rows, floating cells and cells up to the ceiling.
    let rows = vec((select(&[0, 0, 2, 5, 9, 10]), vec(0..10, 10)), 40);
    let board = (select(&[4, 12, 19, 22, 40]), rows).prop_map(|(height, rows)| {
        let mut board = Board::modern();
        for (y, (density, cells)) in (0..height).zip(rows) {
            (0..).zip(cells).filter(|&(_, cell)| cell < density).for_each(|(x, _)| board.set(x, y, GREY));
        }
        board
    });
    let (kinds, letter) = (|| vec(select(&Kind::ALL), 0..12), || select(&["I", "O", "T", "S", "Z", "J", "L"]));
    let start = (board, kinds(), kinds(), kinds(), select(&[0, 3, 255, u32::MAX]));
    let orientation = select(&["north", "east", "south", "west"]);
    let chosen = (letter(), orientation, 0..10, 0..40, select(&["none", "mini", "full"]));
    prop_oneof![
        2 => start.prop_map(|(board, queue, bag, mut hold, streak)| {
            write_start(&Situation { board, queue, bag, hold: hold.pop(), streak, ..situation("", "") }).text()
        }),
        3 => chosen.prop_map(|(letter, orientation, x, y, spin)| play(located(letter, orientation, x, y, spin))),
        1 => letter().prop_map(|letter| json!({ "type": "new_piece", "piece": letter }).text()),
        2 => select(&["suggest", "suggest", "suggest", "stop"]).prop_map(|name| json!({ "type": name }).text()),
    ]
}

#[test]
fn well_formed_nonsense_never_ends_the_bot() {
    let mut types = Vec::new();
    for_cases(300, vec(senseless_message(), 20), |lines| types.extend(hostile::check(&lines.join("\n"))));
    assert!(["suggestion", "error"].iter().all(|name| types.iter().filter(|replied| replied == name).count() > 1000));
}
