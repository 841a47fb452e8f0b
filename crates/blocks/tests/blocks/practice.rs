use crate::table::{Table, refusal};
use crate::{GAME, practice, start};
use blocks::Move;
use blocks::tuning::UNDO_DEPTH;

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
    assert!(table.game().step_back().is_none() && !table.session.is_over());
}

#[test]
fn undo_first_takes_back_what_was_done_to_the_present_piece() {
    for script in ["down*5", "hold", "left cw", "hold down*20"] {
        let mut table = practice("", "tio");
        table.tap("drop");
        let appeared = (table.session.rules().detail(), table.score());
        table.tap(&format!("{script} undo"));
        assert_eq!((table.session.rules().detail(), table.score()), appeared, "{script}");
        table.tap("undo");
        assert_eq!(table.pieces(), 0);
    }
}

#[test]
fn the_undo_of_released_records_and_scripts_still_removes_the_piece_before() {
    let undo = GAME.spec.buttons.iter().find(|button| button.name == "undo").unwrap().press.unwrap();
    assert_eq!((undo, undo.0), (Move::Undo.action(), 14));
    let mut table = practice("", "tio");
    table.tap("drop down*5");
    table.session.act(undo).unwrap();
    assert_eq!(table.pieces(), 0);
}

#[test]
fn a_position_may_begin_with_a_held_piece_or_without_a_hold() {
    let kinds = |query: &str| {
        let mut table = start(&format!("mode=practice&queue=tio&hold={query}"));
        table.tap("drop hold");
        (table.piece().kind.letter(), table.game().position.hold.map(|kind| kind.letter()))
    };
    assert_eq!(["", "L", "OFF"].map(kinds), [('O', Some('I')), ('L', Some('I')), ('I', None)]);
    for bad in ["q", "ti"] {
        assert!(refusal(&GAME, &format!("mode=practice&hold={bad}")).ends_with("and L, or off."));
    }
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
fn a_position_in_play_can_be_embedded() {
    let mut table = start("");
    table.tap("left*3 drop hold right*3 drop");
    let parameters = table.ask(|view, scene, _| view.position(scene)).unwrap();
    let embedded = Table::new(&GAME, &arcade_core::link::query(&parameters), 99);
    for field in ["board", "piece", "next", "hold"] {
        assert_eq!(embedded.session.rules().detail()[field], table.session.rules().detail()[field]);
    }
}
