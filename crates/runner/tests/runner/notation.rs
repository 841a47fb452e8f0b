//! A course as text, and as the editor draws it.

use crate::{cases, table};
use proptest::prelude::*;
use runner::GAME;
use runner::adventure::draft::{Brush, Verdict, check, drawn};
use runner::adventure::hazards::World;
use runner::adventure::notation::{read, write};
use runner::adventure::terrain::{Land, Tile};
use runner::skin::Skin;

#[test]
fn a_course_reads_the_same_however_it_was_typed() {
    let clean = read("snow/speed7/..oo/3X.X/.//t/2X").unwrap();
    for typed in [
        "\u{feff}Snow\r\nspeed: 7.0\r\n. . o o\r\nXXX.X \r\n.\r\n\r\n\r\nt\r\nXX\r\n",
        "snow/\nSPEED=7/\n2.2o/\n3X.X/\n.\n\nt/XX/",
    ] {
        assert_eq!(read(typed).unwrap(), clean, "{typed:?}");
    }
    let depths: Vec<usize> = clean.columns.iter().map(|column| column.depth()).collect();
    assert_eq!((depths, clean.tile((3, 2)), clean.tile((5, 1))), (vec![2, 2, 2, 0, 2, 1, 1], Tile::Coin, Tile::Tall));
    assert_eq!((clean.columns[6].land, clean.columns[6].pace), (Land::Snow, 70));
}

#[test]
fn a_bad_course_names_the_place_at_fault() {
    for (course, fault) in [
        ("..o/XXqX", "“q” at line 2, character 3"),
        ("XX3", "“3” at line 1, character 3"),
        ("woods/speed12/XX", "speed at line 2"),
        (&"X/".repeat(13), "more than 12 rows at line 13"),
        ("999999999999999999999999X", "past 1200 columns at line 1"),
        ("700X//700X", "past 1200 columns at line 3"),
        (".XX", "column 1 has none"),
        ("XX.", "column 3 has none"),
        ("snow", "column 1 has none"),
    ] {
        let refusal = table::refusal(&GAME, &format!("mode=levels&course={course}"));
        assert!(refusal.contains(fault), "{course}: {refusal}");
    }
}

#[test]
fn the_check_marks_the_place_that_cannot_be_passed() {
    let verdict = |course: &str| check(&World::new(read(course).unwrap(), Skin::stock(), false));
    assert_eq!(verdict("20X6.20X"), Verdict::Fair);
    assert!(matches!(verdict("speed9/20X9.20X"), Verdict::Tight(hero) if (20..31).contains(&(hero.x() / 32))));
    assert!(matches!(verdict("20X6.20X12.9X"), Verdict::Impossible(hero) if (50..58).contains(&(hero.x() / 32))));
    assert!(matches!(verdict("30.X/././././40X"), Verdict::Impossible(hero) if hero.x() / 32 == 28));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn whatever_is_drawn_is_a_course_that_its_link_opens(touches in prop::collection::vec((0..16_usize, -1..60, -1..13), 0..60)) {
        let mut terrain = read("12X/.//woods/chase/12X").unwrap();
        for (brush, column, row) in touches {
            let brush = Tile::ALL.get(brush).map_or(Brush::Hill, |(tile, _)| Brush::Tile(*tile));
            terrain = drawn(&terrain, brush, (column, row)).unwrap_or(terrain);
        }
        prop_assert_eq!(read(&write(&terrain)), Ok(terrain));
    }
}
