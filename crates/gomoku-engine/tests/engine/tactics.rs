//! These tests check the engine's tables and shortcuts against the plain rules, on seeded random positions.

use crate::cases::for_cases;
use crate::json::Json;
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::Point;
use gomoku::renju;
use gomoku_engine::cells::Cell;
use gomoku_engine::network::Network;
use gomoku_engine::pool::Pools;
use gomoku_engine::position::Position;
use gomoku_engine::shape::Shape;
use gomoku_engine::tactics::Standing;
use gomoku_engine::threat::Threat;
use gomoku_engine::variant::Variant;
use gomoku_engine::weights::Weights;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Visits the positions of games whose moves fall at random in a corner, where lines crowd and meet the edges.
fn for_random_positions(games: u32, mut visit: impl FnMut(Rule, &mut Position)) {
    let cases = (select(&Rule::ALL), 9..=20u8, any::<[bool; 2]>(), vec((0..9u8, 0..9u8), 120));
    for_cases(games, cases, |(rule, size, corner, moves)| {
        let [left, bottom] = corner.map(|is_far| u8::from(is_far) * (size - 9));
        let mut position = Position::new(rule, &Board::new(size).unwrap(), Stone::Black);
        for (column, row) in moves {
            let cell = Cell::from(Point::new(left + column, bottom + row));
            if position.free().contains(cell)
                && position.allows(cell)
                && position.threat(position.to_move(), cell) != Threat::Five
            {
                position.play(cell);
                visit(rule, &mut position);
            }
        }
    });
}

#[test]
fn fives_and_forbidden_points_agree_with_the_plain_rules() {
    let (mut fives, mut forbidden) = (0, 0);
    for_random_positions(90, |rule, position| {
        let mut board = position.board().clone();
        for cell in position.free().iter() {
            for stone in [Stone::Black, Stone::White] {
                board.place(cell.into(), stone);
                let wins = board.winning_line(cell.into(), rule).is_some();
                board.remove(cell.into());
                assert_eq!(position.cells(stone, Threat::Five).contains(cell), wins, "{rule:?} {board:?}");
                fives += u32::from(wins);
            }
            let banned = rule == Rule::Renju
                && position.to_move() == Stone::Black
                && renju::forbidden(&board, cell.into()).is_some();
            assert_eq!(position.allows(cell), !banned);
            forbidden += u32::from(banned);
        }
    });
    assert!(fives > 100 && forbidden > 100);
}

fn check_forbidden_points(positions: &str) {
    assert!(!positions.is_empty());
    for line in positions.lines() {
        let known = crate::json::parse(line);
        let points = |key: &str| {
            known[key].members().map(|name| Point::parse(name.as_str().unwrap()).unwrap()).collect::<Vec<_>>()
        };
        let mut board = Board::new(15).unwrap();
        for stone in [Stone::Black, Stone::White] {
            assert!(points(stone.name()).into_iter().all(|point| board.place(point, stone)));
        }
        let (position, forbidden) = (Position::new(Rule::Renju, &board, Stone::Black), points("forbidden"));
        for cell in position.free().iter() {
            assert_eq!(position.allows(cell), !forbidden.contains(&cell.into()), "{line}");
        }
    }
}

#[test]
fn the_engine_forbids_the_known_points_of_generated_positions() {
    check_forbidden_points(include_str!("../../../../tests/data/renju-generated.jsonl"));
}

#[test]
#[ignore = "needs ARCADE_TEST_DATA"]
fn the_engine_forbids_the_known_points_of_public_positions() {
    check_forbidden_points(&std::fs::read_to_string(crate::public_data::path("gomoku/renju-public.jsonl")).unwrap());
}

#[test]
fn no_win_is_claimed_through_a_double_four_that_the_attack_makes_legal() {
    // White's g8 is a four-three, and the block at f8 is a double four until g8 itself spoils one of the two.
    let mut board = Board::new(15).unwrap();
    for (stone, names) in [(Stone::Black, "c8d8e8k8f5f6f7"), (Stone::White, "b8h8i8j8f4g9g10")] {
        assert!(Point::parse_run(names).unwrap().into_iter().all(|point| board.place(point, stone)));
    }
    let [attack, block] = ["g8", "f8"].map(|name| Point::parse(name).unwrap());
    assert_eq!(renju::forbidden(&board, block), Some(renju::Forbidden::DoubleFour));
    let mut position = Position::new(Rule::Renju, &board, Stone::White);
    assert_eq!(position.threat(Stone::White, attack.into()), Threat::FourThree);
    assert!(!after(&mut position, attack.into(), |next| loses_within(next, 4)));
    assert_eq!(position.standing(), Standing::Open);
}

/// Finds a win by trying every move, with nothing taken from the tables but where a five is.
fn wins_within(position: &mut Position, plies: i32) -> bool {
    position.count(position.to_move(), Threat::Five) > 0
        || (plies >= 3
            && legal_moves(position)
                .into_iter()
                .any(|cell| after(position, cell, |next| loses_within(next, plies - 1))))
}

fn loses_within(position: &mut Position, plies: i32) -> bool {
    let mover = position.to_move();
    // A side that would not lose by passing has a move that holds too.
    position.pass();
    let threatened = wins_within(position, plies - 1);
    position.pass();
    threatened
        && position.count(mover, Threat::Five) == 0
        && legal_moves(position).into_iter().all(|cell| after(position, cell, |next| wins_within(next, plies - 1)))
}

fn legal_moves(position: &Position) -> Vec<Cell> {
    position.free().iter().filter(|&cell| position.allows(cell)).collect()
}

fn after(position: &mut Position, cell: Cell, judge: impl Fn(&mut Position) -> bool) -> bool {
    position.play(cell);
    let verdict = judge(position);
    position.undo(cell);
    verdict
}

#[test]
fn a_four_is_said_to_lead_on_if_it_makes_a_new_one_that_builds() {
    let (mut leading, mut idle) = (0, 0);
    for_random_positions(30, |rule, position| {
        let mover = position.to_move();
        for four in position.cells(mover, Threat::BuildingFour).iter() {
            let (leads_on, before) = (position.leads_on(four), position.fours(mover));
            let across = |cell: Cell| {
                let mut lines =
                    (0..4).filter(|&line| position.spot(four).patterns.shapes.get(mover, line) < Shape::Four);
                lines.any(|line| position.spot(four).links.along(line).any(|link| link.from(four) == cell))
            };
            let fresh: Vec<_> = position.free().iter().filter(|&cell| !before.contains(cell) && across(cell)).collect();
            let builds = |next: &mut Position| {
                fresh.iter().any(|&cell| (Threat::BuildingFour..Threat::Five).contains(&next.threat(mover, cell)))
            };
            let makes_one = after(position, four, builds);
            assert!(leads_on || !makes_one, "{rule:?} {four:?} {:?}", position.board());
            leading += u32::from(makes_one);
            idle += u32::from(!leads_on);
        }
    });
    assert!(leading > 100 && idle > 100);
}

#[test]
fn claimed_wins_hold_against_every_reply() {
    let mut claims = [0; 6];
    for_random_positions(45, |rule, position| {
        if let Standing::Wins(cell, plies @ 3..) = position.standing() {
            assert!(position.allows(cell));
            assert!(after(position, cell, |next| loses_within(next, plies - 1)), "{rule:?} {:?}", position.board());
            claims[plies as usize] += 1;
        }
    });
    assert!(claims[3] > 20 && claims[5] > 20, "{claims:?}");
}

#[test]
fn every_move_left_out_of_the_defences_loses() {
    let mut threats = [0; 7];
    for_random_positions(900, |rule, position| {
        let Some(defences) = position.defences().filter(|_| position.standing() == Standing::Open) else { return };
        threats[defences.others_lose_in as usize] += 1;
        for cell in legal_moves(position).into_iter().filter(|&cell| !defences.cells.contains(cell)) {
            let loses = after(
                position,
                cell,
                |next| matches!(next.standing(), Standing::Wins(_, plies) if plies < defences.others_lose_in),
            );
            assert!(loses, "{rule:?} {} {:?}", Point::from(cell), position.board());
        }
    });
    assert!(threats[4] > 100 && threats[6] > 100, "{threats:?}");
}

#[test]
fn the_network_updated_by_a_move_agrees_with_one_run_afresh() {
    let network = Network::new(&Weights::shipped(), Variant::Renju);
    let outputs = |pools: &Pools, ply: usize, position: &Position| {
        let (pool, mover) = (pools.at(ply), position.to_move());
        let hidden = pool.hidden(&network, mover);
        let policy = network.policy(&hidden, mover);
        (hidden, Vec::from_iter(position.free().iter().map(|cell| pool.move_score(&policy, cell))))
    };
    let afresh = |position: &Position| outputs(&Pools::new(&network, position), 0, position);
    let mut changes = 0;
    for_random_positions(12, |_, position| {
        let (mut pools, before) = (Pools::new(&network, position), afresh(position));
        // The second line overwrites what the first one left.
        for line in legal_moves(position).as_chunks::<2>().0.iter().take(2) {
            let mut next = position.clone();
            for (ply, &cell) in (1..).zip(line) {
                next.play(cell);
                pools.update(ply, &network, &next, cell);
                assert!(outputs(&pools, ply, &next) == afresh(&next));
            }
            changes += u32::from(afresh(&next).0 != before.0);
        }
        assert!(outputs(&pools, 0, position) == before);
    });
    assert!(changes > 100);
}
