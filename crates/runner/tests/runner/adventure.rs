//! How the runner moves through shaped ground, and what that earns.

use crate::table::{self, Table};
use arcade_core::{Action, Outcome, Rules, Session};
use runner::adventure::hero::Mishap;
use runner::adventure::view::earned::Earned;
use runner::adventure::{Adventure, audit};
use runner::{DUCK, GAME, JUMP, STOP_JUMP};

/// Each action comes as the runner reaches a pixel. This gives the end, and the greatest height.
fn play(query: &str, script: &[(i32, Action)]) -> (Adventure, i32) {
    let (mut session, mut script, mut highest) =
        (table::session(&GAME, &format!("mode=levels&{query}"), 0), script.iter().peekable(), 0);
    while session.step() {
        let hero = session.state::<Adventure>().hero;
        highest = highest.max(hero.feet());
        while let Some((_, action)) = script.next_if(|(x, _)| hero.x() >= *x) {
            let _ = session.act(*action);
        }
    }
    (session.state::<Adventure>().clone(), highest)
}

const HOP: [(i32, Action); 2] = [(100, JUMP), (100, STOP_JUMP)];

#[test]
fn a_hop_and_a_leap_have_one_shape_at_every_pace() {
    for query in ["course=speed4/30X", "course=speed9/chase/30X", "course=30X&slow=1"] {
        let heights = [&HOP[..], &[(100, JUMP), (148, STOP_JUMP)], &HOP[..1]].map(|script| play(query, script).1 - 32);
        assert!(
            heights.iter().zip([58, 58, 96]).all(|(height, wanted)| height.abs_diff(wanted) <= 1),
            "{query} {heights:?}"
        );
    }
}

#[test]
fn each_move_has_a_place_where_only_it_will_do() {
    let ends = |course: &str| {
        let scripts = [&HOP[..], &HOP[..1], &[(100, JUMP), (100, STOP_JUMP), (200, DUCK)], &[(40, DUCK)]];
        scripts.map(|script| play(&format!("course={course}"), script).0.outcome() == Some(Outcome::Achieved))
    };
    assert_eq!(ends("4X7.9X"), [false, true, false, false]);
    assert_eq!(ends("6.5f/././././4X3.9X")[..2], [true, false]);
    assert_eq!(ends("12.9x/12.9x/12.9x/12.9x/4X8i9x/./././4.17X"), [false, false, true, false]);
    assert_eq!(ends("6.9x/6.9x/6.9x/6.9x/./20X"), [false, false, false, true]);
}

#[test]
fn each_lands_mechanic_does_what_it_shows() {
    let thermal = "course=4.5u/4.5u/4.5u/4.5u/30X";
    assert!(play(thermal, &[]).1 > 140 && play(thermal, &[(0, DUCK)]).1 == 32);
    let (run, highest) = play("course=4.m/30X", &[]);
    assert_eq!((run.tally.bounces, highest), (1, 32 + 149));
    let twice = [(100, JUMP), (100, STOP_JUMP), (190, JUMP), (190, STOP_JUMP), (205, JUMP)];
    let [with, without] = ["course=7.b/././30X", "course=30X"].map(|course| play(course, &twice));
    assert!(with.0.tally.bubbles == 1 && with.1 > without.1 + 40, "a bubble gives one more jump, and only one");
}

#[test]
fn a_press_counts_a_little_after_an_edge_and_a_little_before_a_landing() {
    assert_eq!(play("course=4X5.9X", &[(128, JUMP)]).0.outcome(), Some(Outcome::Achieved));
    assert_eq!(play("course=30X", &[HOP[0], HOP[1], (225, JUMP)]).0.tally.jumps, 2);
    assert_eq!(play("course=30X", &[HOP[0], HOP[1], (170, JUMP)]).0.tally.jumps, 1);
}

#[test]
fn a_shield_forgives_one_hit_of_any_kind() {
    for (course, last) in [
        ("2.H5.t30.t/60X", Mishap::Hazard((39, 1))),
        ("8.4X28.X/./2.H/60X", Mishap::Wall),
        ("2.H/8X4.26X30.9X", Mishap::Abyss),
    ] {
        let (run, _) = play(&format!("course={course}"), &[]);
        assert_eq!((run.mishap, run.has_shield, run.hero.x() > 36 * 32), (Some(last), false, true), "{course}");
    }
}

#[test]
fn coins_and_near_misses_build_the_multiplier_and_a_missed_coin_lowers_it() {
    let multiplier = |course: &str| play(&format!("course={course}"), &[]).0.tally.multiplier();
    assert_eq!([multiplier("17o/30X"), multiplier("18.o/././17o/30X"), multiplier("18.2o/././17o/30X")], [3, 3, 2]);
    let misses = |from: i32| play("course=8.t/30X", &[(from, JUMP)]).0;
    let outcomes: Vec<Adventure> = (40..230).step_by(6).map(misses).filter(|run| run.mishap.is_none()).collect();
    let near = outcomes.iter().filter(|run| run.tally.near_misses == 1).count();
    assert!(near > 0 && near < outcomes.len() / 2, "{near} of {}", outcomes.len());
}

#[test]
fn a_seed_is_one_course_however_it_is_played() {
    let settings = table::settings(&GAME, "mode=adventure");
    let ends = [[0, 0], [5, 5]]
        .map(|delays| audit::fly(Session::new(settings.clone(), 3).unwrap(), 2400, 6, delays, false).session);
    let [early, late] = ends.each_ref().map(|session| session.state::<Adventure>());
    assert!(early.ticks >= 2400 && early.mishap.is_none() && late.mishap.is_none());
    let ahead = |run: &Adventure| {
        (0..12).map(|column| run.world.terrain.column(early.hero.x() / 32 + column)).collect::<Vec<_>>()
    };
    assert_eq!(ahead(early), ahead(late));
}

#[test]
fn missions_come_three_at_a_time_and_every_third_unlocks_a_runner() {
    let settings = table::settings(&GAME, "mode=adventure");
    let flown = audit::fly(Session::new(settings, 7).unwrap(), 3000, 6, [3, 3], false).session;
    let mut table = Table::new(&GAME, "mode=adventure", 7);
    for (tick, action) in flown.log().iter() {
        table.wait(tick - table.session.tick());
        table.session.act(action).unwrap();
    }
    let earned = Earned::read(&table.storage);
    assert!(!earned.open_missions().contains(&0) && earned.open_missions().len() == 3);
    assert!(earned.open_missions().contains(&3), "a mission that opens during a run waits for the next");

    let mut earned = Earned::read(&table.storage);
    (0..7).for_each(|mission| earned.finish_mission(mission));
    assert_eq!((earned.outfits(), earned.open_missions()), (2, vec![7, 8, 9]));
}

#[test]
fn a_length_ends_the_same_course_at_a_flag_on_level_ground() {
    let [endless, short] = ["mode=adventure", "mode=adventure&length=100"].map(|query| table::session(&GAME, query, 7));
    let [dealt, course] = [&endless, &short].map(|session| &session.state::<Adventure>().world.terrain.columns);
    assert!(course.starts_with(dealt) && course.ends_with(&[course[course.len() - 1].bare(); 4]));
    let run = runner::adventure::audit::fly(short, 3600, 6, [3, 3], false).session;
    assert_eq!(run.outcome(), Some(arcade_core::Outcome::Achieved));
    assert!((100..150).contains(&run.state::<Adventure>().metres()));

    // Unlike a level's, its crash has a card and a place in the library.
    let mut table = super::start("mode=adventure&length=100");
    table.hold("jump", 1);
    table.wait(600);
    assert!(table.ask(|view, scene, _| view.summary(scene)).is_some() && table.session.rules().is_worth_keeping());
}
