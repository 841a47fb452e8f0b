//! Attacks, and the garbage that they become.

use blocks::board::Board;
use blocks::garbage::{Garbage, attack};
use blocks::scoring::{Clear, Spin};

fn clear(lines: u8, spin: Spin) -> Clear {
    Clear { lines, spin, ..Clear::default() }
}

/// Gives the hole of each row, from the top.
fn holes(board: &Board) -> Vec<i8> {
    (0..board.height()).rev().map(|y| (0..10).find(|x| board.is_free(*x, y)).unwrap()).collect()
}

#[test]
fn each_clear_sends_what_the_table_says() {
    assert_eq!([0, 1, 2, 3, 4].map(|lines| attack(clear(lines, Spin::None))), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|lines| attack(clear(lines, Spin::Full))), [0, 2, 4, 6]);
    assert_eq!([0, 1, 2].map(|lines| attack(clear(lines, Spin::Mini))), [0, 0, 1]);
    assert_eq!(attack(Clear { back_to_back: true, combo: 2, ..clear(4, Spin::None) }), 6);
    let combos: Vec<u32> = (0..14).map(|combo| attack(Clear { combo, ..clear(1, Spin::None) })).collect();
    assert_eq!(combos, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(attack(Clear { perfect: true, back_to_back: true, combo: 9, ..clear(4, Spin::None) }), 10);
}

#[test]
fn garbage_is_ready_after_twenty_ticks_and_enters_eight_rows_at_a_time() {
    let (mut garbage, mut board) = (Garbage::new(1), Board::modern());
    garbage.receive(6, 100);
    garbage.receive(5, 101);
    assert_eq!([119, 120, 121].map(|now| garbage.ready_rows(now)), [0, 6, 11]);
    assert_eq!([119, 121, 121, 121].map(|now| garbage.enter(&mut board, now)), [0, 8, 3, 0]);
    let holes = holes(&board);
    assert_eq!(holes, [[holes[0]; 6].as_slice(), &[holes[10]; 5]].concat());
}

#[test]
fn an_attack_cancels_the_oldest_garbage_first_and_sends_the_rest() {
    let mut garbage = Garbage::new(1);
    garbage.receive(2, 0);
    garbage.receive(3, 50);
    assert_eq!((garbage.cancel(3), garbage.rows(), garbage.ready_rows(60)), (0, 2, 0));
    assert_eq!((garbage.cancel(5), garbage.rows()), (3, 0));
}

#[test]
fn holes_follow_the_seed_and_use_every_column() {
    let of = |seed| {
        let (mut garbage, mut board) = (Garbage::new(seed), Board::modern());
        for _ in 0..40 {
            garbage.receive(1, 0);
            garbage.enter(&mut board, 20);
        }
        holes(&board)
    };
    assert!(of(1) == of(1) && of(1) != of(2));
    assert!((0..10).all(|column| [of(1), of(2)].concat().contains(&column)));
}
