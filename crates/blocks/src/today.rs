//! The task of the day is a short dig. It counts pieces and not time, so that a thumb is as good as a keyboard.

use crate::Blocks;
use arcade_core::Outcome;
use game_api::DailyTask;

pub const RULES: &str = "mode=dig&garbage=8";

/// A day's number is the pieces that the bot takes at its top level.
pub static TASK: DailyTask = DailyTask {
    days: include_str!("../../../assets/blocks/today.txt"),
    rules: |_| RULES.into(),
    marks: |bot| [10, 5, 3].map(|halves| halves * bot[0] / 2),
    result: |session| (session.outcome() == Some(Outcome::Achieved)).then(|| Blocks::of(session).position.tally.pieces),
    is_riddle: false,
};
