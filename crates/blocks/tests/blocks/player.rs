//! Whole games, by a simple player who presses buttons at a person's pace.

use crate::table::Table;
use crate::{GAME, start};
use arcade_core::{Outcome, Random, Record, Session};
use blocks::board::Board;

/// Lower is better: a low, flat stack with no holes.
fn cost(board: &Board) -> i32 {
    let height = |x| (0..board.rows).rfind(|y| !board.is_free(x, *y)).map_or(0, |y| y + 1);
    let holes = |x| (0..height(x)).filter(|y| board.is_free(x, *y)).count() as i32;
    let step = |x| if x > 0 { i32::from(height(x) - height(x - 1)).abs() } else { 0 };
    (0..board.columns).map(|x| 5 * i32::from(height(x)) + 12 * holes(x) + 2 * step(x)).sum()
}

/// Gives the best quarter turns and leftmost column for the falling piece.
fn choose(table: &Table) -> (u8, i8) {
    let board = &table.game().position.board;
    let placed = |(turns, column): (u8, i8)| {
        let piece = table.piece().turned(turns);
        let piece = piece.moved(column - piece.bounds().left, 0);
        let mut after = board.fits(piece).then(|| board.clone())?;
        after.place(piece.moved(0, -board.room_below(piece)));
        after.clear_rows();
        Some(cost(&after))
    };
    let choices = (0..4).flat_map(|turns| (0..board.columns).map(move |column| (turns, column)));
    choices.min_by_key(|choice| placed(*choice).unwrap_or(i32::MAX)).unwrap()
}

/// Plays two pieces a second. With `holds`, a move to a wall is one long press, and otherwise a tap for each cell.
pub fn play(table: &mut Table, pieces: u32, holds: bool) {
    let mut random = Random::new(1, 0);
    for _ in 0..pieces {
        let due = (table.session.tick() / 30 + 1) * 30;
        let (turns, column) = choose(table);
        table.wait(random.between(3, 8) as u32);
        table.tap(["", "cw", "cw cw", "ccw"][usize::from(turns)]);
        let (bounds, shift) = (table.piece().bounds(), column - table.column());
        let side = if shift < 0 { "left" } else { "right" };
        if holds && (column == 0 || bounds.right + shift == 9) {
            table.hold(side, 9 + 2 * u32::from(shift.unsigned_abs()));
        }
        for _ in 0..column.abs_diff(table.column()) {
            table.hold(side, 2);
            table.wait(2);
        }
        table.wait(due.saturating_sub(table.session.tick()));
        table.tap("drop");
    }
}

#[test]
fn two_minutes_at_two_pieces_a_second_fit_in_a_link() {
    for holds in [false, true] {
        let mut table = start("mode=ultra");
        play(&mut table, 241, holds);
        assert_eq!((table.session.outcome(), table.session.tick()), (Some(Outcome::Achieved), 7200));
        assert!(table.pieces() >= 235, "{}", table.pieces());
        let link = format!(
            "https://someone.example.org/blog/2026/pocket-arcade/index.html#r={}",
            table.session.record().encode()
        );
        assert!(link.len() <= 2000, "{} characters", link.len());
        let replayed = Session::replay(&GAME.spec, Record::decode(&link).unwrap()).unwrap();
        assert_eq!(replayed.rules().score(), table.score());
    }
}

#[test]
fn sprint_ends_with_its_fortieth_line_and_sums_up() {
    let mut table = start("mode=sprint");
    while table.game().position.tally.lines < 40 {
        assert!(!table.session.is_over());
        play(&mut table, 1, false);
    }
    assert_eq!(table.session.outcome(), Some(Outcome::Achieved));
    let summary = table.ask(|view, scene, _| view.summary(scene)).unwrap();
    let value = |name: &str| summary.rows.iter().find(|row| row.0.to_string() == name).map(|row| row.1.to_string());
    let seconds = f64::from(table.session.tick()) / 60.0;
    assert_eq!(value("Pieces per second"), Some(format!("{:.2}", f64::from(table.pieces()) / seconds)));
    assert_eq!(value("Time"), Some(format!("{}:{:05.2}", (seconds / 60.0).floor(), seconds % 60.0)));
    let count = |name| value(name).map_or(0, |count| count.parse().unwrap());
    assert_eq!(count("Singles") + 2 * count("Doubles") + 3 * count("Triples") + 4 * count("Quads"), count("Lines"));
    assert!(count("Lines") >= 40);
}

#[test]
fn marathon_gains_a_level_every_ten_lines_and_scores_by_the_level_before() {
    let mut table = start("level=2");
    while table.game().position.tally.lines < 32 {
        let level = table.game().level();
        assert_eq!(level, 2 + table.game().position.tally.lines / 10);
        play(&mut table, 1, false);
        let lock = table.last_lock();
        assert_eq!(lock.points, lock.clear.points(1) * level);
    }
    assert!(table.announcements().iter().any(|words| words.ends_with("Level 5")));
}
