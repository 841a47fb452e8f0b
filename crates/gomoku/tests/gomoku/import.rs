//! Files and links that are pasted, picked or dropped on the page.

use crate::GAMES;
use crate::review::{facts, imported};
use crate::tab::{BASE, Browser, english};
use crate::view::open;
use game_api::{Command, DialogKind, Game};
use gomoku::notation::MAX_SGF_BYTES;

/// Black’s j8 would make two threes.
const THREES: &str = ";B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga]";

#[test]
fn a_game_reaches_the_review_with_its_moves_rule_and_result() {
    let four = "h8 i9 j8 g7";
    for (text, expected) in [
        ("Gomoku 15x15\n1. h8 i9 2. j8 g7", [four, "freestyle", "null"]),
        ("1. h8 (centre) i9 [good] 2. j8 g7", [four, "freestyle", "null"]),
        ("[Event \"x\"]\n1. h8! i9? 2. j8 g7 1-0", [four, "freestyle", "black"]),
        ("A close game\nh8 i9 j8 g7 resign", [four, "freestyle", "white"]),
        ("1.黑H8 2.白I9", ["h8 i9", "freestyle", "null"]),
        ("https://gomocalc.com/#/h8i9j8g7", [four, "freestyle", "null"]),
        (&format!("See {BASE}?game=gomoku&mode=review&rule=renju&moves=h8i9j8g7."), [four, "renju", "null"]),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n1,Renju", ["h8", "renju", "null"]),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n2,Standard1", ["h8", "standard", "null"]),
        ("(;B[hh];W[];B[ig])", ["h8 pass i9", "freestyle", "null"]),
        ("(;RE[0];B[hh];W[ig])", ["h8 i9", "freestyle", "draw"]),
        (&format!("(;RU[Renju]{THREES};B[jh])"), ["h8 a15 i8 c15 j9 e15 j10 g15 j8", "renju", "white"]),
        (&format!("(;C[From {BASE}?game=gomoku&mode=local on Monday];B[hh])"), ["h8", "freestyle", "null"]),
    ] {
        let mut tab = imported(text);
        tab.reload();
        assert_eq!(tab.state()["mode"], "review", "{text}");
        assert_eq!(["moves", "rule", "winner"].map(|field| tab.detail(field)), expected, "{text}");
    }
    assert_eq!(imported(&format!("(;GM[4]SZ[15]RU[RIF]{THREES})")).detail("forbidden"), "j8");
}

#[test]
fn a_review_steps_over_a_pass_and_a_foul() {
    let mut tab = imported(&format!("(;RU[Renju]{THREES};B[];W[oo];B[jh])"));
    assert_eq!(tab.status(), "Move 11 of 11 · White wins: j8 is forbidden to Black");
    tab.click("back");
    tab.click("back");
    assert_eq!(tab.status(), "Move 9 of 11 · Black passed · …");
    tab.click("forward");
    tab.click("forward");
    assert_eq!(tab.detail("winner"), "white");
}

#[test]
fn text_without_a_game_leaves_the_screen_alone() {
    for text in ["Gomoku 15x15", "(;GM[4]SZ[15])", "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR"] {
        let tab = imported(text);
        assert!(tab.link() == "?game=gomoku&mode=local" && tab.notices().len() == 1, "{text}");
    }
}

#[test]
fn our_text_of_the_usual_board_keeps_its_size_after_a_larger_game() {
    let mut tab = open("mode=local&size=20");
    tab.import("h8 i9\n");
    assert_eq!(tab.detail("size"), "15");
}

#[test]
fn a_file_of_several_games_offers_a_choice() {
    let games: String = (1..=60).map(|number| format!("(;PB[Ann {number}]PW[Bo];B[hh])")).collect();
    let mut tab = open("mode=local");
    tab.command(Command::Show(DialogKind::Data));
    tab.fill("import", &format!("(;B[hh];W[hh]){games}"));
    assert!(tab.find("This file holds 61 games.").is_some());
    tab.click("pick");
    assert!(tab.notice().starts_with("Move 2") && tab.state()["mode"] == "local");
    tab.click("more");
    assert!(tab.find("more").is_none());
    tab.click("61. Ann 60, Bo, moves: 1");
    assert_eq!(facts(&mut tab)[0], "Black: Ann 60");
}

#[test]
fn a_study_too_large_for_a_link_opens_its_main_line_and_says_so() {
    for comment in ["x".repeat(MAX_SGF_BYTES), "五".repeat(MAX_SGF_BYTES / 4)] {
        let mut tab = imported(&format!("(;B[hh]C[{comment}];W[ig])"));
        assert!(tab.moves() == "h8 i9" && tab.notice().starts_with("Only the moves of the main line"));
    }
}

#[test]
fn what_the_moves_sheet_lists_opens_as_the_position_that_it_describes() {
    for query in ["mode=local&moves=h8i9j8k9g7", "mode=review&moves=h8i9j8k9g7", "mode=review&moves=a1a2b1b2c1c2d1d2e1"]
    {
        let mut tab = open(query);
        tab.click("moves");
        let lines = Vec::from_iter(tab.controls().into_iter().map(|control| english(&control["label"])));
        let (mut pasted, fields) = (imported(&lines.join("\n")), ["black", "white", "to_move", "winner"]);
        assert_eq!(fields.map(|field| pasted.detail(field)), fields.map(|field| tab.detail(field)), "{lines:?}");
    }
}

/// These are records of reviews that were made before these slips were corrected, with each one's study.
const RELEASED: [(&str, &str); 2] = [
    (
        "(;RE[B+Draw];B[hh];W[ig])",
        "AUIGZ29tb2t1AQIEbW9kZQZyZXZpZXcDc2dmGSg7UkVbQitEcmF3XTtCW2hoXTtXW2lnXSkAABcHDddlXUhAD-GiBAArmhlW",
    ),
    (
        "(;B[hh];W[ig]C[guest [2k]: nice :)];B[gg])",
        "AVMGZ29tb2t1AQIEbW9kZQZyZXZpZXcDc2dmKig7QltoaF07V1tpZ11DW2d1ZXN0IFsya106IG5pY2UgOildO0JbZ2ddKQAAbX2x9wioap0P4aIEAIMxP94",
    ),
];

#[test]
fn the_study_in_an_address_is_corrected_while_a_record_keeps_the_reading_that_it_was_made_on() {
    let link = |sgf: &str| format!("?game=gomoku&mode=review#sgf={}", sgf.replace('+', "%2B"));
    let [mut draw, mut chat] = RELEASED.map(|(sgf, _)| Browser::default().open(&link(sgf)));
    assert_eq!([draw.detail("winner"), chat.moves()], ["draw", "h8 i9 g9"]);
    for (sgf, record) in RELEASED {
        assert!(Game::open_record(GAMES, record).is_ok());
        let mut resumed = Browser::default().open(&format!("{}&resume={record}", link(sgf)));
        assert_eq!(resumed.state()["record"], record);
    }
}
