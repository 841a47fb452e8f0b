//! The levels and the pieces that come with the game, and the audit that checks them.

use crate::table::settings;
use arcade_core::{Outcome, Record, Session};
use runner::GAME;
use runner::adventure::audit::{self, Fault};
use runner::adventure::dealer::{TOP_PACE, pieces};
use runner::adventure::draft::restyled;
use runner::adventure::hazards::World;
use runner::adventure::notation::{read, write};
use runner::adventure::terrain::{Land, Tile};
use runner::adventure::{Adventure, levels};
use runner::skin::Skin;

fn course(text: &str) -> arcade_core::Settings {
    settings(&GAME, &format!("mode=levels&course={text}"))
}

#[test]
fn a_stored_solution_takes_every_star_of_every_level_and_outscores_a_timid_run() {
    let (mut skilled, mut timid) = (0, 0);
    let solutions: Vec<&str> = include_str!("../solutions.txt").lines().collect();
    assert_eq!(solutions.len() as u32, levels::COUNT);
    for (level, record) in (1..).zip(solutions) {
        let session = Session::replay(&GAME.spec, Record::decode(record).unwrap()).unwrap();
        let (run, columns): (&Adventure, _) = (session.state(), read(levels::course(level).unwrap()).unwrap().columns);
        assert_eq!(
            (session.settings().number("level") as u32, session.outcome(), run.star_bits),
            (level, Some(Outcome::Achieved), 0b111)
        );
        assert!(run.star_count == 3 && (30 * 60..=60 * 60).contains(&run.ticks), "level {level}");
        assert_eq!(columns[0].land, Land::ALL[(level as usize - 1) / 6]);
        assert_eq!(columns.last().unwrap().is_chase, level % 6 == 0, "level {level}");
        assert!(columns.iter().all(|column| !column.tiles.contains(&Tile::Shield)));
        skilled += run.tally.score;
        timid += run.metres();
    }
    assert!(skilled > 4 * timid, "{skilled} against {timid} for the distance alone");
}

#[test]
fn every_piece_is_read_and_joins_every_other() {
    let (pieces, text) = (pieces(), include_str!("../../../../assets/runner/pieces.txt"));
    assert_eq!(pieces.len(), levels::entries(text).count());
    for piece in pieces.iter() {
        let columns = &piece.terrain.columns;
        assert!(
            [columns[0], columns[columns.len() - 1]].iter().all(|end| end.depth() == 3 && *end == end.bare()),
            "{}",
            piece.name
        );
    }
    assert!(Land::ALL.iter().all(|land| pieces.iter().any(|piece| piece.land == Some(*land) && piece.tier == 0)));
}

#[test]
fn the_audit_finds_what_is_unfair() {
    let solve = |text: &str| audit::solve(&course(text), 0, 6, &audit::timings(6));
    assert!(solve("20X6.20X").unwrap() >= 6);
    assert!(matches!(solve("speed9/20X9.20X"), Err(Fault::Impassable { .. })));
    assert!(matches!(audit::take_stars(&course("9.S/./././././30X"), 6), Err(Fault::StarOutOfReach { .. })));
    // The low road ends in a wall, long after the last way up to the ledge.
    let fork = |length: usize| format!("10.{length}x9X/./6.2X/./{}X", length + 10);
    let dead_end =
        |length| audit::check_for_dead_ends(&World::new(read(&fork(length)).unwrap(), Skin::stock(), false), 6);
    assert!(dead_end(3).is_ok() && matches!(dead_end(30), Err(Fault::DeadEnd { .. })));
    assert!(audit::is_passed_by_one_jump(&course("20X6.20X3.9X"), 0).unwrap());
    assert!(!audit::is_passed_by_one_jump(&settings(&GAME, "mode=levels&level=6"), 0).unwrap());
}

#[test]
#[ignore = "it takes a minute"]
fn release_every_level_and_piece_is_fair_and_one_jump_will_not_do() {
    for level in 1..=levels::COUNT {
        let settings = settings(&GAME, &format!("mode=levels&level={level}"));
        audit::solve(&settings, 0, 6, &audit::timings(6)).unwrap();
        audit::check_for_dead_ends(&Session::new(settings.clone(), 0).unwrap().state::<Adventure>().world, 6).unwrap();
        assert!(level < 6 || !audit::is_passed_by_one_jump(&settings, 0).unwrap(), "level {level}");
    }
    for piece in pieces().iter() {
        let fastest =
            restyled(&piece.terrain, &|column| (column.pace, column.land) = (TOP_PACE, piece.land.unwrap_or_default()));
        audit::solve(&course(&write(&fastest)), 0, 6, &audit::timings(6)).expect(piece.name);
        audit::check_for_dead_ends(&World::new(fastest, Skin::stock(), false), 6).expect(piece.name);
    }
    for seed in 0..20 {
        audit::solve(&settings(&GAME, "mode=adventure"), seed, 6, &audit::timings(6)[seed as usize % 4..][..1])
            .unwrap();
    }
}
