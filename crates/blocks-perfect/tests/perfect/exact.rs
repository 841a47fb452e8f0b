//! The solver agrees with the rules, which know nothing of tiles or bitboards.

use crate::{problem, report};
use arcade_core::{Goal, Random, Rules, Settings};
use blocks::board::{Board, GREY, MODERN_LETTERS};
use blocks::handling::Key;
use blocks::perfect::Terms;
use blocks::piece::{Kind, Piece};
use blocks::placements::placements;
use blocks::{Blocks, Move, SPEC, dealer};
use blocks_perfect::solve;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub fn spelt(board: &Board) -> String {
    board.to_rows(board.height(), MODERN_LETTERS).join("/")
}

fn sorted(piece: Piece) -> BTreeSet<(i8, i8)> {
    piece.cells().into()
}

/// Tries buttons until the falling piece has the cells of `goal`.
fn steer(game: &Blocks, goal: Piece, has_half_turns: bool) -> Blocks {
    let presses = Key::ALL.map(Move::Press).into_iter().chain([Move::Clockwise, Move::Anticlockwise]);
    let moves = Vec::from_iter(presses.chain(has_half_turns.then_some(Move::Flip)));
    let (mut open, mut seen) = (VecDeque::from([game.without_history()]), BTreeSet::new());
    loop {
        let game = open.pop_front().expect("a way to the solver's place");
        if sorted(game.piece().unwrap()) == sorted(goal) {
            return game;
        }
        for chosen in &moves {
            let mut next = game.clone();
            let _ = next.act(chosen.action(), &mut Vec::new());
            let Piece { turns, x, y, .. } = next.piece().unwrap();
            open.extend(seen.insert((turns, x, y)).then_some(next));
        }
    }
}

/// Plays the pieces in the game, by its buttons, and checks that its goal is met by the last of them.
pub fn replay(board: &Board, hold: Option<Kind>, queue: &[Kind], terms: Terms, pieces: &[Piece]) {
    let hold = if terms.has_hold { Kind::letters(hold.as_slice()) } else { "off".into() };
    let given = [
        ("mode", "practice"),
        ("goal", "perfect"),
        ("board", &spelt(board)),
        ("queue", &Kind::letters(queue)),
        ("hold", &hold),
    ];
    let settings = Settings::parse(&SPEC, &given.map(|(name, value)| (name.into(), value.into()))).unwrap();
    let mut game = Blocks::new(&settings, 0).unwrap();
    for &piece in pieces {
        if game.piece().unwrap().kind != piece.kind {
            game.act(Move::Hold.action(), &mut Vec::new()).unwrap();
        }
        game = steer(&game, piece, terms.has_half_turns);
        assert_eq!(game.position.board.room_below(piece), 0);
        game.act(Move::Drop.action(), &mut Vec::new()).unwrap();
    }
    assert_eq!(game.goal(), Some(Goal::Solved), "{given:?}");
    assert!(game.position.tally.lines <= terms.lines.into());
}

/// Each piece is its letter and its cells in the rows of the starting board.
type Tiling = BTreeSet<(char, BTreeSet<(i8, i8)>)>;

/// Adds every perfect clear within `rows`, which are the rows of the starting board that have not cleared.
fn naive(board: &Board, rows: &[i8], queue: &[Kind], has_hold: bool, so_far: &Tiling, found: &mut BTreeSet<Tiling>) {
    for index in 0..queue.len().min(1 + usize::from(has_hold)) {
        let mut rest = queue.to_vec();
        let kind = rest.remove(index);
        for (piece, _) in placements(board, kind).into_iter().filter(|(piece, _)| piece.bounds().top < rows.len() as i8)
        {
            let (mut after, mut tiling) = (board.clone(), so_far.clone());
            after.place(piece);
            tiling.insert((kind.letter(), piece.cells().map(|(x, y)| (x, rows[y as usize])).into()));
            let rows = Vec::from_iter((0..).zip(rows).filter(|(y, _)| !after.is_full(*y)).map(|(_, row)| *row));
            after.clear_rows();
            if after.height() == 0 {
                found.insert(tiling);
            } else {
                naive(&after, &rows, &rest, has_hold, &tiling, found);
            }
        }
    }
}

/// Gives full rows with a ragged hollow of `pieces` × 4 cells, which is open at the top.
fn hollow(random: &mut Random, lines: i8, pieces: usize) -> Board {
    let mut gaps = vec![(random.below(10) as i8, lines - 1)];
    while gaps.len() < 4 * pieces {
        let (x, y) = gaps[random.below(gaps.len() as u32) as usize];
        let (right, up) = [(1, 0), (-1, 0), (0, 1), (0, -1), (0, -1), (0, -2)][random.below(6) as usize];
        let (x, y) = (x + right, y + up);
        if (0..10).contains(&x) && (0..lines).contains(&y) && !gaps.contains(&(x, y)) {
            gaps.push((x, y));
        }
    }
    let mut board = Board::modern();
    let cells = (0..10).flat_map(|x| (0..lines).map(move |y| (x, y)));
    cells.filter(|cell| !gaps.contains(cell)).for_each(|(x, y)| board.set(x, y, GREY));
    board
}

#[test]
fn solutions_and_their_queues_are_those_of_a_naive_search() {
    let (mut solutions, mut split, mut turned) = (0, 0, 0);
    for seed in 0..400 {
        let random = &mut Random::new(seed, 0);
        let (lines, pieces) = (2 + random.below(5) as u8, if seed % 4 == 0 { 3 } else { 2 });
        let terms = Terms { lines, has_hold: seed % 3 > 0, has_half_turns: true };
        let bag = Kind::letters(&dealer::bag(seed, 0));
        let pattern = if pieces == 2 { "*,*".into() } else { format!("[{}]p2,{},[JLT]", &bag[..3], &bag[2..3]) };
        let mut problem = problem(&spelt(&hollow(random, lines as i8, pieces)), &pattern, terms);
        let (queues, rows) = (problem.pattern.queues(), Vec::from_iter(0..lines as i8));
        let (mut expected, mut solved) = (BTreeMap::<Tiling, Vec<&Vec<Kind>>>::new(), 0);
        for queue in &queues {
            let mut found = BTreeSet::new();
            naive(&problem.board, &rows, queue, terms.has_hold, &Tiling::new(), &mut found);
            assert_eq!(solve(&problem.board, None, queue, terms).is_some(), !found.is_empty(), "{seed} {queue:?}");
            solved += u64::from(!found.is_empty());
            found.into_iter().for_each(|tiling| expected.entry(tiling).or_default().push(queue));
        }
        let (found, mut given) = (report(&problem, true), BTreeMap::new());
        for solution in found.solutions.unwrap() {
            let solves = Vec::from_iter(queues.iter().filter(|queue| solution.played(&problem, queue).is_some()));
            assert_eq!(solves.len() as u64, solution.solved);
            let tiling =
                Tiling::from_iter(solution.tiles.iter().map(|tile| (tile.kind.letter(), tile.cells().collect())));
            let is_split = |cells: &BTreeSet<(i8, i8)>| {
                let rows = BTreeSet::from_iter(cells.iter().map(|cell| cell.1));
                rows.last().unwrap() - rows.first().unwrap() >= rows.len() as i8
            };
            split += u32::from(tiling.iter().any(|(_, cells)| is_split(cells)));
            solutions += 1;
            given.insert(tiling, solves);
        }
        assert_eq!((&given, found.solved, report(&problem, false).solved), (&expected, solved, solved), "seed {seed}");

        problem.terms.has_half_turns = false;
        let plain = report(&problem, true);
        turned += u32::from(plain.solved < solved);
        for solution in plain.solutions.unwrap() {
            let pieces = solution.played(&problem, &solution.example).unwrap();
            replay(&problem.board, None, &solution.example, problem.terms, &pieces);
        }
    }
    assert!(solutions > 200 && split > 30 && turned > 0, "{solutions} {split} {turned}");
}

#[test]
fn a_first_clear_from_an_empty_board_can_be_played_in_the_game() {
    for seed in 0..12 {
        let dealt = Vec::from_iter((0..11).map(|index| dealer::modern(seed, &[], index)));
        let (hold, queue) = if seed % 2 == 0 { (Some(dealt[0]), &dealt[1..]) } else { (None, &dealt[..]) };
        let pieces = solve(&Board::modern(), hold, queue, Terms::within(4)).unwrap();
        replay(&Board::modern(), hold, queue, Terms::within(4), &pieces);
    }
}

#[test]
fn a_clear_of_six_lines_can_be_played_in_the_game() {
    let board = Board::parse("xxxx....../xx......../x........./x........./xx......../xx........").unwrap();
    let queue = Vec::from_iter((0..13).map(|index| dealer::modern(1, &[], index)));
    replay(&board, None, &queue, Terms::within(6), &solve(&board, None, &queue, Terms::within(6)).unwrap());
}

#[test]
fn the_clear_with_the_fewest_lines_is_given() {
    let queue = dealer::parse_queue("OOOOOOOOOOO").unwrap();
    assert_eq!(solve(&Board::modern(), None, &queue, Terms::within(4)).unwrap().len(), 5);
    assert_eq!(solve(&Board::modern(), None, &queue, Terms::within(1)), None);
}
