//! Positions, studies and records as figures.

use crate::json::Json;
use crate::table::settings;
use crate::{GAME, player, start};
use arcade_core::Timeline;
use blocks::paint::diagram::ILLUSTRATOR;
use game_api::Diagram;
use picture::{Display, Picture};

pub const STUDY: &str =
    "v115@RhC8CeH8AeE8JeTAYSACQGDEkoo2AU9UTAS4gNEPqBAAvhBFrQYAzI2JEFbcRAzUNTAzH1JElM3zAi4i9BAAPEAEXprD";

fn open(query: &str) -> Box<dyn Diagram> {
    (ILLUSTRATOR.position)(&settings(&GAME, &format!("mode=practice&{query}")), 1).unwrap().unwrap()
}

/// This also checks that nothing is painted outside the figure.
fn labels(diagram: &dyn Diagram, width: f32) -> Vec<String> {
    let height = width * diagram.size().1 / diagram.size().0;
    let mut picture = Picture::default();
    diagram.paint(&Display { width, height, ..Display::default() }, &mut picture);
    for area in picture.shapes.iter().map(|shape| shape.area) {
        assert!(area.x >= 0.0 && area.y >= 0.0 && area.x + area.w <= width && area.y + area.h <= height, "{area:?}");
    }
    picture.labels.iter().map(|label| label.text.to_string()).collect()
}

#[test]
fn an_address_without_a_position_is_no_figure() {
    for query in ["mode=practice", "mode=sprint&board=x........."] {
        assert!((ILLUSTRATOR.position)(&settings(&GAME, query), 1).unwrap().is_none());
    }
}

#[test]
fn a_position_is_cropped_and_shows_only_the_pieces_that_were_given() {
    let (bare, dealt) = (open("board=xxx...xxxx/xxxx.xxxxx"), open("board=xxx...xxxx&queue=TIOSZJLTIOSZ&hold=I"));
    assert!(bare.size().1 < bare.size().0 / 2.0);
    assert!(labels(bare.as_ref(), 200.0).is_empty());
    assert_eq!(labels(dealt.as_ref(), 200.0), ["Hold", "Next", "+8"]);
    let words = "A stack of height 2, from the bottom left · Row 1 is open at 5 · Row 2 is open at 4–6";
    assert_eq!(bare.description().to_string(), words);
}

#[test]
fn a_study_keeps_its_size_through_its_pages() {
    let mut diagram = open(&format!("fumen={STUDY}"));
    let size = diagram.size();
    assert_eq!((diagram.step().at, diagram.step().last, diagram.comment()), (1, 3, "Build the roof".into()));
    diagram.seek(2);
    assert_eq!((diagram.size(), diagram.comment()), (size, "Spin <b>in</b>".into()));
    assert_eq!(diagram.detail()["piece"]["cells"].text(), "[[5,1],[4,1],[3,1],[4,0]]");
    assert!(diagram.description().to_string().contains("T piece in columns 4–6, rows 1–2"));
    assert!(labels(diagram.as_ref(), 640.0).is_empty());
}

#[test]
fn a_task_keeps_its_solution_secret() {
    let diagram = open(&format!("fumen={STUDY}&goal=tspin:2"));
    assert_eq!(diagram.step().last, 1);
    let words = diagram.description().to_string();
    assert!(words.starts_with("Clear two lines with a T-spin") && words.ends_with("Next: O, T"), "{words}");
    assert!(!words.contains("piece in"));
}

#[test]
fn a_record_shows_its_whole_well_at_any_tick() {
    for (query, captions) in [("mode=sprint", 1), ("mode=classic&cols=20&rows=8", 0)] {
        let mut table = start(query);
        if captions > 0 {
            player::play(&mut table, 5, false)
        } else {
            table.wait(400)
        }
        let timeline = Timeline::new(&GAME.spec, table.session.record()).unwrap();
        let mut diagram = (ILLUSTRATOR.record)(timeline, table.session.settings().clone());
        assert_eq!(diagram.detail(), table.session.detail());
        diagram.seek(0);
        assert!(diagram.description().to_string().starts_with("Pieces: 0, lines: 0, score: 0 · An empty board"));
        assert_eq!(labels(diagram.as_ref(), 200.0).len(), captions);
    }
}
