//! Each trace ends where the real rules do.

use crate::table::settings;
use arcade_core::Rules;
use blocks::board::{Board, GREY};
use blocks::explain::grid_trace::{GridTrace, Happening};
use blocks::explain::turn_trace::TurnTrace;
use blocks::handling::Key;
use blocks::piece::Kind;
use blocks::{Blocks, GAME, Move};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

fn runner() -> TestRunner {
    TestRunner::new(Config { cases: 300, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() })
}

fn filled(mut board: Board, rows: &[u16]) -> Board {
    for (y, bits) in (0..).zip(rows) {
        (0..board.columns).filter(|x| bits >> x & 1 == 1).for_each(|x| board.set(x, y, GREY));
    }
    board
}

/// Returns whether the rules took it.
fn press(game: &mut Blocks, input: &str) -> bool {
    let tap = |key| vec![Move::Press(key), Move::Release(key)];
    let moves = match input {
        "left" => tap(Key::Left),
        "right" => tap(Key::Right),
        "down" => tap(Key::Down),
        "cw" => vec![Move::Clockwise],
        "ccw" => vec![Move::Anticlockwise],
        _ => vec![Move::Flip],
    };
    moves.into_iter().all(|chosen| game.act(chosen.action(), &mut Vec::new()).is_ok())
}

#[test]
fn the_grid_follows_a_classic_game() {
    let inputs = prop::collection::vec(select(&["left", "left", "right", "right", "down", "cw", "drop"][..]), 0..120);
    let (deleted, ends) = (Cell::new(0), Cell::new(0));
    let result = runner().run(
        &(0..1000_u64, 4..8_i8, prop::collection::vec(any::<u16>(), 0..5), inputs),
        |(seed, columns, rows, inputs)| {
            let board = filled(Board::new(columns, 15), &rows);
            let mut game = Blocks::new(&settings(&GAME, &format!("mode=classic&cols={columns}")), seed).unwrap();
            game.position.board = board.clone();
            let mut trace = GridTrace::new(board, Vec::new(), seed);
            for input in inputs {
                let (before, score, pieces) = (game.piece(), game.score(), game.position.tally.pieces);
                trace.follow(input).unwrap();
                match input {
                    "drop" => {
                        while game.position.tally.pieces == pieces {
                            game.tick(&mut Vec::new())
                        }
                    }
                    _ => _ = press(&mut game, input),
                }
                prop_assert_eq!((&trace.end().board, trace.end().piece), (&game.position.board, game.piece()));
                let count =
                    trace.frames.iter().filter(|frame| matches!(frame.happening, Happening::Deleted(_))).count();
                prop_assert_eq!(count as u32, game.score() - score);
                deleted.set(deleted.get() + count);
                match trace.frames[0].happening {
                    Happening::Refused { wanted, cell } => {
                        prop_assert!(wanted.cells().contains(&cell) && !trace.frames[0].board.is_free(cell.0, cell.1));
                        prop_assert!(input == "drop" || game.piece() == before);
                    }
                    _ => prop_assert_ne!(game.piece(), before),
                }
                if game.outcome().is_some() {
                    ends.set(ends.get() + 1);
                    break;
                }
            }
            Ok(())
        },
    );
    result.unwrap();
    assert!(deleted.get() > 50 && ends.get() > 20, "{deleted:?} {ends:?}");
}

#[test]
fn a_turn_ends_where_the_rules_put_the_piece_and_every_earlier_try_is_blocked() {
    let inputs = prop::collection::vec(select(&["left", "right", "down", "down", "cw", "ccw", "flip"][..]), 0..80);
    let rows = prop::collection::vec((any::<u16>(), any::<u16>()).prop_map(|(one, other)| one & other), 0..12);
    let (late_kicks, failures) = (Cell::new(0), Cell::new(0));
    let result = runner().run(
        &(select(&Kind::ALL[..]), prop::bool::weighted(0.2), rows, inputs),
        |(kind, is_classic, rows, inputs)| {
            let mut trace = TurnTrace::new(filled(Board::modern(), &rows), kind, is_classic);
            let mut game =
                Blocks::new(&settings(&GAME, if is_classic { "mode=classic" } else { "mode=practice" }), 0).unwrap();
            (game.position.board, game.position.turn.piece) = (trace.board.clone(), trace.piece);
            for input in inputs {
                trace.follow(input).unwrap();
                let is_taken = press(&mut game, input);
                prop_assert_eq!(Some(trace.piece), game.piece());
                let Some(turning) = trace.turning.as_ref().filter(|_| !trace.has_moved) else { continue };
                prop_assert_eq!(turning.taken().map(|index| turning.tried[index]), is_taken.then_some(trace.piece));
                prop_assert_eq!(turning.tried.iter().position(|tried| trace.board.fits(*tried)), turning.taken());
                late_kicks.set(late_kicks.get() + u32::from(turning.taken() >= Some(3)));
                failures.set(failures.get() + u32::from(!is_taken && !is_classic));
            }
            Ok(())
        },
    );
    result.unwrap();
    assert!(late_kicks.get() > 20 && failures.get() > 20, "{late_kicks:?} {failures:?}");
}
