use crate::table::{Table, refusal};
use crate::{GAME, rows, start};
use blocks::board::Board;
use blocks::dealer;
use blocks::piece::{Kind, Piece};

fn opening_with(kinds: &[Kind], query: &str) -> Table {
    let deals = |seed: &u64| (0..).zip(kinds).all(|(index, kind)| dealer::classic(*seed, index).kind == *kind);
    Table::new(&GAME, &format!("mode=classic&{query}"), (0..).find(deals).unwrap())
}

#[test]
fn the_board_is_ten_by_fifteen_unless_set() {
    for (query, size) in [("", (10, 15)), ("cols=4&rows=8", (4, 8)), ("cols=20&rows=30", (20, 30))] {
        let rows = rows(&start(&format!("mode=classic&{query}")).session);
        assert_eq!((rows[0].len(), rows.len()), size);
    }
    assert_eq!(refusal(&GAME, "mode=classic&cols=3"), "“cols” cannot be “3”. It accepts a whole number from 4 to 20.");
    assert!(refusal(&GAME, "mode=classic&rows=31").contains("from 8 to 30"));
}

#[test]
fn every_shape_comes_in_every_colour_equally_often() {
    let mut counts = [[0; 7]; 7];
    for piece in (0..49_000).map(|index| dealer::classic(3, index)) {
        counts[piece.kind as usize][usize::from(piece.colour) - 1] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn pieces_appear_centred_at_the_top_with_j_l_and_i_upright() {
    let pictures = [
        "....##..../....##....",
        "...##...../....##....",
        "....##..../...##.....",
        "...###..../....#.....",
        ".....#..../.....#..../....##....",
        "....#...../....#...../....##....",
        "....#...../....#...../....#...../....#.....",
    ];
    for (kind, picture) in Kind::ALL.into_iter().zip(pictures) {
        let cells = opening_with(&[kind], "").piece().cells();
        let row = |y| (0..10).map(|x| if cells.contains(&(x, y)) { '#' } else { '.' }).collect::<String>();
        let shown: Vec<_> = (0..15).rev().map(row).take_while(|row| row.contains('#')).collect();
        assert_eq!(shown.join("/"), picture);
    }
}

#[test]
fn a_piece_falls_every_thirty_ticks_and_locks_when_a_fall_is_blocked() {
    let mut table = opening_with(&[Kind::O], "");
    table.wait(29);
    assert_eq!(table.row(), 13);
    table.wait(1);
    assert_eq!(table.row(), 12);
    table.tap("down*20");
    table.wait(29);
    assert_eq!((table.row(), table.pieces(), table.score()), (0, 0, 0));
    table.wait(1);
    assert_eq!(table.pieces(), 1);
}

#[test]
fn a_turn_at_a_wall_or_the_top_is_nudged_back_inside() {
    for kind in Kind::ALL {
        for side in ["left*9", "right*9"] {
            let mut table = opening_with(&[kind], "");
            for _ in 0..8 {
                table.tap(side);
                let turns = table.piece().turns;
                table.tap("cw");
                assert_eq!(table.piece().turns, (turns + 1) % 4, "{kind:?} {side}");
                assert!(table.game().position.board.fits(table.piece()));
            }
        }
    }
}

#[test]
fn a_turn_into_the_floor_and_the_modern_buttons_do_nothing() {
    let mut table = opening_with(&[Kind::I], "");
    let first = table.piece();
    table.tap("drop hold ccw flip undo");
    assert_eq!((table.piece(), table.session.log().actions()), (first, 0));
    table.tap("cw down*20");
    let flat = table.piece();
    table.tap("cw");
    assert_eq!(table.piece(), flat);
}

#[test]
fn the_score_is_the_rows_cleared() {
    let mut table = opening_with(&[Kind::O, Kind::O], "cols=4");
    for side in ["left", "right"] {
        table.tap(&format!("{side} down*20"));
        table.wait(30);
    }
    assert_eq!((table.score(), table.game().position.board.height()), (2, 0));
}

#[test]
fn cells_keep_their_colour_as_they_come_down() {
    let mut board = Board::parse("s........./xxxxxxxxxx/.t......../jjjjjjllll/..z.......").unwrap();
    assert_eq!(board.clear_rows(), 2);
    assert_eq!(Some(&board), Board::parse("s........./.t......../..z.......").as_ref());
    board.place(Piece { colour: 7, ..Piece::new(Kind::O).moved(8, 0) });
    assert_eq!(board.row(0)[8..], [7, 7]);
}

#[test]
fn the_game_ends_when_a_new_piece_has_no_room() {
    let mut table = start("mode=classic");
    table.wait(5000);
    assert!(table.session.is_over());
    assert!(!table.game().position.board.fits(table.piece()));
}
