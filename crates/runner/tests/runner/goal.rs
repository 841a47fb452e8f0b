//! A goal is a score to reach.

use crate::table::{refusal, settings};
use crate::{GAME, solution, start};
use arcade_core::Outcome;
use game_api::Game;
use runner::audit;

#[test]
fn the_run_ends_as_solved_at_the_score() {
    let mut table = start("goal=score:20");
    assert!(table.labels().contains(&"Goal 20".into()) && table.session.detail()["goal"] == "open");
    while !table.session.is_over() {
        table.wait(1);
    }
    assert_eq!((table.session.outcome(), table.session.rules().score()), (Some(Outcome::Achieved), 20));
    assert_eq!((table.session.detail()["goal"].as_str(), table.sounds().len()), (Some("solved"), 1));
    assert_eq!(table.ask(|view, scene, _| view.summary(scene)).unwrap().title.to_string(), "Goal reached!");
    let (_, again) = Game::open_record(&[&GAME], &table.session.record().encode()).unwrap();
    assert_eq!(again.detail(), table.session.detail());
}

#[test]
fn a_crash_before_it_fails() {
    let mut table = start("goal=score:500");
    while !table.session.is_over() {
        table.wait(1);
    }
    assert_eq!(table.session.detail()["goal"], "failed");
}

#[test]
fn a_goal_leaves_the_course_as_it_is() {
    let passes = solution("", 7, 1200);
    let [free, set] = ["", "goal=score:9999"].map(|query| audit::perform(&settings(&GAME, query), 7, &passes, [3, 3]));
    let (free, mut set) = (free.unwrap().detail(), set.unwrap().detail());
    assert_eq!(set.as_object_mut().unwrap().remove("goal").unwrap(), "open");
    assert_eq!(free, set);
}

#[test]
fn a_bad_goal_is_named_with_what_it_accepts() {
    for goal in ["score:0", "score:", "score:100001", "lines:4", "500"] {
        let message = refusal(&GAME, &format!("goal={goal}"));
        assert!(message.contains(goal) && message.contains("score:1 to score:100000"), "{message}");
    }
}
