//! The bound on the search for forbidden points.

use gomoku::board::{Board, Rule, Stone};
use gomoku::point::Point;
use gomoku::position::Position;
use gomoku::renju::{Forbidden, forbidden, forbidden_points};

/// Gives three pairs of black rows. Nearly every point beside them makes threes whose next points make more.
fn rows(has_stone: impl Fn(u8) -> bool) -> Board {
    let mut board = Board::new(20).unwrap();
    for point in board.points().filter(|point| [3, 4, 10, 11, 17, 18].contains(&point.row) && has_stone(point.column)) {
        board.place(point, Stone::Black);
    }
    board
}

#[test]
fn a_black_overline_is_no_setup_for_renju() {
    let board = rows(|column| column > 0);
    let fault = Position::new(Rule::Renju, board.clone(), Stone::Black).unwrap_err().to_string();
    assert!(fault.contains("six or more in a row, at b4"), "{fault}");
    assert!(Position::new(Rule::Standard, board, Stone::Black).is_ok());
}

#[test]
fn a_point_has_one_verdict_however_it_is_asked_for() {
    for board in [rows(|column| column > 0), rows(|column| column % 5 > 0)] {
        let one_by_one = board.points().filter_map(|point| Some((point, forbidden(&board, point)?)));
        assert_eq!(forbidden_points(&board), one_by_one.collect::<Vec<_>>());
    }
    assert_eq!(forbidden(&rows(|column| column > 0), Point::new(0, 3)), Some(Forbidden::Overline));
}
