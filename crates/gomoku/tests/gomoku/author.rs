//! Annotating a study on screen, and getting that work out again.

use crate::json::Json;
use crate::review::{HEADER, from_sheet, imported, saved};
use crate::tab::{Browser, Tab};
use crate::view::open;
use arcade_core::Action;
use arcade_core::study::MAX_EDIT_BYTES;
use game_api::DialogKind;
use game_api::study::StudyCommand;
use gomoku::action::Move;
use gomoku::view::Command;
use shell::boundary::{Gamepad, Input, PageCommand};

pub fn comment(tab: &mut Tab, text: &str) {
    tab.click("notes");
    tab.fill("comment", text);
}

fn mark(tab: &mut Tab, pen: &str, points: &str) {
    tab.fill("pen", pen);
    tab.play(points);
    tab.fill("pen", "");
}

const ANNOTATED: &str = ";B[hh](;W[ig]BM[1]LB[jj:A][kk:B]TR[hh]C[Too far: 远 [a\\]\n<b>])(;W[ii]C[Better]))\n";

fn annotated() -> Tab {
    let mut tab = open("mode=review&moves=h8i9");
    from_sheet(&mut tab, "annotate");
    comment(&mut tab, "A first draft");
    comment(&mut tab, " Too far: 远 [a]\r\n<b> ");
    tab.click("notes");
    tab.fill("judge", "2");
    tab.command(game_api::Command::Close);
    mark(&mut tab, "0", "a1 a1 j6 k5");
    mark(&mut tab, "2", "h8");
    tab.click("back");
    tab.play("i7");
    comment(&mut tab, "Better");
    tab.click("done");
    tab
}

#[test]
fn an_authors_work_survives_a_reload_and_goes_into_the_file() {
    let mut tab = annotated();
    tab.reload();
    assert_eq!([tab.detail("comment"), tab.screen()["comment"].text()], ["Better", "Better"]);
    assert_eq!(saved(&mut tab, "SGF").replace("CA[UTF-8]", ""), format!("{HEADER}{ANNOTATED}"));
}

#[test]
fn share_gives_the_whole_study_and_embed_the_variation_shown() {
    let mut tab = annotated();
    let sgf = saved(&mut tab, "SGF");
    tab.command(game_api::Command::Share);
    let mut reader = Browser::default().open(&tab.control("share-link")["value"].text());
    assert_eq!([reader.moves(), saved(&mut reader, "SGF")], ["h8", &sgf]);

    tab.command(game_api::Command::Show(DialogKind::Embed));
    tab.click("embed:html");
    let preview = tab.controls().into_iter().find(|control| control["widget"]["type"] == "preview");
    let mut reader = Browser::default().open(&preview.unwrap()["value"].text());
    assert_eq!(reader.moves(), "h8 i7");
    assert!(saved(&mut reader, "SGF").contains(";B[hh](;W[ii]C[Better])(;W[ig]BM[1]"));
}

#[test]
fn a_variation_is_deleted_or_becomes_the_main_line() {
    let mut tab = imported("(;PB[Ann]RE[B+R];B[hh];W[ig]C[Last])");
    from_sheet(&mut tab, "annotate");
    tab.play("a15 b15");
    tab.click("notes");
    tab.confirm("prune");
    assert_eq!(tab.moves(), "h8 i9 a15");
    tab.click("notes");
    tab.click("promote");
    tab.click("done");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER}PB[Ann];B[hh];W[ig]C[Last];B[aa])\n"));
}

#[test]
fn a_position_of_a_study_becomes_a_puzzle_with_its_lines() {
    let mut tab = imported("(;B[hh];W[ig]C[Your turn];B[gg]C[Right])");
    tab.click("back");
    tab.order(Command::Pose, "");
    assert_eq!([tab.detail("comment"), tab.detail("white")], ["Your turn", "i9"]);
    tab.play("g9");
    assert_eq!([tab.detail("comment"), tab.detail("goal")], ["Right", "solved"]);
}

#[test]
fn a_study_of_ten_thousand_commented_moves_opens_whole_and_leaves_local_storage_alone() {
    let name = |index: u8| String::from_iter([b'a' + index % 15, b'a' + index / 15].map(char::from));
    let node = |colour: char, index: u8| {
        format!(
            ";{colour}[{}]C[A remark of the usual length on move {index}, which runs to a line or so.]",
            name(index)
        )
    };
    let replies = || String::from_iter((100..200).map(|index| format!("({})", node('W', index))));
    let tree = String::from_iter((0..100).map(|index| format!("({}{})", node('B', index), replies())));
    let mut tab = imported(&format!("{HEADER}{tree})"));
    from_sheet(&mut tab, "annotate");
    comment(&mut tab, "Mine");
    tab.reload();
    let expected = tree.replacen(&node('W', 100), ";W[kg]C[Mine]", 1);
    assert!(saved(&mut tab, "SGF") == format!("{HEADER}{expected})\n"));
    assert!(tab.notices().is_empty() && tab.browser.used() < 1000);
}

#[test]
fn every_action_code_is_refused_or_means_one_thing() {
    let codes = (0..1_300_000).chain([u32::MAX]).map(Action);
    assert!(codes.filter_map(|code| Some((code, Move::of(code)?))).all(|(code, made)| made.action() == code));
}

fn typing(text: &str) -> Tab {
    let mut tab = open("mode=review&moves=h8i9");
    from_sheet(&mut tab, "annotate");
    tab.click("notes");
    tab.type_into("comment", text);
    tab
}

#[test]
fn no_way_of_leaving_the_sheet_drops_a_typed_comment() {
    let ways: [fn(&mut Tab); 7] = [
        |tab| _ = tab.press("Escape"),
        |tab| tab.command(game_api::Command::Close),
        |tab| _ = tab.send(Input::Gamepad(Gamepad { pressed: vec![1], focus: tab.focus, ..Gamepad::default() })),
        |tab| _ = tab.message(PageCommand::Seek { to: "1".into() }),
        |tab| _ = tab.message(PageCommand::Input { input: "undo".into() }),
        Tab::reload,
        |tab| {
            tab.command(game_api::Command::Menu);
            tab.back();
        },
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let mut tab = typing("Too far");
        leave(&mut tab);
        assert!(tab.ui()["sheet"].is_null(), "{index}");
        tab.reload();
        assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh];W[ig]C[Too far])\n"), "{index}");
    }
}

#[test]
fn a_comment_goes_with_its_line_when_that_is_promoted() {
    let mut tab = open("mode=review&moves=h8i9&at=1");
    from_sheet(&mut tab, "annotate");
    tab.play("i7");
    tab.click("notes");
    tab.type_into("comment", "Better");
    tab.click("promote");
    tab.click("done");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh](;W[ii]C[Better])(;W[ig]))\n"));
}

#[test]
fn a_long_comment_survives_a_reload_while_it_is_being_typed() {
    let long = "五".repeat(50_000);
    let mut tab = typing(&long);
    tab.reload();
    assert!(tab.detail("comment") == long);
}

#[test]
fn a_comment_that_no_record_has_room_for_keeps_its_sheet_open_and_says_so() {
    let (mut tab, long) = (typing("Kept"), "x".repeat(MAX_EDIT_BYTES));
    tab.type_into("comment", &long);
    tab.press("Escape");
    assert!(tab.control("comment")["value"] == long && tab.detail("comment") == "Kept");
    assert!(tab.controls().iter().any(|control| control["label"][0] == "study.too_many_edits"));
    tab.type_into("comment", &long[100..]);
    tab.press("Escape");
    tab.reload();
    assert!(tab.ui()["sheet"].is_null() && tab.detail("comment") == long[100..]);
}

#[test]
fn a_stone_that_is_misplaced_while_entering_a_game_is_deleted() {
    let mut tab = open("mode=review");
    tab.play("h8 i9 a1");
    ["prune", "go-back"].into_iter().for_each(|button| tab.click(button));
    assert_eq!(tab.moves(), "h8 i9 a1");
    tab.confirm("prune");
    tab.play("j8 k7");
    tab.reload();
    assert_eq!(saved(&mut tab, "Text"), "h8 i9 j8 k7\n");
}

#[test]
fn the_line_that_was_entered_beside_a_deleted_stone_becomes_the_game() {
    let mut tab = open("mode=review");
    tab.play("h8 i9 a1");
    tab.click("back");
    tab.play("j8 k7");
    tab.click("back");
    tab.play("k9");
    tab.order(StudyCommand::Last, "");
    tab.confirm("prune");
    tab.order(StudyCommand::Last, "");
    tab.play("g8");
    assert_eq!(saved(&mut tab, "Text"), "h8 i9 j8 k7 g8\n");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh];W[ig];B[jh](;W[ki];B[gh])(;W[kg]))\n"));
}

#[test]
fn deleting_the_last_move_of_an_opened_game_takes_its_result_and_the_lines_from_its_end() {
    let mut tab = imported("(;RE[B+R];B[hh];W[aa])");
    tab.play("b1");
    tab.order(StudyCommand::Last, "");
    tab.click("moves");
    tab.confirm("prune");
    tab.play("i9");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh];W[ig])\n"));
}

#[test]
fn the_engine_is_asked_anew_about_the_move_that_replaces_a_deleted_one() {
    let mut tab = open("mode=review");
    let answer_all = |tab: &mut Tab, chance: u16| {
        while tab.question.take().is_some() {
            tab.send(Input::EngineAnswer(format!("o15 chance {chance} 1 1 o15")));
        }
    };
    tab.play("h8 a1");
    answer_all(&mut tab, 700);
    tab.confirm("prune");
    tab.play("i9");
    answer_all(&mut tab, 600);
    assert_eq!(tab.status(), "Move 2 of 2 · Black 60%");
}
