//! Positions, studies and records as figures.

use crate::gomoku::session;
use arcade_core::link::{parse_query, query};
use arcade_core::{Settings, Step, Timeline};
use game_api::Diagram;
use gomoku::SPEC;
use gomoku::paint::diagram::ILLUSTRATOR;
use picture::{Display, Picture};

const STUDY: &str = "(;C[Start];B[hh];W[ig]BM[1]C[Too far]TR[hh]LB[jj:A];B[gg](;W[ii])(;W[hi]))";

fn open(query: &str) -> Option<Box<dyn Diagram>> {
    (ILLUSTRATOR.position)(&Settings::parse(&SPEC, &parse_query(query)).unwrap(), 7).unwrap()
}

fn picture(diagram: &dyn Diagram, width: f32) -> Picture {
    let (mut picture, size) = (Picture::default(), diagram.size());
    diagram.paint(&Display { width, height: width * size.1 / size.0, ..Display::default() }, &mut picture);
    picture
}

fn labels(diagram: &dyn Diagram) -> String {
    Vec::from_iter(picture(diagram, 400.0).labels.iter().map(|label| label.text.to_string())).join(" ")
}

#[test]
fn only_an_address_with_a_position_has_a_figure() {
    for query in ["", "mode=review", "mode=puzzle", "mode=online&moves=h8", "rule=renju"] {
        assert!(open(query).is_none(), "{query}");
    }
    for query in ["moves=h8", "mode=local&setup_white=a1", "mode=puzzle&puzzle=3", "mode=review&sgf=(;B[aa])"] {
        assert!(open(query).is_some(), "{query}");
    }
}

#[test]
fn a_study_keeps_its_crop_while_its_numbers_marks_and_comments_change() {
    let mut diagram = open(&format!("mode=review&sgf={STUDY}")).unwrap();
    let (size, coordinates) = (diagram.size(), "e 4 f 5 g 6 h 7 i 8 j 9 k 10 l 11");
    let named = |diagram: &dyn Diagram| labels(diagram).split(' ').skip(16).collect::<Vec<_>>().join(" ");
    assert_eq!(diagram.step(), Step { first: 0, at: 4, last: 4 });
    assert!(coordinates.split(' ').all(|name| labels(&*diagram).split(' ').take(16).any(|label| label == name)));
    assert_eq!(named(&*diagram), "1 2 3 4");
    diagram.seek(2);
    assert_eq!((diagram.size(), named(&*diagram), diagram.comment()), (size, "2 A".into(), "Too far".into()));
    assert_eq!(
        diagram.description().to_string(),
        "Move 2: White played i9?. Black to move. Board: 15 × 15, Freestyle. Black: h8. White: i9. \
         A triangle marks h8. A marks j6"
    );
}

#[test]
fn the_crop_has_room_for_the_variations() {
    let diagram = open(&format!("mode=review&sgf={}", STUDY.replace("W[hi]", "W[aa]"))).unwrap();
    assert!(["a", "15"].iter().all(|name| labels(&*diagram).split(' ').any(|label| label == *name)));
}

#[test]
fn a_figure_has_the_detail_of_the_game_at_its_step() {
    let address = format!("mode=review&sgf={}", STUDY.replace("C[Start]", "RE[0]"));
    let (mut diagram, mut game) = (open(&address).unwrap(), session(&address).unwrap());
    for moves in (1..=4).rev() {
        diagram.seek(moves);
        assert!(diagram.detail() == game.detail() && game.detail()["result"] == "0");
        game.act(game.rules().action_named("undo").unwrap()).unwrap();
    }
}

#[test]
fn a_puzzles_figure_is_the_same_whatever_its_answer() {
    let posed = |answer: &str| format!("mode=puzzle&sgf=(;AB[hh][ih][jh]AW[hg]PL[B]C[Win]{answer})");
    let [near, far] = [";B[kh]C[Yes]", ";B[aa]TR[oo];W[bb]"].map(|answer| open(&posed(answer)).unwrap());
    assert_eq!((near.step(), near.comment()), (Step { first: 0, at: 0, last: 0 }, "Win".into()));
    assert!(picture(&*near, 300.0) == picture(&*far, 300.0) && near.description() == far.description());
    assert_eq!(near.detail(), session(&posed(";B[kh]")).unwrap().detail());
}

#[test]
fn a_record_shows_the_moves_that_were_not_taken_back() {
    let mut game = session("mode=local").unwrap();
    for word in ["h8", "a1", "undo", "i9"] {
        game.act(game.rules().action_named(word).unwrap()).unwrap();
    }
    let diagram = (ILLUSTRATOR.record)(Timeline::new(&SPEC, game.record()).unwrap(), game.settings().clone());
    assert_eq!((diagram.step().last, diagram.detail()), (2, game.detail()));
    assert!(!labels(&*diagram).contains('a'));
}

#[test]
fn a_whole_board_is_legible_and_inside_a_narrow_figure() {
    let diagram = open("moves=a1o15h8").unwrap();
    let labels = picture(&*diagram, 200.0).labels;
    assert_eq!(labels.len(), 33);
    let is_inside = |at: f32, size: f32| at > size * 0.5 && at < 200.0 - size * 0.5;
    assert!(
        labels
            .iter()
            .all(|label| label.size >= 9.0 && is_inside(label.x, label.size) && is_inside(label.y, label.size))
    );
}

#[test]
fn files_and_lists_of_moves_become_parameters() {
    let read = |text: &str| {
        (ILLUSTRATOR.read)(text).map(|read| read.map_or_else(|e| e.to_string(), |parameters| query(&parameters)))
    };
    assert_eq!(read("1. h8 i9").unwrap(), "mode=review&moves=h8i9");
    assert_eq!(read("Piskvorky 20x20, 1:1, 0\n1,1,5\n-1").unwrap(), "mode=review&size=20&moves=a20");
    assert_eq!(open(&read(STUDY).unwrap()).unwrap().step().last, 4);
    for faulty in ["1. h8 h8", "(;B[hh];W[hh])"] {
        assert!(read(faulty).unwrap().starts_with("Move 2"), "{faulty}");
    }
    assert!(read("v115@vhAAgH").is_none() && read("Hello there").is_none());
}

#[test]
fn an_arrow_or_a_line_is_drawn_named_and_within_the_crop() {
    let figure = |mark: &str| open(&format!("mode=review&sgf=(;B[hh];W[hg];B[ig]{mark})")).unwrap();
    let strokes =
        |mark: &str| picture(&*figure(mark), 400.0).shapes.iter().filter(|shape| shape.turn != (1.0, 0.0)).count();
    // An arrow has two more strokes for its head.
    assert_eq!(["", "LN[gi:jf]", "AR[gi:jf]"].map(strokes), [0, 1, 3]);
    assert!(figure("AR[gi:jf]").description().to_string().ends_with("An arrow points from g7 to j10"));
    assert!(labels(&*figure("LN[hh:aa]")).split(' ').any(|label| label == "15"));
}
