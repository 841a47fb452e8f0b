//! The task of the day is a short course of the adventure. A run that ends early keeps its score.

use game_api::DailyTask;

pub const RULES: &str = "mode=adventure&length=450";

/// A day's numbers are the lowest and the highest score of the solver's runs, which all reach the flag.
pub static TASK: DailyTask = DailyTask {
    days: include_str!("../../../assets/runner/today.txt"),
    rules: |_| RULES.into(),
    marks: |solver| [solver[0] / 5, solver[0], solver[1]].map(|score| score / 10 * 10),
    result: |session| Some(session.rules().score()),
    is_riddle: false,
};
