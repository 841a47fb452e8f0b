use crate::table::{Table, refusal};
use crate::{GAME, practice, rows, start};
use pocket_arcade::games::blocks::tuning::UNDO_DEPTH;
use pocket_arcade::stage::PointerPhase::{Down, Move, Up};
use pocket_arcade::stage::Request;

#[test]
fn nothing_falls_or_locks_until_a_hard_drop() {
    let mut table = practice("", "t");
    table.wait(600);
    assert_eq!(table.row(), 20);
    table.hold("down", 6);
    assert_eq!(table.row(), 19);
    table.hold("down", 600);
    assert_eq!((table.row(), table.pieces(), table.session.rules().quiet_ticks()), (0, 0, None));
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    let clean = practice("t........./xx.sszzxxx", "tio").session.rules().detail();
    assert_eq!(clean["board"][19], "xx.SSZZxxx");
    for (board, queue) in [
        ("T........./XX.SSZZXXX/", "T,I,O"),
        ("+t.........+/+xx.sszzxxx", "t+i+o"),
        ("t.........%0D%0Axx.sszzxxx", "TIO"),
    ] {
        assert_eq!(practice(board, queue).session.rules().detail(), clean);
    }
}

#[test]
fn a_bad_board_or_queue_is_named_with_what_it_accepts() {
    for board in ["xxx", "xxxxxxxxxx.", "xxxxxxxxx%3F", "xxxxxxxx%C3%A9", &"x........./".repeat(21)] {
        let message = refusal(&GAME, &format!("mode=practice&board={board}"));
        assert!(message.starts_with("“board”") && message.contains("up to 20 rows"), "{message}");
    }
    assert!(refusal(&GAME, "mode=practice&queue=tq").starts_with("“queue” cannot be “tq”. It accepts the letters"));
}

#[test]
fn a_board_of_full_rows_clears_at_the_first_drop() {
    let mut table = practice(&"xxxxxxxxxx/".repeat(20), "o");
    table.tap("drop");
    assert_eq!((table.game().position.tally.lines, table.session.outcome()), (20, None));
}

#[test]
fn undo_takes_back_a_piece_with_its_lines_score_and_hold_even_after_the_end() {
    let mut table = practice("xxxxxx....", "tio");
    let mut states = Vec::new();
    for script in ["hold right*3 drop"].into_iter().chain(std::iter::repeat("drop")) {
        states.push((table.session.rules().detail(), table.score()));
        table.tap(script);
        if table.session.is_over() {
            break;
        }
    }
    while let Some(state) = states.pop() {
        table.command("undo", "");
        assert_eq!((table.session.rules().detail(), table.score()), state);
    }
    assert!(!table.game().can_undo() && !table.session.is_over());
}

#[test]
fn undo_reaches_back_a_bounded_way_and_only_in_practice() {
    let mut table = start("mode=practice");
    crate::player::play(&mut table, UNDO_DEPTH as u32 + 5, false);
    table.tap(&format!("undo*{}", 2 * UNDO_DEPTH));
    assert_eq!(table.pieces(), 5);
    let mut table = start("");
    table.tap("drop undo");
    assert_eq!(table.pieces(), 1);
}

#[test]
fn the_editor_yields_a_link_that_opens_what_was_drawn() {
    let mut table = practice("", "t");
    table.command("edit", "");
    // The bottom row of a 600-pixel canvas, in one quick stroke; then its fourth cell rubbed out.
    for (phase, x) in [(Down, 180.0), (Move, 390.0), (Up, 390.0), (Down, 260.0), (Up, 260.0)] {
        table.touch(phase, x, 575.0);
    }
    table.tap("cw left hold drop");
    assert_eq!(table.announcements().last().unwrap(), "Column 3, row 2: O piece");
    table.command("done", "");
    table.command("queue", "l, j");
    table.command("queue", "oops");
    assert!(table.announcements().last().unwrap().starts_with("“queue” cannot be “oops”"));
    let link = "?game=blocks&mode=practice&board=..O......./xxx.xxxxx.&queue=LJ";
    let sheet = table.ask(|view, scene, _| view.sheet(scene)).unwrap();
    assert!(sheet.controls.into_iter().any(|control| jzon::JsonValue::from(control)["value"] == link));
    table.command("play", "");
    assert!(matches!(table.heard.last(), Some(Request::Open(opened)) if opened == link));
    assert_eq!(table.session.log().actions(), 0);
    assert_eq!(rows(&Table::new(&GAME, link, 0).session)[18..], ["..O.......", "xxx.xxxxx."]);
}

#[test]
fn a_position_in_play_can_be_embedded() {
    let mut table = start("");
    table.tap("left*3 drop right*3 drop");
    let parameters = table.ask(|view, scene, _| view.position(scene)).unwrap();
    let embedded = Table::new(&GAME, &pocket_arcade::link::query(&parameters), 99);
    for field in ["board", "piece", "next"] {
        assert_eq!(embedded.session.rules().detail()[field], table.session.rules().detail()[field]);
    }
}
