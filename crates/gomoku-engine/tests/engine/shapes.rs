//! These tests check line shapes, which the engine reads from windows, against what playing the stones out really
//! gives.

use crate::cases::for_cases;
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::{DIRECTIONS, Point};
use gomoku_engine::position::Position;
use gomoku_engine::shape::Shape;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const SIZE: u8 = 11;

/// Gives the shape that a colour would make along the bottom row.
fn shape(board: &Board, point: Point, rule: Rule, stone: Stone) -> Shape {
    let line = DIRECTIONS.iter().position(|&(_, up)| up == 0).unwrap();
    Position::new(rule, board, stone).spot(point.into()).patterns.shapes.get(stone, line)
}

#[test]
fn lines_have_the_shapes_of_their_rule() {
    use Shape::*;
    // The shapes are under freestyle, exactly five and Renju. `*` is the point, `x` is Black and the row starts at the
    // edge.
    let lines = [
        ("..x*..", [OpenTwo; 3]),
        (".x..*.", [OpenTwo; 3]),
        ("x*....", [Quiet; 3]),
        ("oxx*.o", [Quiet; 3]),
        ("oxx*..", [Three; 3]),
        ("o.xx*.o", [Three; 3]),
        ("x..x*..x", [Three; 3]),
        (".xx*..", [OpenThree; 3]),
        ("x..x*x..x", [OpenThree, Three, Three]),
        ("oxxx*.", [Four; 3]),
        (".xxx*.", [OpenFour; 3]),
        (".xxx*.x", [OpenFour, Four, Four]),
        ("x.x*x.x", [OpenFour, OpenFour, Forbidden]),
        ("xx*xx", [Five; 3]),
        ("xxx*xx", [Five, Quiet, Forbidden]),
    ];
    for (line, shapes) in lines {
        let mut board = Board::new(SIZE).unwrap();
        for (mark, column) in line.chars().zip(0..).filter(|(mark, _)| "xo".contains(*mark)) {
            board.place(Point::new(column, 0), if mark == 'x' { Stone::Black } else { Stone::White });
        }
        let point = Point::new(line.find('*').unwrap() as u8, 0);
        assert_eq!(Rule::ALL.map(|rule| shape(&board, point, rule, Stone::Black)), shapes, "{line}");
    }
}

/// Tells whether `stones` more on the bottom row can leave at least `ways` points that make five through `point`.
fn can_threaten(board: &Board, point: Point, rule: Rule, stones: u8, ways: usize) -> bool {
    let free = (0..SIZE).map(|column| Point::new(column, 0)).filter(|&free| board.is_free(free));
    let mut boards = free.map(|free| {
        let mut next = board.clone();
        next.place(free, board.get(point).unwrap());
        next
    });
    match stones {
        0 => boards.filter(|next| next.winning_line(point, rule).is_some()).count() >= ways,
        _ => boards.any(|next| can_threaten(&next, point, rule, stones - 1, ways)),
    }
}

#[test]
fn each_shape_can_do_what_its_name_says_and_no_more() {
    let claims = [
        (Shape::OpenFour, 0, 2),
        (Shape::Four, 0, 1),
        (Shape::OpenThree, 1, 2),
        (Shape::Three, 1, 1),
        (Shape::OpenTwo, 2, 2),
    ];
    let mut seen = [0; Shape::Five as usize + 1];
    let players =
        select(&[(Rule::Freestyle, Stone::Black), (Rule::Standard, Stone::White), (Rule::Renju, Stone::White)]);
    let is_friendly = prop_oneof![5 => Just(None), 4 => Just(Some(true)), 1 => Just(Some(false))];
    for_cases(6000, (players, 0..SIZE, vec(is_friendly, usize::from(SIZE))), |((rule, stone), at, row)| {
        let (mut board, point) = (Board::new(SIZE).unwrap(), Point::new(at, 0));
        for (column, is_friendly) in (0..).zip(row).filter(|&(column, _)| column != at) {
            if let Some(is_friendly) = is_friendly {
                board.place(Point::new(column, 0), if is_friendly { stone } else { stone.other() });
            }
        }
        let found = shape(&board, point, rule, stone);
        board.place(point, stone);
        let expected = if board.winning_line(point, rule).is_some() {
            Shape::Five
        } else {
            let best = claims.into_iter().find(|&(_, stones, ways)| can_threaten(&board, point, rule, stones, ways));
            best.map_or(Shape::Quiet, |(shape, ..)| shape)
        };
        assert_eq!(found, expected, "{rule:?} {point} {board:?}");
        seen[found as usize] += 1;
    });
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
