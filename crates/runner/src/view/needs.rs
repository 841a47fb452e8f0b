//! What a run on level ground asks of the player next.

use crate::teaching::Skill;
use crate::tuning::BIRD_LIFTS;
use crate::{Runner, obstacle};

/// The first obstacle is always one to jump, so that is told before it shows.
pub fn next(run: &Runner) -> Option<Skill> {
    let Some(next) = run.ahead().next() else { return Some(Skill::Jump).filter(|_| run.player.jumps == 0) };
    let is_large = next.count > 1 || next.kind == obstacle::Kind::Saguaro;
    Some(match next.lift {
        lift if lift >= BIRD_LIFTS[2] => return None,
        _ if next.is_overhead() => Skill::Duck,
        _ if is_large && run.tuning.endless => Skill::Leap,
        _ => Skill::Jump,
    })
}
