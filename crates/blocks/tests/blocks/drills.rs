//! Drills: their deals, their verdicts beside a naive search, their guides and their success rates.

use crate::table::Table;
use crate::{GAME, start};
use arcade_core::{Goal, Random, Record, Rules, Session};
use blocks::advice::Placement;
use blocks::board::{Board, EMPTY};
use blocks::drill::{NAMES, SHAPES};
use blocks::handling::Key;
use blocks::piece::Kind;
use blocks::placements::placements;
use blocks::scoring::Spin;
use blocks::{Blocks, Move};
use game_api::{Command, MemoryStorage, Request};
use std::collections::{BTreeSet, HashSet, VecDeque};

const BUTTONS: [(&str, Move); 6] = [
    ("cw", Move::Clockwise),
    ("ccw", Move::Anticlockwise),
    ("left", Move::Press(Key::Left)),
    ("right", Move::Press(Key::Right)),
    ("down", Move::Press(Key::Down)),
    ("flip", Move::Flip),
];

fn deal(name: &str, seed: u64, storage: &MemoryStorage) -> Table {
    Table::with_storage(&GAME, crate::table::session(&GAME, &format!("mode=drill&drill={name}"), seed), storage.clone())
}

/// Finds buttons for the placement by trying them on the rules, and makes it.
pub fn place(table: &mut Table, wanted: Placement) {
    if table.piece().kind != wanted.piece.kind {
        table.tap("hold");
    }
    let (mut open, mut seen) = (VecDeque::from([(table.game().without_history(), Vec::new())]), Vec::new());
    while let Some((game, path)) = open.pop_front() {
        let (piece, spin) = (game.position.turn.piece, game.position.turn.spin);
        let room = game.position.board.room_below(piece);
        if wanted.is_like(Placement { piece: piece.moved(0, -room), spin: if room == 0 { spin } else { Spin::None } }) {
            for chosen in path {
                table.ask(|_, _, out| out.push(Request::Act(Move::action(chosen))));
            }
            return table.tap("drop");
        }
        for (_, chosen) in BUTTONS {
            let mut next = game.clone();
            let is_moved = next.act(chosen.action(), &mut Vec::new()).is_ok();
            let state = (next.position.turn.piece, next.position.turn.spin);
            if is_moved && !seen.contains(&state) {
                seen.push(state);
                open.push_back((next, [&path[..], &[chosen]].concat()));
            }
        }
    }
    panic!("no buttons lead to {wanted:?}");
}

fn solve(table: &mut Table) {
    while let Some(&next) = table.game().position.way.placements.first() {
        assert_eq!(table.game().goal(), Some(Goal::Open));
        place(table, next);
    }
    assert_eq!(table.game().goal(), Some(Goal::Solved));
}

/// Gives each way to draw the drill, as the boards that its stages end on.
fn shapes(name: &str) -> Vec<Vec<Board>> {
    let mut all = Vec::new();
    for line in SHAPES.text().unwrap().lines().filter(|line| line.split(' ').next() == Some(name)) {
        for is_mirrored in [false, true] {
            let mut board = Board::modern();
            let add = |stage: &str| {
                for (y, row) in (0..).zip(stage.rsplit('/')) {
                    let filled = (0..).zip(row.chars()).filter(|(_, letter)| *letter != '.');
                    filled.for_each(|(x, _)| board.set(if is_mirrored { 9 - x } else { x }, y, 8));
                }
                board.clone()
            };
            all.push(line.split(' ').skip(1).map(add).collect());
        }
    }
    all
}

fn count(board: &Board) -> usize {
    board.cells().iter().filter(|cell| **cell != EMPTY).count()
}

/// Tries every placement of the rules. With no `stages` the goal is to clear `rows` rows to nothing.
struct Naive {
    stages: Vec<Board>,
    dead_ends: HashSet<(Vec<bool>, Vec<u8>)>,
}

impl Naive {
    fn survives(&mut self, board: &Board, Placement { piece, spin }: Placement, pieces: &[Kind], rows: i8) -> bool {
        let mut after = board.clone();
        after.place(piece);
        if let Some(last) = self.stages.last() {
            let stage = self.stages.iter().find(|stage| count(stage) >= count(&after)).unwrap_or(last);
            if after.cells().iter().zip(stage.cells()).any(|(cell, wanted)| *cell != EMPTY && *wanted == EMPTY) {
                return false;
            }
            if after.has_shape_of(last) {
                return self.stages.len() == 1 || spin == Spin::Full;
            }
        }
        let rows = rows - after.clear_rows() as i8;
        if after.height() > rows || after.height() == 0 {
            return after.height() == 0;
        }
        let key = (
            after.cells()[..80].iter().map(|cell| *cell == EMPTY).collect(),
            pieces.iter().map(|kind| *kind as u8).collect(),
        );
        self.dead_ends.insert(key)
            && moves(&after, pieces).into_iter().any(|(next, rest)| self.survives(&after, next, &rest, rows))
    }
}

/// Gives each placement of the first two pieces, with the pieces that it leaves.
fn moves(board: &Board, pieces: &[Kind]) -> Vec<(Placement, Vec<Kind>)> {
    let of = |index: usize| {
        let rest = [&pieces[..index], &pieces[index + 1..]].concat();
        placements(board, pieces[index]).into_iter().map(move |(piece, spin)| (Placement { piece, spin }, rest.clone()))
    };
    (0..pieces.len().min(2)).flat_map(of).collect()
}

/// Wanders through a deal, and compares the verdict on `samples` placements at each piece. It counts those that failed
/// and those that did not.
fn compare_with_naive_search(name: &str, seed: u64, skipped: u32, samples: usize) -> [usize; 2] {
    let (mut table, mut random, mut counts) =
        (deal(name, seed, &MemoryStorage::default()), Random::new(seed, 0), [0; 2]);
    while table.game().goal() == Some(Goal::Open) {
        let game: Blocks = table.game().clone();
        let pieces = [game.position.hold.as_slice(), &[table.piece().kind], game.queued()].concat();
        let (board, rows) =
            (&game.position.board, if name == "perfect" { 4 - game.position.tally.lines as i8 } else { 12 });
        let (mut all, mut next) = (moves(board, &pieces), game.position.way.placements[0]);
        random.shuffle(&mut all);
        for (placement, rest) in all.into_iter().take(if table.pieces() < skipped { 0 } else { samples }) {
            let goals = if name == "perfect" { vec![Vec::new()] } else { shapes(name) };
            let survives = |stages| Naive { stages, dead_ends: HashSet::new() }.survives(board, placement, &rest, rows);
            let mut tried = Table::resuming(&GAME, table.session.clone());
            place(&mut tried, placement);
            let is_alive = tried.game().goal() != Some(Goal::Failed);
            assert_eq!(
                is_alive,
                goals.into_iter().any(survives),
                "{name} {seed} {:?} {placement:?}",
                crate::rows(&table.session)
            );
            counts[usize::from(is_alive)] += 1;
            next = if is_alive { placement } else { next };
        }
        place(&mut table, next);
    }
    counts
}

#[test]
fn every_deal_can_be_played_with_the_buttons_and_openers_come_on_both_sides() {
    assert!(NAMES.len() >= 10);
    for name in &NAMES[1..] {
        let (mut ends, mut queues) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..8 {
            let mut table = deal(name, seed, &MemoryStorage::default());
            let queue = [&[table.piece().kind], table.game().queued()].concat();
            assert!(*name == "perfect" || Kind::ALL.iter().all(|kind| queue[..7].contains(kind)), "{queue:?}");
            queues.insert(Kind::letters(&queue));
            solve(&mut table);
            let board = &table.last_lock().board;
            ends.extend(
                shapes(name)
                    .iter()
                    .position(|stages| stages.last().unwrap().has_shape_of(board))
                    .map(|index| index % 2),
            );
            let replayed =
                Session::replay(&GAME.spec, Record::decode(&table.session.record().encode()).unwrap()).unwrap();
            assert_eq!(replayed.rules().goal(), Some(Goal::Solved));
            assert!(*name != "perfect" || table.last_lock().clear.perfect);
        }
        assert!(queues.len() >= 7 && (*name == "perfect" || ends.len() == 2), "{name} {queues:?} {ends:?}");
    }
}

#[test]
fn a_drill_fails_at_the_very_piece_after_which_no_search_finds_a_way() {
    for (name, skipped) in [("tki", 0), ("pco", 0), ("hachispin", 0), ("perfect", 1)] {
        let [failed, alive] = compare_with_naive_search(name, 1, skipped, 25);
        assert!(failed > 20 && alive > 0, "{name} {failed} {alive}");
    }
}

#[test]
#[ignore = "release suite"]
fn release_every_drill_agrees_with_the_naive_search_on_every_placement() {
    for name in &NAMES[1..] {
        for seed in 0..4 {
            assert!(compare_with_naive_search(name, seed, 0, usize::MAX)[1] >= 3);
        }
    }
}

#[test]
fn a_t_that_is_not_spun_into_its_slot_fails_and_undo_goes_on() {
    let mut table = deal("tki", 2, &MemoryStorage::default());
    while table.game().position.way.placements.len() > 1 {
        let next = table.game().position.way.placements[0];
        place(&mut table, next);
    }
    table.tap("drop");
    assert_eq!(table.game().goal(), Some(Goal::Failed));
    table.tap("undo");
    solve(&mut table);
    assert_eq!((table.last_lock().clear.spin, table.last_lock().clear.lines), (Spin::Full, 2));
    assert_eq!(table.ask(|view, scene, _| view.status(scene)).unwrap().to_string(), "Solved! · 0 of 1");
}

#[test]
fn guides_fade_with_success_and_come_back_with_misses() {
    let storage = MemoryStorage::default();
    let shapes_of = |storage: &MemoryStorage| deal("mko", 100, storage).paint().shapes.len();
    let mut sizes = vec![shapes_of(&storage)];
    for seed in 0..9 {
        solve(&mut deal("mko", seed, &storage));
        sizes.push(shapes_of(&storage));
    }
    // The mark is two shapes for each of four cells, and each of six pieces has four dots.
    assert_eq!([sizes[2] - sizes[3], sizes[3] - sizes[8], sizes[8] - sizes[9]], [8, 0, 24]);
    let mut table = deal("mko", 9, &storage);
    table.tap("hint");
    assert_eq!(table.ask(|view, scene, _| view.status(scene)).unwrap().to_string(), "MKO · 9 of 10");
    assert_eq!(shapes_of(&storage), sizes[8]);
    assert_eq!(deal("tki", 0, &storage).ask(|view, scene, _| view.status(scene)).unwrap().to_string(), "TKI");
}

#[test]
fn the_next_bag_is_dealt_soon_after_a_success() {
    let mut table = deal("pco", 0, &MemoryStorage::default());
    solve(&mut table);
    let mut has_restarted = |ticks| {
        table.wait(ticks);
        table.ask(|view, scene, out| view.update(scene, out));
        table.heard.iter().any(|request| matches!(request, Request::Command(Command::Restart)))
    };
    assert_eq!([has_restarted(30), has_restarted(60)], [false, true]);
}

#[test]
fn finesse_gives_a_piece_back_after_a_fault_and_names_the_shortest_way() {
    let mut table = start("mode=drill&drill=finesse");
    let first = table.piece();
    table.tap("left right left*4 drop");
    assert_eq!((table.pieces(), table.piece(), table.game().position.board.height()), (0, first, 0));
    let comment = table.ask(|view, scene, _| view.comment(scene)).unwrap().to_string();
    assert!(comment.ends_with("enough: Left to the wall, Drop."), "{comment}");
    table.hold("left", 30);
    table.tap("drop drop");
    assert_eq!((table.pieces(), table.session.rules().detail()["faults"].as_u64()), (2, Some(1)));
    assert_eq!(table.ask(|view, scene, _| view.status(scene)).unwrap().to_string(), "Finesse · 1 of 2");
}

#[test]
fn a_deal_allows_only_so_many_searches() {
    let mut table = deal("tki", 0, &MemoryStorage::default());
    (0..200).for_each(|_| table.tap("cw drop undo"));
    assert!(table.session.is_over() && table.game().step_back().is_none());
}
