//! A sprint's time at every ten lines, against the player's best sprint.

use crate::tuning::LINES_A_SPLIT;
use crate::{Blocks, Lock, SPEC, Variant};
use arcade_core::text::{Text, text};
use arcade_core::{Record, Session};
use game_api::Scene;

/// These are the ticks of the best sprint's splits. Empty if there is none.
#[derive(Default)]
pub struct Splits(Vec<u32>);

impl Splits {
    pub fn of_best(scene: &Scene) -> Self {
        let record = scene.best_record.filter(|_| Blocks::of(scene.session).variant == Variant::Sprint);
        let best = record.and_then(|text| Session::replay(&SPEC, Record::decode(text).ok()?).ok());
        Self(best.iter().flat_map(|best| Blocks::of(best).position.tally.splits).flatten().collect())
    }

    /// Each split of `game` so far, as its name and its time.
    pub fn rows(&self, game: &Blocks) -> Vec<(Text, Text)> {
        let reached = game.position.tally.splits.into_iter().flatten().filter(|_| game.variant == Variant::Sprint);
        let row = |(index, tick)| {
            let time = self.lead(index, tick).into_iter().fold(Text::time(tick, 2), Text::and);
            (text!("blocks.split").arg((index as u32 + 1) * LINES_A_SPLIT), time)
        };
        reached.enumerate().map(row).collect()
    }

    /// Gives the news of a split that `lock` has just ended.
    pub fn news(&self, game: &Blocks, lock: &Lock) -> Option<Text> {
        let tally = &game.position.tally;
        let index = (tally.lines / LINES_A_SPLIT).checked_sub(1)? as usize;
        let lead = self.lead(index, lock.tick).filter(|_| tally.lines % LINES_A_SPLIT < lock.clear.lines.into())?;
        Some(text!("blocks.split").arg((index as u32 + 1) * LINES_A_SPLIT).and(lead))
    }

    fn lead(&self, index: usize, tick: u32) -> Option<Text> {
        let best = *self.0.get(index)?;
        let (sign, hundredths) = (if tick < best { '−' } else { '+' }, tick.abs_diff(best) * 100 / 60);
        Some(Text::plain(format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100)))
    }
}
