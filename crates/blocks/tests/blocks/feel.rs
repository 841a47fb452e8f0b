//! What tells one lock from another, the danger at the top, and a site's colours.

use crate::table::{Table, refusal};
use crate::{GAME, practice, start};
use game_api::Sound;
use picture::{Colour, Shape};

const WELL: &str = "xxxxxxxxx./";

/// Gives the sounds of the last drop, and the shapes that are in flight a moment after it.
fn effects(board: &str, queue: &str, script: &str) -> (Vec<Sound>, usize) {
    let mut table = practice(board, queue);
    table.tap(script);
    table.wait(120);
    table.heard.clear();
    table.tap("drop");
    table.wait(17);
    let moving = table.paint().shapes;
    table.wait(120);
    let resting = table.paint().shapes;
    (table.sounds(), moving.iter().filter(|shape| !resting.contains(shape)).count())
}

#[test]
fn each_kind_of_clear_looks_and_sounds_its_own_and_grows_with_its_worth() {
    let (upright, top) = ("cw right*4", "x........./");
    let wells = |rows: usize| [top, &WELL.repeat(rows)].concat().trim_end_matches('/').to_owned();
    let spin = "xx......../x...xxxxxx/xx.xxxxxxx";
    let all = [
        effects(&wells(0), "io", ""),
        effects(&wells(1), "io", upright),
        effects(&wells(2), "io", upright),
        effects(spin, "to", "cw left*2 down*20 cw"),
        effects(&wells(4), "io", upright),
        effects(&wells(4)[top.len()..], "io", upright),
    ];
    for (index, (sounds, _)) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|(other, _)| other != sounds), "{index}");
    }
    let notes = all.each_ref().map(|(sounds, _)| sounds.concat().len());
    assert!(all.map(|(_, shapes)| shapes).is_sorted_by(|one, other| one < other), "{notes:?}");
    assert!(notes[0] < notes[1] && notes[1] < notes[2] && notes[2] < notes[4] && notes[4] < notes[5]);
}

#[test]
fn a_combo_climbs_with_its_length() {
    let board = [&"xxx....xxx/".repeat(4), "x..xxxxxxx"].concat();
    let climbs = [0, 1, 2, 3].map(|before| {
        let (sounds, shapes) = effects(&board, "iiiio", &format!("drop*{before}"));
        [sounds.concat().len(), shapes]
    });
    assert!(climbs.is_sorted_by(|one, other| one[0] < other[0] && one[1] < other[1]), "{climbs:?}");
}

#[test]
fn however_fast_pieces_lock_nothing_flashes_more_than_three_times_a_second() {
    let mut table = start("mode=practice");
    let is_glint = |shape: &Shape| shape.colour == Colour::WHITE.faded(0.45);
    let mut flashes = Vec::new();
    for piece in 0..15 {
        table.tap(["left*4 drop", "drop", "right*4 drop"][piece % 3]);
        flashes.extend(table.paint().shapes.iter().any(is_glint).then_some(table.now));
        table.wait(7);
    }
    assert!(flashes.len() > 4 && flashes.windows(4).all(|four| four[3] - four[0] > 1000.0), "{flashes:?}");
}

#[test]
fn danger_shows_near_the_top_and_is_heard_once() {
    let is_red = |table: &mut Table| table.paint().shapes.iter().any(|shape| shape.colour == Colour::rgb(0xff4a3d));
    let mut table = practice(["....x...../"; 15].concat().trim_end_matches('/'), "iii");
    let mut drop = || {
        table.heard.clear();
        table.tap("drop");
        (is_red(&mut table), table.sounds().len())
    };
    assert_eq!([drop(), drop(), drop()], [(false, 1), (true, 2), (true, 1)]);
}

#[test]
fn a_site_gives_the_pieces_and_the_well_its_colours() {
    let colours = |query: &str| {
        let picture = start(&format!("mode=practice&board=iotszjlx..&{query}")).paint();
        let tiles = picture.shapes.iter().filter(|shape| shape.area.y > 540.0 && (15.0..25.0).contains(&shape.area.w));
        let faces: Vec<_> = tiles.take(8).map(|shape| shape.colour.css()[1..7].to_owned()).collect();
        (faces.join(" "), picture.shapes.iter().any(|shape| shape.colour == Colour::rgb(0xfffff0)))
    };
    let seven = "110000 220000 330000 440000 550000 660000 770000";
    assert_eq!(colours(&format!("palette={}&well=ivory", seven.replace(' ', ","))), (format!("{seven} 8d8aa6"), true));
    assert_eq!(colours("palette=%23F00,+teal").0, "ff0000 008080 ff0000 008080 ff0000 008080 ff0000 8d8aa6");
    assert!(refusal(&GAME, "palette=red,nope").contains("up to 8 colours"));
    assert_eq!(start("palette=red&well=white").session.record(), start("").session.record());
}
