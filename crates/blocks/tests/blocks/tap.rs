//! The Tap scheme, the choice of a scheme, and the tips of a first game.

use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::table::{Table, session};
use crate::thumb::{self, by_buttons, by_tap, layout, lift, phone, previewed, rise_to, seated};
use crate::{GAME, rows};
use arcade_core::{Record, Session};
use blocks::piece::Kind;
use blocks::{Blocks, Move as Press};
use game_api::PointerPhase::{Cancel, Down, Move, Up};
use game_api::{Command, Device, DialogKind, Pointer};
use picture::Display;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shell::boundary::PageCommand;

fn start(query: &str) -> Table {
    seated(session(&GAME, &format!("touch=tap&{query}"), 7), phone())
}

fn practice(board: &str, queue: &str) -> Table {
    start(&format!("mode=practice&board={board}&queue={queue}"))
}

fn cell(table: &mut Table, column: i8, row: i8) -> (f32, f32) {
    layout(table).cell(column, row.into()).centre()
}

fn tap(table: &mut Table, (x, y): (f32, f32)) {
    table.touch(Down, x, y);
    table.touch(Up, x, y);
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn tap_reaches_just_what_the_buttons_reach_on_ragged_boards(
        board in prop::collection::vec("[x....]{10}", 0..=20),
        queue in "[IOTSZJL]T[IOTSZJL]",
        presses in prop::collection::vec(prop::sample::select(&["left", "cw", "down*9", "hold"][..]), 0..4),
        height in prop::sample::select(&[260.0_f32, 780.0][..]),
    ) {
        let mut table = practice(&board.join("/"), &queue);
        table.tap(&presses.join(" "));
        prop_assert_eq!(by_tap(&table.session, Display { height, ..phone() }), by_buttons(table.game()));
    }

    #[test]
    fn tap_reaches_just_what_the_buttons_reach_in_classic(columns in 4..=20, rows in 8..=30, ticks in 0..2500_u32) {
        let mut table = start(&format!("mode=classic&cols={columns}&rows={rows}"));
        for piece in 0..ticks / 50 {
            let before = table.session.clone();
            table.tap(["left*3 down*9", "cw right*2 down*9", "down*9"][piece as usize % 3]);
            table.wait(50);
            if table.session.is_over() {
                table.session = before;
            }
        }
        prop_assert_eq!(by_tap(&table.session, phone()), by_buttons(table.game()));
    }
}

#[test]
fn a_tap_in_the_well_or_below_it_makes_the_best_placement_there() {
    for (board, queue, column, lines) in [
        ("xxxxxxxxx./xxxxxxxxx./xxxxxxxxx./xxxxxxxxx.", "i", 9, 4),
        ("...x....../xxx...xxxx/xxxx.xxxxx", "t", 4, 2),
        // The finger is at the gap's end, and not at its middle.
        ("xxx...xxxx/xxx...xxxx", "t", 3, 1),
    ] {
        for row in [0, -2] {
            let mut table = practice(board, queue);
            let at = cell(&mut table, column, row);
            tap(&mut table, at);
            assert_eq!((table.pieces(), table.last_lock().clear.lines), (1, lines), "{board}");
        }
    }
}

#[test]
fn a_finger_under_an_overhang_asks_for_the_tuck() {
    let mut table = practice("xxxx....../xxxx....../........../........../..........", "o");
    let (x, y) = cell(&mut table, 0, 1);
    table.touch(Down, x, y);
    assert_eq!(previewed(&mut table), Some([(0, 0), (0, 1), (1, 0), (1, 1)]));
}

#[test]
fn every_rung_places_what_it_previews_and_the_last_one_nothing() {
    let (mut kinds, mut placed) = (Vec::new(), Vec::new());
    for rung in 0..10 {
        let mut table = practice("", "tl");
        let (x, y) = cell(&mut table, 4, 0);
        table.touch(Down, x, y);
        // The thumb swings to the next column as it slides.
        let at = (x + if rung > 0 { layout(&mut table).pitch } else { 0.0 }, y - rise_to(rung));
        table.touch(Move, x, at.1);
        table.touch(Move, at.0, at.1);
        assert_eq!(table.session.log().actions(), 0);
        let shown = previewed(&mut table);
        assert_eq!(lift(&mut table, at).map(|(cells, _)| cells), shown, "{rung}");
        assert_eq!(table.session.is_tapped(), shown.is_some());
        kinds.extend(shown.map(|_| table.last_lock().piece.kind));
        placed.extend(shown.filter(|cells| !placed.contains(cells)));
    }
    assert_eq!((placed.len(), kinds.len(), kinds[0]), (8, 8, Kind::T));
    assert_eq!(kinds.iter().filter(|kind| **kind == Kind::L).count(), 4);
}

#[test]
fn a_drag_from_the_falling_piece_down_and_across_ends_on_the_best_placement_there() {
    let mut table = practice("xxxxxxxx../xxxxxxxx..", "o");
    for (phase, column, row) in [(Down, 4, 20), (Move, 6, 8), (Move, 8, 0), (Move, 9, 1), (Up, 9, 1)] {
        let (x, y) = cell(&mut table, column, row);
        table.touch(phase, x, y);
    }
    assert_eq!(table.last_lock().clear.lines, 2);
}

#[test]
fn the_hold_box_holds_and_a_lift_beside_the_well_or_a_cancelled_touch_does_nothing() {
    let mut table = practice("", "tl");
    let ((x, y), beside) = (cell(&mut table, 8, 3), cell(&mut table, 11, 3));
    for (phase, x) in [(Down, x), (Cancel, x), (Down, x), (Move, beside.0), (Up, beside.0)] {
        table.touch(phase, x, y);
    }
    assert_eq!(table.session.log().actions(), 0);
    let hold = layout(&mut table).hold().centre();
    tap(&mut table, hold);
    assert_eq!((table.game().position.hold, table.pieces(), table.session.is_tapped()), (Some(Kind::T), 0, false));
}

#[test]
fn a_touch_ends_with_its_piece_and_keeps_its_choice_while_that_falls() {
    let mut table = start("level=8");
    let (x, y) = cell(&mut table, 1, 0);
    table.touch(Down, x, y);
    table.touch(Move, x, y - rise_to(2));
    let chosen = previewed(&mut table);
    while table.row() > 1 {
        table.wait(1);
        table.ask(|view, scene, out| view.update(scene, out));
        assert!(chosen.is_some() && previewed(&mut table) == chosen);
    }
    table.wait(80);
    assert_eq!((table.pieces(), lift(&mut table, (x, y))), (1, None));
}

#[test]
fn in_classic_a_touch_while_the_placed_piece_waits_to_lock_is_for_the_next() {
    let mut table = start("mode=classic");
    let (left, (x, y)) = (cell(&mut table, 0, 0), cell(&mut table, 9, 0));
    tap(&mut table, left);
    table.touch(Down, x, y);
    assert_eq!(previewed(&mut table), None);
    table.wait(30);
    assert!(lift(&mut table, (x, y)).is_some());
    let floor = rows(&table.session).pop().unwrap();
    assert!(floor[..3] != *"..." && floor[7..] != *"...", "{floor}");
}

#[test]
fn a_second_finger_neither_places_nor_takes_the_first_ones_choice() {
    let mut table = practice("", "oo");
    let ((left, y), (right, _)) = (cell(&mut table, 0, 0), cell(&mut table, 9, 0));
    for (id, phase, x) in [(1, Down, left), (2, Down, right), (2, Up, right), (1, Up, left)] {
        table.point(Pointer { id, phase, x, y, touch: true, at: 0.0 });
    }
    assert_eq!(rows(&table.session)[19], "OO........");
}

#[test]
fn a_tapped_run_is_made_of_the_buttons_actions_and_its_record_says_so() {
    for mode in ["marathon", "classic", "versus"] {
        let mut table = start(&format!("mode={mode}"));
        table.wait(5);
        let before = table.session.record();
        for column in [0, 9, 4] {
            let at = cell(&mut table, column, 0);
            tap(&mut table, at);
            table.wait(30);
        }
        let record = Record::decode(&table.session.record().encode()).unwrap();
        assert!(!before.is_tapped() && record.continues(&before) && !before.continues(&record));
        assert!(record.log.iter().all(|(_, action)| Press::of(action).is_some()));
        let replayed = Session::replay(&GAME.spec, record).unwrap();
        assert_eq!((Blocks::of(&replayed).position.tally.pieces, replayed.is_tapped()), (3, true), "{mode}");
    }
}

#[test]
fn two_at_one_device_each_play_on_their_own_half_whatever_the_scheme() {
    for (scheme, expected) in [("tap", (0, 1)), ("buttons", (1, 0))] {
        let mut table = seated(session(&GAME, &format!("mode=local&touch={scheme}"), 7), phone());
        tap(&mut table, (195.0, 200.0));
        let standing = |seat| {
            let position = &Blocks::at(seat, &table.session).position;
            (position.turn.piece.turns, position.tally.pieces)
        };
        assert_eq!(arcade_core::Seat::BOTH.map(standing), [(0, 0), expected], "{scheme}");
    }
}

fn on_phone() -> Browser {
    let mut browser = Browser::default();
    browser.is_touch = true;
    browser
}

fn playing(browser: &Browser, query: &str) -> Tab {
    let mut tab = browser.open(&format!("?game=blocks&{query}"));
    tab.message(PageCommand::Start);
    tab.wait(400.0);
    tab
}

fn has_pad(tab: &Tab) -> bool {
    tab.screen()["pad"].to_string().contains("left")
}

fn tip(tab: &Tab) -> String {
    english(&tab.screen()["tip"]["words"])
}

/// This point is in the well of the default canvas.
const IN_THE_WELL: (f32, f32) = (400.0, 300.0);

#[test]
fn bests_and_progress_by_tap_are_kept_apart() {
    let browser = on_phone();
    for scheme in ["tap", "buttons"] {
        let mut tab = playing(&browser, &format!("touch={scheme}"));
        tab.tap(IN_THE_WELL);
        while tab.phase() != "over" {
            tab.press("Space");
        }
        assert_eq!(english(&tab.card()["remark"]), "A new best!", "{scheme}");
        assert_eq!(tab.subtitle().contains("By Tap"), scheme == "tap");
    }
    let bests = Vec::from_iter(browser.stored().into_keys().filter(|key| key.starts_with("best:")));
    assert_eq!(bests, ["best:?game=blocks&mode=marathon", "best:?game=blocks&mode=marathon&touch=tap"]);
    let mut tab = browser.open("");
    tab.command(Command::Show(DialogKind::Progress));
    let choice = tab.controls().into_iter().find(|control| control["widget"]["type"] == "choice").unwrap();
    assert_eq!(choice["widget"]["value"]["options"].members().count(), 2);
}

#[test]
fn tap_and_gestures_hide_the_buttons_except_where_those_are_needed() {
    for (query, expected) in [
        ("", true),
        ("touch=buttons", true),
        ("touch=tap", false),
        ("touch=gestures", false),
        ("touch=tap&mode=drill&drill=finesse", true),
        ("touch=tap&mode=practice#handling", true),
    ] {
        assert_eq!(has_pad(&playing(&on_phone(), query)), expected, "{query}");
    }
    let mut tab = playing(&on_phone(), "touch=tap&mode=practice");
    tab.click("edit");
    assert!(has_pad(&tab));
}

#[test]
fn the_schemes_are_tried_in_the_first_game_and_the_last_one_is_kept() {
    let browser = on_phone();
    let mut tab = playing(&browser, "");
    assert_eq!(tip(&tab), "Try three ways to play");
    for (scheme, words) in [("Buttons", "Move left"), ("Gestures", "Drag sideways"), ("Tap", "Touch where")] {
        tab.click(scheme);
        assert!(tip(&tab).starts_with(words) && tab.phase() == "playing", "{}", tip(&tab));
        assert_eq!(has_pad(&tab), scheme == "Buttons");
    }
    for _ in 0..4 {
        assert!(tab.find("Gestures").is_some());
        tab.tap(IN_THE_WELL);
    }
    let later = playing(&browser, "mode=ultra");
    assert!(tab.find("Gestures").is_none() && later.find("Gestures").is_none() && !has_pad(&later));
    for (browser, query) in [(on_phone(), "touch=tap"), (on_phone(), "gestures=0"), (Browser::default(), "")] {
        assert!(playing(&browser, query).find("Gestures").is_none(), "{query}");
    }
}

#[test]
fn each_control_is_shown_when_it_is_needed_until_it_is_used_and_never_again() {
    let browser = Browser::default();
    let mut tab = playing(&browser, "seed=1");
    for (button, keys) in
        [("left", "ArrowRight"), ("cw", "KeyZ"), ("drop", "Space"), ("", "Space Space"), ("hold", "KeyC")]
    {
        assert_eq!(tab.screen()["tip"]["button"].as_str().unwrap_or_default(), button);
        keys.split(' ').for_each(|key| _ = tab.press(key));
    }
    assert_eq!(browser.stored()["blocks:taught"], "keys.move,keys.turn,keys.drop,keys.hold");
    assert!(playing(&browser, "mode=ultra").screen()["tip"].is_null());
}

#[test]
fn a_tip_that_is_ignored_gives_up_and_each_device_has_its_own() {
    let mut table = start("");
    let tip = |table: &mut Table| table.ask(|view, scene, _| view.tip(scene)).map(|tip| tip.words.to_string());
    let mut shown = vec![tip(&mut table)];
    for piece in 0..12 {
        let at = cell(&mut table, piece * 3 % 10, 0);
        tap(&mut table, at);
        shown.push(tip(&mut table));
    }
    shown.dedup();
    assert_eq!((shown.len(), shown.last()), (4, Some(&None)), "{shown:?}");
    table.device = Device::Gamepad;
    table.ask(|view, scene, out| view.update(scene, out));
    assert_eq!(tip(&mut table).unwrap(), "Move with the D-pad");
}

#[test]
fn the_help_tells_of_the_scheme_in_hand() {
    for (query, expected) in [
        ("touch=tap", [true, true, false, false]),
        ("touch=tap&mode=classic", [true, false, false, false]),
        ("touch=gestures", [false, false, true, true]),
        ("", [false, false, true, false]),
        ("touch=buttons", [false; 4]),
    ] {
        let help = thumb::seated(session(&GAME, query, 7), phone()).help();
        assert_eq!(
            ["Slide up", "Hold box", "flick", "left third"].map(|word| help.contains(word)),
            expected,
            "{query}"
        );
    }
}
