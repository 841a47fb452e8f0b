use crate::json::Json;
use crate::table::Table;
use crate::{GAME, practice, start};
use arcade_core::{Outcome, play_script};
use blocks::dealer;
use blocks::piece::Kind;
use blocks::tuning::MICROSECONDS_A_ROW;
use std::collections::BTreeMap;

#[test]
fn rotations_agree_with_the_reference() {
    let sorted =
        |cells: &serde_json::Value| cells.members().map(|cell| cell.text()).collect::<std::collections::BTreeSet<_>>();
    let lines: Vec<_> = include_str!("../../../../tests/data/blocks-rotation.jsonl").lines().collect();
    assert_eq!(lines.len(), 385);
    for line in lines {
        let case = crate::json::parse(line);
        let (session, _) = play_script(&GAME.spec, &case).unwrap();
        assert_eq!(sorted(&session.rules().detail()["piece"]["cells"]), sorted(&case["cells"]), "{line}");
    }
}

#[test]
fn all_5040_orders_of_a_bag_come_evenly() {
    const EACH: u32 = 60;
    let along_one_game = |n: u32| dealer::bag(7, n);
    let first_of_each_seed = |n: u32| dealer::bag(n.into(), 0);
    for bag in [along_one_game, first_of_each_seed] {
        let mut counts = BTreeMap::new();
        for n in 0..5040 * EACH {
            *counts.entry(bag(n).map(Kind::letter)).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 5040);
        let chi_squared: f64 = counts.values().map(|count| (count - f64::from(EACH)).powi(2) / f64::from(EACH)).sum();
        // Its mean is 5,039 and its standard deviation 100.
        assert!((4640.0..5440.0).contains(&chi_squared), "{chi_squared}");
    }
}

#[test]
fn the_five_previews_are_the_next_pieces_and_the_bag_follows_the_queue() {
    let mut table = practice("", "ttt");
    let mut dealt = vec![table.piece().kind];
    dealt.extend(table.game().previews());
    assert_eq!(dealt, [&[Kind::T; 3], &dealer::bag(7, 0)[..3]].concat());
    for kind in dealt {
        assert_eq!(table.piece().kind, kind);
        table.tap("drop");
    }
}

#[test]
fn pieces_appear_flat_above_the_visible_rows() {
    for (queue, columns, top) in [("i", (3, 6), 20), ("o", (4, 5), 21), ("t", (3, 5), 21), ("j", (3, 5), 21)] {
        let bounds = practice("", queue).piece().bounds();
        assert_eq!(((bounds.left, bounds.right), bounds.bottom, bounds.top), (columns, 20, top));
    }
}

#[test]
fn hold_works_once_for_each_piece() {
    let mut table = practice("", "tio");
    table.tap("cw left hold hold");
    assert_eq!((table.piece().kind, table.game().position.hold), (Kind::I, Some(Kind::T)));
    table.tap("drop hold");
    assert_eq!((table.piece(), table.game().position.hold), (practice("", "t").piece(), Some(Kind::O)));
}

#[test]
fn a_half_turn_is_tried_in_place_then_one_row_up() {
    let mut table = practice("", "t");
    table.tap("flip");
    assert_eq!((table.piece().turns, table.row()), (2, 19));
    table.tap("flip down*25 flip");
    assert_eq!((table.piece().turns, table.row(), table.column()), (2, 0, 3));
}

#[test]
fn every_piece_turns_against_either_wall() {
    for queue in ["z", "s", "t", "j", "l", "i"] {
        for script in ["cw left*9 cw", "ccw left*9 ccw", "cw right*9 cw", "ccw right*9 ccw"] {
            let mut table = practice("", queue);
            table.tap(script);
            assert_eq!(table.piece().turns, 2, "{queue}: {script}");
        }
    }
}

#[test]
fn gravity_follows_the_formula() {
    for (index, microseconds) in MICROSECONDS_A_ROW.into_iter().enumerate() {
        let seconds = (0.8 - 0.007 * index as f64).powi(index as i32);
        assert_eq!(f64::from(microseconds), (seconds * 1e6).round());
        let mut table = start(&format!("level={}", index + 1));
        table.wait((10.0 * seconds * 60.0).ceil() as u32);
        let fallen = f64::from(table.session.tick()) / 60.0 / seconds;
        assert_eq!(20 - table.row(), fallen.min(20.0) as i8, "level {}", index + 1);
    }
}

/// Gives a first piece that has just been lowered to the floor.
fn landed() -> Table {
    let seed = (0..).find(|seed| dealer::bag(*seed, 0)[..2] == [Kind::O, Kind::I]).unwrap();
    let mut table = Table::new(&GAME, "", seed);
    table.tap("down*20");
    table
}

/// Wiggles the piece every ten ticks, and gives the ticks until it locks.
fn stall(table: &mut Table, wiggles: u32) -> u32 {
    let (pieces, from) = (table.pieces(), table.session.tick());
    for tick in 1.. {
        table.wait(1);
        if table.pieces() > pieces {
            break;
        }
        if tick % 10 == 0 && tick / 10 <= wiggles {
            table.tap(if tick % 20 == 0 { "left" } else { "right" });
        }
    }
    table.session.tick() - from
}

#[test]
fn the_lock_delay_is_thirty_ticks_and_restarts_at_most_fifteen_times() {
    for (wiggles, ticks) in [(0, 30), (1, 40), (15, 180), (100, 180)] {
        assert_eq!(stall(&mut landed(), wiggles), ticks);
    }
}

#[test]
fn a_new_lowest_row_restores_the_restarts() {
    let mut table = landed();
    table.tap("drop down*20");
    assert_eq!(table.row(), 2);
    (0..10).for_each(|_| table.tap("left right"));
    table.tap("left*3 down*2");
    table.tap("right");
    assert_eq!((table.row(), table.column()), (0, 0));
    for _ in 0..15 {
        table.wait(20);
        table.tap("flip");
    }
    assert_eq!(table.pieces(), 1);
}

#[test]
fn spinning_cannot_keep_a_piece_alive_for_ever() {
    for seed in 0..14 {
        let mut table = Table::new(&GAME, "level=15", seed);
        for _ in 0..200 {
            table.tap("cw");
            table.wait(5);
        }
        assert!(table.pieces() > 0);
    }
}

#[test]
fn the_game_ends_when_a_piece_locks_above_the_field_or_cannot_appear() {
    let tower = ["...xxxx..."; 20].join("/");
    let mut table = practice(&tower, "ii");
    table.tap("left*3 drop");
    assert_eq!(table.session.outcome(), Some(Outcome::Ended));
    let mut table = practice(&tower[11..], "oo");
    table.tap("drop");
    assert_eq!(table.session.outcome(), Some(Outcome::Ended));
    let mut table = practice(&tower[22..], "oo");
    table.tap("drop");
    assert_eq!(table.session.outcome(), None);
}
