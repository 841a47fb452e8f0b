//! What the engine says that a move does, against what brute force finds.

use crate::naive::{At, Grid, LINES, along};
use arcade_core::Random;
use gomoku::advice::{Answer, Budget, Goal, Request};
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::Point;
use gomoku::reason::{Deed, Reason};
use gomoku::rows::Row;
use gomoku_engine::Engine;
use gomoku_engine::reasons::explain;
use std::collections::BTreeMap;

const MOVES_A_POSITION: usize = 6;

fn at(point: Point) -> At {
    (point.column.into(), point.row.into())
}

fn is_four(grid: &Grid, at: At, line: At) -> bool {
    !grid.completions(at, line).is_empty()
}

fn is_three(grid: &Grid, at: At, line: At) -> bool {
    !grid.threes(at, line).is_empty()
}

/// Tells whether `stone` does this by playing on `played`.
fn is_true(deed: Deed, before: &Grid, stone: Stone, played: At) -> bool {
    let (after, other, rival) = (before.with(played, stone), stone.other(), before.with(played, stone.other()));
    let (fours, threes) = (after.count_fours(played), after.count_threes(played));
    let is_open = LINES.iter().any(|&line| after.has_open_four(played, line));
    let fives = |grid: &Grid| grid.winning_points(other);
    let their_threes = || (before.all_threes(other), after.all_threes(other));
    let blocks_a_three = || {
        let (had, left) = their_threes();
        let is_in_line = |stones: &[At], line| stones.iter().all(|&at| (-4..=4).any(|n| along(played, line, n) == at));
        had.difference(&left).any(|stones| LINES.iter().any(|&line| is_in_line(stones, line)))
    };
    let is_true = match deed {
        Deed::Five => before.wins(played, stone),
        Deed::OpenFour => is_open,
        Deed::DoubleFour => fours > 1,
        Deed::Foul => {
            let blocks = after.winning_points(stone);
            fours > 0 && fives(&after).is_empty() && blocks.iter().any(|&block| !after.allows(block, other))
        }
        Deed::FourThree => fours > 0 && threes > 0,
        Deed::WinsByFours => fours > 0 && after.keeps_winning_by_fours(stone),
        Deed::Four => fours == 1 && !is_open,
        Deed::DoubleThree => threes > 1,
        Deed::Three => threes == 1,
        Deed::ThreatensFours => after.wins_by_fours(stone) && !before.wins_by_fours(stone),
        Deed::ClosedThree => {
            LINES.iter().any(|&line| after.grows(played, line, is_four) && !is_three(&after, played, line))
        }
        Deed::Two => LINES.iter().any(|&line| after.grows(played, line, is_three)),
        Deed::BlocksFour => fives(before) == [played] && fives(&after).is_empty(),
        Deed::BlocksOneFour => fives(before).contains(&played) && !fives(&after).is_empty(),
        Deed::LeavesFour => !fives(before).is_empty() && fives(before) == fives(&after),
        Deed::BlocksThree => blocks_a_three() && their_threes().1.is_empty(),
        Deed::BlocksOneThree => blocks_a_three() && !their_threes().1.is_empty(),
        Deed::LeavesThree => !blocks_a_three() && !their_threes().0.is_disjoint(&their_threes().1),
        Deed::StopsFours => before.wins_by_fours(other) && !after.wins_by_fours(other),
        Deed::TakesFourThree => {
            before.allows(played, other) && rival.count_fours(played) > 0 && rival.count_threes(played) > 0
        }
        Deed::TakesDoubleThree => before.allows(played, other) && rival.count_threes(played) > 1,
        Deed::BlocksTwo => {
            let is_dead = |&at: &At, line| at == played || !after.grows(at, line, is_three);
            let kills =
                |&line: &At| rival.threes(played, line).iter().any(|three| three.iter().all(|at| is_dead(at, line)));
            before.allows(played, other) && LINES.iter().any(kills)
        }
    };
    is_true && before.allows(played, stone)
}

/// Tells whether the rows that are drawn for a deed run from stone to stone, over as many as the deed speaks of.
fn is_drawn_truly(deed: Deed, rows: &[Row], grid: &Grid, stone: Stone) -> bool {
    let counts = match deed {
        Deed::Five => 5..=9,
        Deed::DoubleThree | Deed::Three | Deed::TakesDoubleThree => 3..=3,
        Deed::BlocksThree | Deed::BlocksOneThree | Deed::LeavesThree => 3..=3,
        // Where six win, a row can have stones to spare.
        Deed::ClosedThree | Deed::FourThree | Deed::TakesFourThree => 3..=8,
        Deed::Two | Deed::BlocksTwo => 2..=2,
        // These are fours that have yet to be played.
        Deed::ThreatensFours | Deed::StopsFours => return !rows.is_empty(),
        _ => 4..=8,
    };
    let holds = |&Row { ends, .. }: &Row| {
        let [from, to] = ends.map(at);
        let line = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let Some(length) = (1..9).find(|&steps| along(from, line, steps) == to) else { return false };
        let count = (0..=length).filter(|&steps| grid.get(along(from, line, steps)) == Some(stone)).count();
        counts.contains(&count) && [from, to].iter().all(|&end| grid.get(end) == Some(stone))
    };
    !rows.is_empty() && rows.iter().all(holds)
}

/// Draws an allowed move. Points in line with several stones of one colour are by far the likeliest.
fn draw_move(grid: &Grid, stone: Stone, random: &mut Random) -> Option<At> {
    let weight = |at: At| {
        let company = |line, stone| (-3..=3).filter(|&n| grid.get(along(at, line, n)) == Some(stone)).count() as u32;
        let of = |stone| LINES.iter().map(|&line| company(line, stone).min(3).pow(3)).sum::<u32>();
        if grid.get(at).is_some() { 0 } else { (of(stone) + of(stone.other())).pow(2) }
    };
    let weights: Vec<(At, u32)> = grid.points().map(|at| (at, weight(at))).collect();
    let total = weights.iter().map(|(_, weight)| weight).sum::<u32>();
    let mut draw = || {
        let mut left = i64::from(random.below(total.max(1)));
        let mut reaches = |weight: u32| {
            left -= i64::from(weight);
            left < 0
        };
        weights.iter().find(|(_, weight)| reaches(*weight)).map(|(at, _)| *at)
    };
    (0..20).filter_map(|_| draw()).find(|&at| grid.allows(at, stone))
}

/// Plays a game that starts anywhere on a board of any size. Its players mostly stop a four, and never make five.
fn position(seed: u64, rule: Rule) -> (Grid, Stone, Random) {
    let mut random = Random::new(seed, 0);
    let size = random.between(9, 20);
    let first = (random.between(0, size - 1), random.between(0, size - 1));
    let (mut grid, mut stone) = (Grid::new(rule, size).with(first, Stone::Black), Stone::White);
    for _ in 0..random.between(2, 50) {
        let block = grid.winning_points(stone.other()).pop().filter(|&at| grid.allows(at, stone));
        let next = block.or_else(|| draw_move(&grid, stone, &mut random));
        if let Some(at) = next.filter(|&at| !grid.wins(at, stone)) {
            grid = grid.with(at, stone);
        }
        stone = stone.other();
    }
    (grid, stone, random)
}

#[derive(Default)]
struct Tally {
    checked: BTreeMap<Deed, u32>,
    faults: Vec<String>,
}

/// Checks the reasons for some moves in each of `positions`, as the page gets them. The engine is told the rule that
/// `told` gives for the real one.
fn check(positions: u64, told: fn(Rule) -> Rule) -> Tally {
    let (mut tally, mut engines) = (Tally::default(), Rule::ALL.map(|_| Engine::new(|| 0.0)));
    for seed in 0..positions {
        let rule = Rule::ALL[(seed % 3) as usize];
        let (grid, to_move, mut random) = position(seed, rule);
        let point = |(column, row): At| Point::new(column as u8, row as u8);
        let mut board = Board::new(grid.size as u8).unwrap();
        grid.points().for_each(|at| _ = grid.get(at).map(|stone| board.place(point(at), stone)));
        let among = (0..MOVES_A_POSITION).filter_map(|_| draw_move(&grid, to_move, &mut random)).map(point);
        let mut among: Vec<Point> = among.collect();
        // A forced foul is rare, so each of White's fours is tried where there could be one.
        let is_four = |&at: &At| grid.get(at).is_none() && grid.with(at, to_move).count_fours(at) > 0;
        among.extend(
            grid.points().filter(|_| (rule, to_move) == (Rule::Renju, Stone::White)).filter(is_four).map(point),
        );
        among.sort();
        among.dedup();
        let (budget, goal) = (Budget::nodes(1), Goal::Explain);
        let request = Request { rule: told(rule), board, to_move, seed: 0, budget, goal, among };
        let answer = Answer::parse(&engines[rule as usize].answer(&request).to_string()).unwrap();
        for &point in &request.among {
            let (played, reason) = (at(point), answer.reason(point));
            let mut fault = |what: &str| tally.faults.push(format!("{point} {what} in {request}"));
            let Some(Reason { deeds, rows, .. }) = reason else {
                let plain = [Deed::Five, Deed::OpenFour, Deed::Four, Deed::Three, Deed::BlocksFour, Deed::BlocksThree];
                if plain.iter().any(|&deed| is_true(deed, &grid, to_move, played)) {
                    fault("is not quiet");
                }
                continue;
            };
            for &deed in deeds {
                *tally.checked.entry(deed).or_default() += 1;
                let is_defence = deed >= Deed::BlocksFour;
                let stone = if is_defence { to_move.other() } else { to_move };
                let is_imagined = !is_defence || matches!(deed, Deed::TakesFourThree | Deed::TakesDoubleThree);
                let drawn_on = if is_imagined { grid.with(played, stone) } else { grid.clone() };
                if !is_true(deed, &grid, to_move, played) {
                    fault(&format!("is no {deed:?}"));
                } else if !is_drawn_truly(deed, &rows[usize::from(is_defence)], &drawn_on, stone) {
                    fault(&format!("draws {deed:?} wrongly"));
                }
            }
        }
    }
    tally
}

#[test]
fn no_reason_is_false_in_a_sample() {
    let Tally { checked, faults } = check(400, |rule| rule);
    assert_eq!(faults, [""; 0]);
    assert!(checked.len() >= Deed::ALL.len() - 1, "{checked:?}");
}

#[test]
#[ignore = "takes a minute"]
fn release_no_reason_is_false_in_ten_thousand_positions() {
    let Tally { checked, faults } = check(10_000, |rule| rule);
    checked.iter().for_each(|(deed, count)| println!("{count:6} {}", deed.name()));
    println!("{:6} in all, of which {} are false", checked.values().sum::<u32>(), faults.len());
    assert_eq!(faults, [""; 0]);
    assert!(checked.len() == Deed::ALL.len() && checked.values().all(|&count| count >= 10), "{checked:?}");
}

#[test]
fn the_check_finds_the_false_reasons_of_an_engine_that_knows_only_freestyle() {
    assert!(check(400, |_| Rule::Freestyle).faults.iter().any(|fault| fault.contains("is no ")));
}

#[test]
fn the_check_accepts_no_deed_for_a_lone_stone() {
    let grid = Grid::new(Rule::Freestyle, 15).with((0, 0), Stone::White);
    assert!(Deed::ALL.iter().all(|&deed| !is_true(deed, &grid, Stone::Black, (7, 7))));
}

#[test]
fn a_move_is_said_to_do_what_a_player_would_say() {
    use Rule::{Freestyle, Renju, Standard};
    use Stone::{Black, White};
    for (rule, black, white, stone, played, expected) in [
        (Freestyle, "h8i8j8k8", "g8", Black, "l8", "makes five"),
        (Freestyle, "h8i8j8k8m8", "g8", Black, "l8", "makes five"),
        (Standard, "h8i8j8k8m8", "g8", Black, "l8", ""),
        (Freestyle, "h8i8j8", "", Black, "k8", "makes an open four"),
        (Standard, "h8i8j8m8", "", Black, "k8", "makes a four"),
        (Freestyle, "h8i8j8k9k10", "g8", Black, "k8", "makes a four and a three"),
        (Freestyle, "h8i8j9j10", "", Black, "j8", "makes two open threes"),
        (Renju, "h8i8j9j10", "", Black, "j8", ""),
        (Freestyle, "h8i8j9j10", "", White, "j8", "takes the opponent’s double-three point"),
        (Freestyle, "h8i8j8k8", "g8l9l10", White, "l8", "blocks the four and makes an open three"),
        (Freestyle, "h8i8j8k8", "", White, "l8", "blocks only one way to five"),
        (Freestyle, "h8i8j8", "", White, "g8", "blocks the open three"),
        (Freestyle, "h8i8j8", "", White, "f8", "leaves the open three unblocked"),
        (Freestyle, "h8i8j8k9k10", "g8", White, "k8", "stops a forced win by fours"),
        (Freestyle, "h8i8j8k9", "g8", Black, "k10", "threatens a forced win by fours"),
        (Freestyle, "h8i8j8k9k10k11", "g8k12k6", Black, "k8", "makes two fours"),
        (Freestyle, "h8i8j8k9k10l11m11n11", "g8k7o11", Black, "k8", "starts a forced win by fours"),
        (Renju, "h8i8j9j10o3", "l6m5n4", White, "k7", "forces Black on to a forbidden point"),
        (Freestyle, "h8", "", Black, "i9", "makes an open two"),
        (Freestyle, "h8i8", "", White, "j8", "blocks an open two"),
        (Freestyle, "h8", "", White, "i9", ""),
    ] {
        let mut board = Board::new(15).unwrap();
        for (names, stone) in [(black, Black), (white, White)] {
            Point::parse_run(names).unwrap().into_iter().for_each(|point| _ = board.place(point, stone));
        }
        let reason = explain(rule, &board, stone, Point::parse(played).unwrap());
        let said = reason.map_or(String::new(), |reason| reason.text().to_string());
        assert_eq!(said, expected, "{played} on {black} {white} under {rule:?}");
    }
}
