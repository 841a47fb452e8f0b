//! A scan ends in the rules' own verdict.

use ::gomoku::board::{Board, Rule, Stone};
use ::gomoku::explain::scan::{Scan, Verdict};
use ::gomoku::point::Point;
use ::gomoku::position::Position;
use ::gomoku::renju::Forbidden;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

/// Counts without the rules' help, by the board's own rows and columns.
fn count(board: &Board, point: Point, (right, down): (i32, i32)) -> usize {
    let at = |n: i32| {
        let (column, row) = (i32::from(point.column) + right * n, i32::from(point.row) - down * n);
        board.get(Point::new(column.try_into().ok()?, row.try_into().ok()?))
    };
    (0..).take_while(|n| at(*n) == at(0)).count() + (1..).take_while(|n| at(-n) == at(0)).count()
}

#[test]
fn every_free_point_of_a_crowded_board_gets_the_verdict_of_the_rules() {
    let stones = prop::collection::vec((0..9_u8, 0..9_u8, prop::bool::weighted(0.8)), 10..45);
    let config = Config { cases: 300, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() };
    let seen = Cell::new([0; 4]);
    let result =
        TestRunner::new(config).run(&(select(&Rule::ALL[..]), any::<bool>(), stones), |(rule, is_black, stones)| {
            let colour = |is_black| if is_black { Stone::Black } else { Stone::White };
            let mut board = Board::new(9).unwrap();
            stones
                .into_iter()
                .for_each(|(column, row, is_black)| _ = board.place(Point::new(column, row), colour(is_black)));
            let Ok(position) = Position::new(rule, board.clone(), colour(is_black)) else { return Ok(()) };
            for point in board.points().filter(|point| board.is_free(*point)) {
                let (scan, mut played) = (Scan::new(&board, point, colour(is_black), rule), position.clone());
                let counts = [(1, 0), (0, 1), (1, -1), (1, 1)].map(|way| Some(count(&scan.board, point, way)));
                prop_assert_eq!(scan.counts(usize::MAX), counts);
                prop_assert_eq!(scan.looks.iter().filter(|look| !look.counts).count(), 8);
                let is_played = played.play(point).is_ok();
                let kind = match &scan.verdict {
                    Verdict::Continues => {
                        prop_assert!(is_played && played.winning_line().is_empty());
                        continue;
                    }
                    Verdict::Wins(line) => {
                        prop_assert_eq!(played.winning_line(), line);
                        3
                    }
                    Verdict::Forbidden(reason, threats) => {
                        prop_assert_eq!((is_played, position.forbids(point)), (false, Some(*reason)));
                        let completions = threats.iter().flat_map(|threat| &threat.completions);
                        let wanted = if *reason == Forbidden::DoubleFour { 5 } else { 4 };
                        assert!(completions.clone().all(|&next| {
                            Scan::new(&scan.board, next, Stone::Black, Rule::Standard)
                                .counts(usize::MAX)
                                .contains(&Some(wanted))
                        }));
                        assert!(match reason {
                            Forbidden::Overline => !threats.is_empty(),
                            Forbidden::DoubleFour => completions.count() >= 2,
                            Forbidden::DoubleThree => threats.len() >= 2,
                        });
                        *reason as usize
                    }
                };
                let mut tally = seen.get();
                tally[kind] += 1;
                seen.set(tally);
            }
            Ok(())
        });
    result.unwrap();
    assert!(seen.get().iter().all(|count| *count >= 5), "{seen:?}");
}
