//! These tests check the bitboards against the game itself.

use super::{Footprint, footprint, ragged_board};
use crate::cases::for_cases;
use crate::table::settings;
use arcade_core::Rules;
use blocks::advice::Placement;
use blocks::board::Board;
use blocks::garbage::attack;
use blocks::handling::Key;
use blocks::piece::Kind;
use blocks::scoring::{Spin, Tally};
use blocks::{Blocks, Event, GAME, Move};
use blocks_bot::field::Field;
use blocks_bot::position::Position;
use blocks_bot::reach::{Spawn, add_landings};
use blocks_bot::shapes::Landing;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::{BTreeSet, HashSet};

const PRESSES: [Move; 5] =
    [Move::Press(Key::Left), Move::Press(Key::Right), Move::Press(Key::Down), Move::Clockwise, Move::Anticlockwise];

/// Gives where the piece locks, over every sequence of presses.
fn pressed_out(board: &Board, kind: Kind, spawn: Spawn) -> BTreeSet<Footprint> {
    let mut game = Blocks::new(&settings(&GAME, &format!("mode=practice&queue={}", kind.letter())), 0).unwrap();
    game.position.board = board.clone();
    let lower = game.position.turn.piece.moved(0, -1);
    if spawn == Spawn::Protocol && board.fits(lower) {
        game.position.turn.piece = lower;
    }
    let mut open = Vec::from_iter(board.fits(game.position.turn.piece).then(|| game.position.turn.clone()));
    let (mut seen, mut found, mut events) = (HashSet::new(), BTreeSet::new(), Vec::new());
    while let Some(turn) = open.pop() {
        if !seen.insert((turn.piece.x, turn.piece.y, turn.piece.turns, turn.spin as u8)) {
            continue;
        }
        for press in PRESSES {
            game.position.turn = turn.clone();
            if game.act(press.action(), &mut events).is_ok() {
                open.push(game.position.turn.clone());
            }
        }
        // A drop from higher up ends as soft drops do.
        if turn.is_grounded(board) {
            let mut dropped = game.clone();
            dropped.position.turn = turn;
            events.clear();
            dropped.act(Move::Drop.action(), &mut events).unwrap();
            let Event::Locked(lock) = &events[0] else { panic!("a drop locks") };
            found.insert(footprint(Placement { piece: lock.piece, spin: lock.clear.spin }));
        }
    }
    found
}

fn landings(board: &Board, kind: Kind, spawn: Spawn) -> Vec<Landing> {
    let mut landings = Vec::new();
    add_landings(&Field::of(board), kind, spawn, &mut landings);
    landings
}

#[test]
fn the_move_generator_finds_what_button_presses_reach_and_nothing_else() {
    let (mut spins, mut tucks, mut blocked) = ([0; 3], 0, 0);
    // The T has the most ways to go wrong.
    let kind = prop_oneof![7 => select(&Kind::ALL), 3 => Just(Kind::T)];
    for_cases(4000, (ragged_board(), kind, select(&[Spawn::Game, Spawn::Protocol])), |(board, kind, spawn)| {
        let mut generated: Vec<_> =
            landings(&board, kind, spawn).iter().map(|landing| footprint(landing.placement())).collect();
        generated.sort();
        assert_eq!(generated, Vec::from_iter(pressed_out(&board, kind, spawn)));

        blocked += u32::from(generated.is_empty());
        for (cells, spin) in generated {
            spins[usize::from(spin)] += 1;
            tucks += u32::from(cells.iter().any(|&(x, y)| (y..board.rows).any(|y| !board.is_free(x, y))));
        }
    });
    let [_, minis, full_spins] = spins;
    assert!(minis > 500 && full_spins > 200 && tucks > 5000 && blocked > 50, "{spins:?} {tucks} {blocked}");
}

#[test]
fn the_search_clears_and_attacks_as_the_rules_do() {
    let mut attacks = BTreeSet::new();
    let setups = vec((weighted(0.125), vec(weighted(0.67), 4), 0..14u8, any::<bool>()), 40);
    for_cases(300, (ragged_board(), select(&Kind::ALL), setups), |(ragged, kind, setups)| {
        for (landing, setup) in landings(&ragged, kind, Spawn::Game).into_iter().zip(setups.iter().cycle()) {
            let &(is_bare, ref fills, streak, primed) = setup;
            let Placement { piece, spin } = landing.placement();
            // Some of the piece's rows are made to lack only the piece. Now and then there are no other rows.
            let mut board = if is_bare { Board::modern() } else { ragged.clone() };
            for ((_, y), _) in piece.cells().into_iter().zip(fills).filter(|(_, is_filled)| **is_filled) {
                (0..board.columns).filter(|&x| !piece.cells().contains(&(x, y))).for_each(|x| board.set(x, y, 1));
            }
            let mut position =
                Position { field: Field::of(&board), spare: None, streak, primed, incoming: 0, garbage: None };
            let sent = position.play(landing, kind).attack;

            let mut tally = Tally { streak: streak.into(), primed, ..Tally::default() };
            board.place(piece);
            let lines = board.clear_rows();
            assert_eq!(sent, attack(tally.count(lines, spin, lines > 0 && board.height() == 0, 0)));
            assert_eq!(position.field, Field::of(&board));
            assert_eq!((position.streak.into(), position.primed), (tally.streak, tally.primed));
            attacks.insert((sent, spin != Spin::None));
        }
    });
    assert!((0..=10).all(|rows| attacks.contains(&(rows, false))) && attacks.contains(&(5, true)), "{attacks:?}");
}
