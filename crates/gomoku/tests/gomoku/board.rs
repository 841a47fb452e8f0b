//! Points, wins and forbidden moves, against a naive checker and positions with known answers.

use crate::json::Json;
use gomoku::board::{Board, Rule, SIZES, Stone};
use gomoku::point::Point;
use gomoku::renju;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeMap;

/// Every stretch of `length` points that fits on the board, with the point before and the point after it.
fn stretches(size: u8, length: i32) -> Vec<(Vec<Point>, [Point; 2])> {
    let size = i32::from(size);
    let mut all = Vec::new();
    for (x, y) in (0..size * size).map(|index| (index % size, index / size)) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let at = |n: i32| Point::new((x + n * dx) as u8, (y + n * dy) as u8);
            if [x + (length - 1) * dx, y + (length - 1) * dy].iter().all(|end| (0..size).contains(end)) {
                all.push(((0..length).map(at).collect(), [at(-1), at(length)]));
            }
        }
    }
    all
}

fn needs_exactly_five(rule: Rule, stone: Stone) -> bool {
    matches!((rule, stone), (Rule::Standard, _) | (Rule::Renju, Stone::Black))
}

#[test]
fn every_row_of_four_five_and_six_is_judged_on_every_size() {
    for (size, length) in SIZES.flat_map(|size| [(size, 4), (size, 5), (size, 6)]) {
        for (row, _) in stretches(size, length) {
            for stone in [Stone::Black, Stone::White] {
                let mut board = Board::new(size).unwrap();
                assert!(row.iter().all(|&point| board.place(point, stone)));
                for rule in Rule::ALL {
                    let wins = length == 5 || (length == 6 && !needs_exactly_five(rule, stone));
                    for &point in &row {
                        assert_eq!(board.winning_line(point, rule).as_ref(), wins.then_some(&row), "{rule:?} {row:?}");
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn crowded_boards_agree_with_a_naive_checker(size in SIZES, colours in prop::collection::vec(any::<bool>(), 400)) {
        let mut board = Board::new(size).unwrap();
        for (point, is_black) in board.points().zip(colours) {
            prop_assert!(!board.is_full());
            board.place(point, if is_black { Stone::Black } else { Stone::White });
        }
        prop_assert!(board.is_full());
        for (rule, stone) in Rule::ALL.into_iter().flat_map(|rule| [(rule, Stone::Black), (rule, Stone::White)]) {
            let has_stone = |point: &Point| board.get(*point) == Some(stone);
            let mut winners = Vec::new();
            for (five, beyond) in stretches(size, 5) {
                if five.iter().all(has_stone) && !(needs_exactly_five(rule, stone) && beyond.iter().any(has_stone)) {
                    winners.extend(five);
                }
            }
            for point in board.stones(stone) {
                prop_assert_eq!(board.winning_line(point, rule).is_some(), winners.contains(&point), "{:?} {}", rule, point);
            }
        }
    }
}

#[test]
fn stones_go_only_on_free_points() {
    assert!(Board::new(8).is_none() && Board::new(21).is_none());
    let mut board = Board::new(9).unwrap();
    let corner = Point::new(8, 8);
    assert!(board.place(corner, Stone::Black));
    assert!(!board.place(corner, Stone::White) && !board.place(Point::new(9, 0), Stone::White));
    assert_eq!(board.remove(corner), Some(Stone::Black));
    assert_eq!(board, Board::new(9).unwrap());
}

#[test]
fn names_round_trip_and_others_are_refused() {
    assert_eq!(Point::parse("H8"), Some(Point::new(7, 7)));
    for point in Board::new(20).unwrap().points() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    for name in ["", "h", "8", "h0", "h21", "u1", "h+8", "h8 ", "é1", "h100"] {
        assert_eq!(Point::parse(name), None, "{name}");
    }
    assert_eq!(Point::parse_run("a1t20"), Some(vec![Point::new(0, 0), Point::new(19, 19)]));
    assert_eq!(Point::parse_run("a1é2"), None);
}

fn check_forbidden_points(positions: &str) {
    assert!(!positions.is_empty());
    for line in positions.lines() {
        let position = crate::json::parse(line);
        let mut board = Board::new(15).unwrap();
        for stone in [Stone::Black, Stone::White] {
            for name in position[stone.name()].members() {
                assert!(board.place(name.as_str().unwrap().parse().unwrap(), stone));
            }
        }
        let found = renju::forbidden_points(&board).into_iter().map(|(point, kind)| (point.to_string(), kind.name()));
        let expected = position["kinds"].entries().map(|(name, kind)| (name.to_string(), kind.as_str().unwrap()));
        assert_eq!(position["kinds"].len(), position["forbidden"].len());
        assert_eq!(BTreeMap::from_iter(found), BTreeMap::from_iter(expected), "{line}");
    }
}

#[test]
fn generated_renju_positions_have_their_forbidden_points() {
    check_forbidden_points(include_str!("../../../../tests/data/renju-generated.jsonl"));
}

#[test]
#[ignore = "needs ARCADE_TEST_DATA"]
fn public_renju_positions_have_their_forbidden_points() {
    check_forbidden_points(&std::fs::read_to_string(crate::public_data::path("gomoku/renju-public.jsonl")).unwrap());
}
