//! Auto-repeat, gestures and the guards on hard drop.

use crate::table::Table;
use crate::{GAME, practice, start};
use blocks::piece::Kind;
use game_api::Pointer;
use game_api::PointerPhase::{Cancel, Down, Move, Up};

/// Gives a wide board, with room to count repeats.
fn wide(query: &str) -> Table {
    start(&format!("mode=classic&cols=20&rows=30&{query}"))
}

/// Gives the ticks, of the next `count`, in which the piece moves sideways, and how far.
fn moves(table: &mut Table, count: u32) -> Vec<(u32, i8)> {
    let moved = |tick| {
        let column = table.column();
        table.wait(1);
        (table.column() != column).then(|| (tick, table.column() - column))
    };
    (1..=count).filter_map(moved).collect()
}

#[test]
fn a_held_key_repeats_after_its_delay() {
    let cases = [
        ("", 14, &[(10, -1), (12, -1), (14, -1)][..]),
        ("delay=1&repeat=1", 2, &[(1, -1), (2, -1)]),
        ("delay=5&repeat=0", 20, &[(5, -7)]),
        // The slowest is one cell a second.
        ("delay=60&repeat=60", 180, &[(60, -1), (120, -1), (180, -1)]),
    ];
    for (query, ticks, expected) in cases {
        let mut table = wide(query);
        table.tap(if table.column() == 9 { "left" } else { "" });
        table.set("left", true);
        assert_eq!(table.column(), 7);
        assert_eq!(moves(&mut table, ticks), expected, "{query}");
        table.set("left", false);
        assert_eq!(moves(&mut table, 70), []);
    }
}

#[test]
fn two_taps_move_two_cells_however_they_are_timed() {
    for held in 0..10 {
        for between in 0..14 {
            let mut table = wide("");
            let column = table.column();
            table.hold("right", held);
            table.wait(between);
            table.hold("right", held);
            table.wait(30);
            assert_eq!(table.column() - column, 2, "{held}, {between}");
        }
    }
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes_on_its_release() {
    for (held, expected) in [(3, vec![]), (12, vec![(10, 1), (12, 1)])] {
        let mut table = wide("");
        table.set("left", true);
        table.wait(11);
        table.set("right", true);
        assert_eq!(moves(&mut table, held), expected);
        table.set("right", false);
        assert_eq!(moves(&mut table, 5), [(1, -1), (3, -1), (5, -1)]);
    }
}

#[test]
fn releasing_the_older_direction_leaves_the_newer_repeating() {
    let mut table = wide("");
    table.set("left", true);
    table.wait(4);
    table.set("right", true);
    table.set("left", false);
    assert_eq!(moves(&mut table, 12), [(10, 1), (12, 1)]);
}

#[test]
fn soft_drop_has_its_own_speed() {
    for (query, rows) in [("", 6), ("soft_drop=5", 3), ("soft_drop=0", 20)] {
        let mut table = start(query);
        table.hold("down", 10);
        assert_eq!((20 - table.row(), table.score(), table.pieces()), (rows, rows as u32, 0), "{query}");
    }
}

#[test]
fn a_key_that_was_held_when_the_page_closed_is_let_go() {
    let mut table = wide("");
    table.set("left", true);
    table.wait(11);
    assert_eq!(moves(&mut Table::resuming(&GAME, table.session), 20), []);
}

#[test]
fn a_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    let mut table = start("");
    table.tap("down*20");
    table.wait(30 + 5);
    table.tap("drop");
    assert_eq!(table.pieces(), 1);
    table.wait(10);
    table.tap("drop drop");
    assert_eq!(table.pieces(), 3);
}

#[test]
fn no_direction_of_a_d_pad_drops_the_piece() {
    let drop = GAME.spec.buttons.iter().find(|button| button.name == "drop").unwrap();
    assert!(!drop.gamepad.is_empty() && drop.gamepad.iter().all(|index| !(12..=15).contains(index)));
}

/// Moves a finger from the middle of the canvas through `legs`, each pixels right, pixels down and ticks.
fn swipe(table: &mut Table, legs: &[(f32, f32, u32)]) -> (f32, f32) {
    let (mut x, mut y) = (300.0, 200.0);
    table.touch(Down, x, y);
    for &(right, down, ticks) in legs {
        for _ in 0..ticks {
            (x, y) = (x + right / ticks as f32, y + down / ticks as f32);
            table.wait(1);
            table.touch(Move, x, y);
        }
    }
    (x, y)
}

#[test]
fn gestures_move_turn_drop_and_hold() {
    // A cell is 26 pixels. Each case gives the legs, then the columns moved, the turns, the pieces locked and the hold.
    let cases = [
        (&[(2.0, 3.0, 4)][..], (0, 1, 0, None)),
        (&[(0.0, 0.0, 40)], (0, 0, 0, None)),
        (&[(-85.0, 10.0, 12)], (-3, 0, 0, None)),
        (&[(60.0, 0.0, 6), (-60.0, 0.0, 6)], (0, 0, 0, None)),
        (&[(0.0, 140.0, 5)], (0, 0, 1, None)),
        (&[(0.0, -100.0, 5)], (0, 0, 0, Some(Kind::T))),
        // No drop: too slow, came to rest, and too slanted.
        (&[(0.0, 140.0, 40)], (0, 0, 0, None)),
        (&[(0.0, 140.0, 5), (0.0, 2.0, 8)], (0, 0, 0, None)),
        (&[(80.0, 100.0, 4)], (0, 0, 0, None)),
    ];
    for (legs, expected) in cases {
        let mut table = practice("", "tt");
        let (x, y) = swipe(&mut table, legs);
        table.touch(Up, x, y);
        assert_eq!(
            (table.piece().x - 3, table.piece().turns, table.pieces(), table.game().position.hold),
            expected,
            "{legs:?}"
        );
    }
}

#[test]
fn a_drag_that_ends_in_a_drifting_flick_drops_where_the_drag_led() {
    let mut table = practice("", "o");
    let (x, y) = swipe(&mut table, &[(70.0, 0.0, 15), (45.0, 150.0, 5)]);
    table.touch(Up, x, y);
    assert_eq!(crate::rows(&table.session)[19], "......OO..");
}

#[test]
fn a_flick_does_not_drop_when_cancelled_switched_off_or_begun_on_the_piece_before() {
    for (query, end, locks) in [("", Cancel, 0), ("gestures=0", Up, 0), ("", Up, 1)] {
        let mut table = start(query);
        let (x, y) = swipe(&mut table, &[(0.0, 140.0, 5)]);
        table.tap(&format!("drop*{locks}"));
        table.touch(end, x, y);
        assert_eq!(table.pieces(), locks);
    }
}

#[test]
fn a_second_finger_leaves_the_first_ones_drag_going() {
    let mut table = practice("", "t");
    for (id, phase, x) in [(1, Down, 300.0), (1, Move, 270.0), (2, Down, 400.0), (2, Up, 400.0), (1, Move, 215.0)] {
        table.point(Pointer { id, phase, x, y: 200.0, touch: true, at: 0.0 });
    }
    assert_eq!((table.column(), table.piece().turns), (0, 0));
}

#[test]
fn a_flick_is_timed_by_its_events_and_not_by_when_they_are_handled() {
    for (ms_apart, ticks_apart, locks) in [(16.0, 30, 1), (200.0, 0, 0)] {
        let mut table = practice("", "t");
        for (step, phase) in (0_u8..).zip([Down, Move, Move, Move, Up]) {
            let (y, at) = (200.0 + 40.0 * f32::from(step.min(3)), ms_apart * f64::from(step));
            table.point(Pointer { id: 1, phase, x: 300.0, y, touch: true, at });
            table.wait(ticks_apart);
        }
        assert_eq!(table.pieces(), locks);
    }
}

#[test]
fn two_overlapping_taps_turn_twice_whichever_lifts_first() {
    for lifts in [[1, 2], [2, 1]] {
        let mut table = practice("", "t");
        for (id, phase) in [(1, Down), (2, Down), (lifts[0], Up), (lifts[1], Up)] {
            table.point(Pointer { id, phase, x: 300.0 + 50.0 * id as f32, y: 200.0, touch: true, at: 0.0 });
        }
        assert_eq!(table.piece().turns, 2);
    }
}

#[test]
fn a_finger_that_lifts_in_the_editor_leaves_the_board_working() {
    for (scheme, expected) in [("gestures", (1, 0)), ("tap", (0, 1))] {
        let mut table = start(&format!("mode=practice&queue=tt&touch={scheme}"));
        let (x, y) = swipe(&mut table, &[(60.0, 0.0, 5)]);
        table.command("edit", "");
        table.ask(|view, scene, out| view.update(scene, out));
        table.touch(Up, x, y);
        table.command("cancel", "");
        for phase in [Down, Up] {
            table.point(Pointer { id: 2, phase, x: 400.0, y: 200.0, touch: true, at: table.now });
        }
        assert_eq!((table.piece().turns, table.pieces()), expected, "{scheme}");
    }
}

#[test]
fn with_gestures_alone_a_tap_on_the_left_turns_left_and_with_buttons_alone_nothing() {
    for (query, turns) in [("touch=gestures", 3), ("touch=gestures&gestures=0", 3), ("", 1), ("touch=buttons", 0)] {
        let mut table = start(query);
        [Down, Up].into_iter().for_each(|phase| table.touch(phase, 250.0, 400.0));
        assert_eq!(table.piece().turns, turns, "{query}");
    }
}
