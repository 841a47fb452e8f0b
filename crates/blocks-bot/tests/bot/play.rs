//! These tests check what the bot answers to the page.

use super::{SPIN_DOUBLE, footprint, ragged_board, situation};
use crate::cases::for_cases;
use arcade_core::Engine;
use blocks::advice::{Answer, Placement, Question, Request, Situation};
use blocks::board::Board;
use blocks::dealer;
use blocks::piece::{Kind, Piece};
use blocks::placements::placements;
use blocks::scoring::Spin;
use blocks_bot::Bot;
use proptest::prelude::*;
use proptest::sample::select;

/// Asks in words, as the Worker is asked.
fn ask(situation: &Situation, request: Request) -> Option<Answer> {
    let reply = Bot::default().reply(&Question { situation: situation.clone(), request }.to_string())?;
    Some(Answer::parse(&reply).unwrap())
}

fn play(situation: &Situation, level: u8, seed: u32) -> Option<Placement> {
    ask(situation, Request::Play { level, seed }).unwrap().placement
}

fn lines(board: &Board, placement: Placement) -> u32 {
    let mut board = board.clone();
    board.place(placement.piece);
    board.clear_rows()
}

/// Gives a straight drop with its leftmost cell in `column`.
fn dropped(board: &Board, kind: Kind, turns: u8, column: i8) -> Placement {
    let piece = Piece::new(kind).turned(turns).entering(board.columns, 20);
    let piece = piece.moved(column - piece.bounds().left, 0);
    Placement { piece: piece.moved(0, -board.room_below(piece)), spin: Spin::None }
}

#[test]
fn every_level_plays_a_piece_that_is_at_hand_to_a_place_that_it_can_reach() {
    let (mut holds, mut stuck) = (0, 0);
    let queue = (Just(Kind::ALL.to_vec()).prop_shuffle(), 1..=6usize).prop_map(|(bag, length)| bag[..length].to_vec());
    let hold = (proptest::option::weighted(0.7, select(&Kind::ALL)), proptest::bool::weighted(0.67));
    let (incoming, level) = (prop_oneof![1 => Just(0), 2 => 0..24u32], prop_oneof![19 => 1..=4u8, 1 => Just(5)]);
    let cases = (ragged_board(), queue, hold, incoming, level, any::<u32>());
    for_cases(300, cases, |(board, queue, (hold, can_hold), incoming, level, seed)| {
        let situation = Situation { board, queue, hold, can_hold, incoming, ..situation("", "") };
        let Situation { board, queue, .. } = &situation;
        let Some(placement) = play(&situation, level, seed) else {
            assert_eq!(placements(board, queue[0]), []);
            stuck += 1;
            return;
        };
        let kind = placement.piece.kind;
        assert!(kind == queue[0] || (can_hold && hold.or(queue.get(1).copied()) == Some(kind)));
        let mut reachable = placements(board, kind).into_iter().map(|(piece, spin)| Placement { piece, spin });
        assert!(reachable.any(|other| footprint(other) == footprint(placement)));
        holds += u32::from(kind != queue[0]);
    });
    assert!(holds > 20 && stuck > 5, "{holds} {stuck}");
}

#[test]
fn the_top_level_spins_where_a_novice_does_not() {
    let situation = Situation { can_hold: false, ..situation(SPIN_DOUBLE, "TOSZLJ") };
    let placement = play(&situation, 5, 0).unwrap();
    assert_eq!((placement.spin, lines(&situation.board, placement)), (Spin::Full, 2));
    assert!((1..=2).all(|level| play(&situation, level, 0).unwrap().spin == Spin::None));
}

#[test]
fn the_top_level_sees_a_perfect_clear_through_the_previews_and_the_hold() {
    let mut situation = Situation { hold: Some(Kind::S), ..situation("xxxx....../xxxx......", "JOJZTI") };
    for _ in 0..3 {
        let placement = play(&situation, 5, 0).unwrap();
        let falling = situation.queue.remove(0);
        assert_eq!(placement.piece.kind, falling);
        situation.board.place(placement.piece);
        situation.board.clear_rows();
    }
    assert_eq!(situation.board.height(), 0);

    let held = Situation { hold: Some(Kind::I), ..super::situation("xxxxxx....", "SZOLJT") };
    assert_eq!(play(&held, 5, 0), Some(dropped(&held.board, Kind::I, 0, 6)));
}

#[test]
fn garbage_that_would_end_the_game_is_cancelled() {
    let board = ["xxxxxxxxx."; 4].join("/") + &"/.xxxxxxxxx".repeat(10);
    let situation = Situation { hold: Some(Kind::I), incoming: 8, ..situation(&board, "SZOSZO") };
    for level in 3..=5 {
        assert_eq!(lines(&situation.board, play(&situation, level, 0).unwrap()), 4, "level {level}");
    }
}

#[test]
fn a_seed_decides_a_novices_slips_and_nothing_at_the_top() {
    let situation = situation("xx..xxx.../xxx.xxxxx.", "LSZOTI");
    let varies = |level, seeds| (1..seeds).any(|seed| play(&situation, level, seed) != play(&situation, level, 0));
    assert!(varies(1, 50) && !varies(5, 3));
    assert!((0..50).all(|seed| play(&situation, 1, seed) == play(&situation, 1, seed)));
}

#[test]
fn the_lowest_level_clears_some_lines_and_then_tops_out_with_no_attack_on_it() {
    let mut games = Vec::from_iter((0..21).map(|deal| {
        let (mut situation, mut cleared) = (situation("", ""), 0);
        let lasted = (0..300).take_while(|&index| {
            situation.queue = vec![dealer::modern(deal, &[], index)];
            let Some(placement) = play(&situation, 1, (deal as u32) << 16 | index) else { return false };
            situation.board.place(placement.piece);
            cleared += situation.board.clear_rows();
            true
        });
        (lasted.count(), cleared)
    }));
    games.sort();
    // At its pace in the page, 100 pieces are four minutes.
    let (pieces, cleared) = games[games.len() / 2];
    assert!(pieces < 100 && cleared >= 10, "{games:?}");
}

#[test]
fn the_judge_passes_the_best_move_and_shows_it_in_place_of_a_blunder() {
    let situation = Situation { can_hold: false, ..situation(SPIN_DOUBLE, "TOSZLJ") };
    let best = play(&situation, 5, 0).unwrap();
    assert_eq!(ask(&situation, Request::Judge(best)), Some(Answer { placement: Some(best), loss: 0 }));
    let verdict = ask(&situation, Request::Judge(dropped(&situation.board, Kind::T, 0, 3))).unwrap();
    assert!(verdict.placement == Some(best) && verdict.loss > 300, "{verdict:?}");
}

#[test]
fn the_judge_refuses_a_move_that_cannot_have_been_made() {
    let situation = situation(SPIN_DOUBLE, "TOSZLJ");
    let played = dropped(&situation.board, Kind::T, 0, 6);
    let moved = |right, up| Placement { piece: played.piece.moved(right, up), ..played };
    for placement in [dropped(&situation.board, Kind::L, 0, 6), moved(0, -1), moved(121, 0), moved(0, 126)] {
        assert_eq!(ask(&situation, Request::Judge(placement)), None);
    }
    assert!(ask(&situation, Request::Judge(played)).is_some());
}
