//! Runner's explorables agree with its rules.

use crate::collision::is_opaque;
use crate::{cases, runner, solution, table};
use arcade_core::address::Address;
use arcade_core::{Record, Rules, Session};
use proptest::prelude::*;
use proptest::sample::select;
use runner::collision::Body;
use runner::explain::course_trace::{CourseTrace, TICKS};
use runner::explain::sheet::skin_of;
use runner::obstacle::{Kind, Obstacle};
use runner::skin::Skin;
use runner::tuning::PLAYER_X;
use runner::{DUCK, EXPLAINERS, GAME, JUMP, Runner, STOP_DUCK, STOP_JUMP, sprites};
use std::collections::BTreeMap;

#[test]
fn the_sheet_that_the_build_decodes_is_the_stock_one() {
    assert_eq!(skin_of(&table::settings(&GAME, "")).unwrap().sheet, Skin::stock().sheet);
}

/// Plays every sequence of presses side by side, with no shortcut, and returns whether any gets past.
fn anyone_survives(trace: &CourseTrace, obstacles: &[Obstacle]) -> bool {
    let mut start = trace.track.run.clone();
    start.ticks = trace.track.tick_at(obstacles[0].x) as u32 - 70;
    start.distance = trace.track.distances[start.ticks as usize];
    let mut runs = vec![start];
    while runs.first().is_some_and(|run| run.scrolled() + PLAYER_X < obstacles.last().unwrap().end()) {
        let mut next = BTreeMap::new();
        for run in &runs {
            for presses in
                [&[][..], &[JUMP], &[STOP_JUMP], &[JUMP, STOP_JUMP], &[DUCK], &[STOP_DUCK], &[DUCK, STOP_DUCK]]
            {
                let mut run: Runner = run.clone();
                // The course goes on dealing, so it is given these obstacles again before each tick.
                run.course.obstacles = obstacles.into();
                if presses.iter().all(|press| run.act(*press, &mut Vec::new()).is_ok()) {
                    run.tick(&mut Vec::new());
                    run.player.jumps = 0;
                    next.extend((!run.crashed).then_some((run.player, run)));
                }
            }
        }
        runs = next.into_values().collect();
    }
    !runs.is_empty()
}

fn check_deaths(query: &str, seeds: std::ops::Range<u64>, most: usize) {
    let traces: Vec<CourseTrace> = seeds.map(|seed| CourseTrace::new(runner(query, seed))).collect();
    let deaths = traces.iter().flat_map(|trace| {
        (0..trace.deals.len()).filter_map(move |last| Some((trace, trace.deals[last].deadly_from?, last)))
    });
    let checked = deaths.take(most).inspect(|&(trace, first, last)| {
        assert!(!anyone_survives(trace, &trace.as_proposed(first, last)), "{:?}", trace.deals[last]);
        let dealt: Vec<Obstacle> = trace.deals[first..=last].iter().map(|deal| deal.obstacle).collect();
        assert!(anyone_survives(trace, &dealt));
    });
    assert_eq!(checked.count(), most);
}

#[test]
fn nobody_survives_what_is_called_certain_death_and_someone_survives_what_is_dealt() {
    check_deaths("mode=classic&min_gap=100&acceleration=0.003", 20..50, 8);
}

#[test]
#[ignore = "every dive and release takes a minute to try"]
fn release_no_dive_saves_a_runner_from_what_is_called_certain_death() {
    check_deaths("min_speed=5&acceleration=0", 0..2, 2);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_trace_deals_the_course_of_a_real_run(mode in select(&["classic", "endless"][..]), gap in 100..600, top in 7..20, seed in 0..1000_u64) {
        let query = format!("mode={mode}&min_gap={gap}&max_speed={top}&acceleration=0.004");
        let (trace, passes) = (CourseTrace::new(runner(&query, seed)), solution(&query, seed, TICKS / 3));
        prop_assert!(passes.len() > 10);
        prop_assert!(passes.iter().zip(&trace.deals).all(|(pass, deal)| pass.obstacle == deal.obstacle));
        prop_assert!(trace.deals.iter().all(|deal| deal.proposal.x <= deal.obstacle.x));
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_collision_figure_counts_the_pixels_that_the_rules_go_by(x in -45..45_i32, y in -55..55_i32) {
        let address = Address::parse(&format!("?x={x}&y={y}")).unwrap();
        let verdict = (EXPLAINERS[0].open)(&address, 0, &[]).ok().unwrap().verdict();
        let (player, cactus) = (Body { sprite: sprites::DINO_JUMP, x: x - 24, y: y - 24 }, Body { sprite: sprites::SAGUARO, x: -14, y: -25 });
        let is_shared = |n: &i32| [player, cactus].iter().all(|body| is_opaque(&Skin::stock(), *body, n % 28 - 14, n / 28 - 25));
        prop_assert_eq!(&verdict["pixels"], (0..28 * 50).filter(is_shared).count());
        prop_assert_eq!(verdict["pixels"] != 0, runner("", 0).hits(player, cactus));
        prop_assert_eq!(&verdict["boxes"], runner("collision=boxes", 0).hits(player, cactus));
        prop_assert_eq!(&verdict["boxes"], x.abs() < 38 && y.abs() < 49);
    }
}

#[test]
fn boxes_end_runs_that_pixels_let_pass_and_a_record_keeps_the_rule() {
    let survivors = |query: &str| {
        let survives = |x: &i32| {
            let mut run = runner(query, 0);
            run.course.obstacles.push(Obstacle { kind: Kind::Saguaro, count: 1, lift: 0, x: *x });
            run.act(JUMP, &mut Vec::new()).unwrap();
            (0..80).all(|_| {
                run.tick(&mut Vec::new());
                !run.crashed
            })
        };
        (90..300).filter(survives).collect::<Vec<_>>()
    };
    let (by_pixels, by_boxes) = (survivors("mode=classic"), survivors("mode=classic&collision=boxes"));
    assert!(
        !by_boxes.is_empty() && by_boxes.len() + 10 < by_pixels.len() && by_boxes.iter().all(|x| by_pixels.contains(x))
    );

    let mut session = Session::new(table::settings(&GAME, "collision=boxes"), 3).unwrap();
    while session.step() {}
    let again = Session::replay(&GAME.spec, Record::decode(&session.record().encode()).unwrap()).unwrap();
    assert_eq!((again.digest(), again.settings().text("collision")), (session.digest(), "boxes"));
    runner::audit::Findings::default().audit(&table::settings(&GAME, "collision=boxes&min_gap=100"), 3, 6).unwrap();
}
