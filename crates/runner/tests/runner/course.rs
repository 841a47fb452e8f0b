use crate::json::Json;
use crate::table::refusal;
use crate::{GAME, runner, solution, start, survivor};
use runner::Runner;
use runner::obstacle::Kind;
use std::collections::BTreeSet;

#[test]
fn speed_ramps_to_its_top_and_the_score_follows_the_distance() {
    assert_eq!(start("mode=classic").session.rules().detail()["speed"].text(), "6.5");
    let mut table = start("mode=classic");
    table.wait(100);
    assert_eq!(table.session.rules().detail()["speed"].text(), "6.6");
    assert_eq!(survivor("mode=classic", 7000).rules().detail()["speed"].text(), "13");

    let mut table = start("min_speed=8&acceleration=0");
    table.wait(120);
    assert_eq!((table.run().scrolled(), table.session.rules().score()), (2 * 50 * 8, 20));
    assert_eq!(start("min_speed=8&slow=1").session.rules().detail()["speed"].text(), "6");
}

#[test]
fn settings_outside_their_range_are_refused() {
    for query in
        ["min_speed=4.999", "max_speed=20.001", "acceleration=-0.001", "acceleration=0.2", "min_gap=99", "min_gap=601"]
    {
        assert!(refusal(&GAME, query).starts_with(&format!("“{}” cannot be", query.split('=').next().unwrap())));
    }
    let crossed = "“min_speed” cannot be “14”. It accepts a number from 5 up to “max_speed”, which is 13.";
    assert_eq!(refusal(&GAME, "min_speed=14"), crossed);
}

#[test]
fn classic_tiers_bring_more_kinds_and_shorter_gaps() {
    let tuning = runner("mode=classic", 0).tuning;
    assert_eq!([0, 2166, 2167, 4333, 4334].map(|tick| tuning.tier_number(tick)), [0, 0, 1, 1, 2]);
    let mut seen = [(); 3].map(|_| (BTreeSet::new(), BTreeSet::new()));
    for seed in 0..12 {
        for three in solution("mode=classic", seed, 6000).windows(3) {
            // The last was proposed after the first was met, and before it was met itself.
            let tier = tuning.tier_number(three[0].from.saturating_sub(100));
            if tier == tuning.tier_number(three[2].from) {
                seen[usize::from(tier)].0.insert(three[2].obstacle.kind.name());
                seen[usize::from(tier)].1.insert(three[2].obstacle.x - three[1].obstacle.end());
            }
        }
    }
    for ((kinds, gaps), (count, longest)) in seen.iter().zip([(2, 1800), (3, 1200), (5, 600)]) {
        assert_eq!(kinds.len(), count);
        assert!((281..400).contains(gaps.first().unwrap()), "{gaps:?}");
        assert!((longest - 100..longest + 50).contains(gaps.last().unwrap()), "{gaps:?}");
    }
}

#[test]
fn endless_holds_birds_back_and_deals_no_kind_three_times_running() {
    for query in ["", "slow=1"] {
        let (tuning, mut lifts) = (runner(query, 0).tuning, BTreeSet::new());
        for passes in (0..6).map(|seed| solution(query, seed, 6000)) {
            assert!(passes[0].from >= 180);
            assert!(
                passes.windows(3).all(|three| three.iter().any(|pass| pass.obstacle.kind != three[0].obstacle.kind))
            );
            for bird in passes.iter().filter(|pass| pass.obstacle.kind == Kind::Bird) {
                assert!(tuning.ramp(bird.from) >= 85_000);
                lifts.insert(bird.obstacle.lift);
            }
        }
        assert_eq!(lifts.len(), 3);
    }
}

#[test]
fn two_minutes_leave_few_obstacles_and_a_short_link() {
    let session = survivor("", 7200);
    assert!(session.state::<Runner>().course.obstacles.len() <= 3);
    assert!(session.record().encode().len() < 1000);
}
