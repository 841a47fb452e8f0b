//! No course deals certain death, and none can be won without looking.

use crate::table::{session, settings};
use crate::{GAME, cases, runner, solution};
use proptest::prelude::*;
use runner::audit::{self, AuditError, Findings};
use runner::{JUMP, Runner, STOP_JUMP};

const VARIANTS: [&str; 3] = ["mode=classic", "mode=endless", "slow=1"];

fn audit(query: &str, seed: u64) -> Findings {
    let mut found = Findings::default();
    found.audit(&settings(&GAME, query), seed, 6).unwrap_or_else(|cause| panic!("{query}&seed={seed}: {cause}"));
    assert!(found.least_window >= Some(6) && found.tiers.iter().sum::<u32>() >= 5, "{query}: {found:?}");
    found
}

#[test]
fn the_audit_covers_every_tier_birds_clusters_and_ducking() {
    for variant in VARIANTS {
        let found = audit(variant, 1);
        assert!(found.tiers.iter().all(|count| *count > 0), "{found:?}");
        assert!(
            [found.birds, found.clusters, found.ducks].iter().all(|count| (*count > 0) == (variant != "mode=classic"))
        );
    }
}

#[test]
fn every_corner_of_the_settings_leaves_a_window() {
    for variant in VARIANTS {
        for speeds in ["min_speed=5&max_speed=5", "min_speed=20&max_speed=20", "min_speed=5&max_speed=20"] {
            for rest in ["min_gap=100&acceleration=0", "min_gap=100&acceleration=0.1", "min_gap=600&acceleration=0.1"] {
                audit(&format!("{variant}&{speeds}&{rest}"), 2);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(45))]
    #[test]
    fn any_settings_leave_a_window(
        variant in prop::sample::select(&VARIANTS[..]),
        speeds in [50..=200_u8, 50..=200_u8],
        gain in 4..=40,
        gap in 100..=300,
        seed in 0..1_000_000_u64,
    ) {
        let [low, high] = [speeds[0].min(speeds[1]), speeds[0].max(speeds[1])].map(|tenths| f64::from(tenths) / 10.0);
        audit(&format!("{variant}&min_speed={low}&max_speed={high}&acceleration=0.{gain:03}&min_gap={gap}"), seed);
    }
}

#[test]
fn the_audit_fails_a_generator_that_does_not_widen_gaps() {
    let mut tuning = runner("mode=classic&min_speed=13", 0).tuning;
    assert!(audit::solve(Runner::new(tuning, 0), 20_000, 6).is_ok());
    tuning.window = -1000;
    assert!(matches!(audit::solve(Runner::new(tuning, 0), 20_000, 6), Err(AuditError::Impassable { .. })));
}

#[test]
fn a_measured_window_is_exact() {
    let (query, passes) = ("mode=classic", solution("mode=classic", 3, 200));
    let survives = |delay| audit::perform(&settings(&GAME, query), 3, &passes[..1], [delay; 2]).is_ok();
    assert!((0..passes[0].window).all(survives) && !survives(passes[0].window));
}

#[test]
fn a_steady_rhythm_loses_early() {
    for variant in VARIANTS {
        // The luckiest of all rhythms on a course soon fails too.
        let mut passed = Vec::new();
        for seed in 0..10 {
            for (period, held) in (10..150).flat_map(|period| [(period, 1), (period, 9)]) {
                let mut game = session(&GAME, variant, seed);
                while game.step() {
                    let _ = [(0, JUMP), (held, STOP_JUMP)]
                        .map(|(beat, action)| (game.tick() % period == beat).then(|| game.act(action)));
                }
                passed.push(game.state::<Runner>().course.dealt);
            }
        }
        passed.sort_unstable();
        let (median, most) = (passed[passed.len() / 2], passed[passed.len() - 1]);
        assert!(median <= 2 && most <= 20, "{variant}: {median}, {most}");
    }
}
