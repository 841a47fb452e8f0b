//! The medals that were won, and the streak.

use super::Task;
use arcade_core::{DAY_MS, Date};
use game_api::Storage;
use shell::World;

/// The value is a set of words, parted by commas, so that an import can join two. `20270104.blocks.3.17` is a medal
/// with its result, and `20270104.gomoku.seen` a riddle that was given away.
const KEY: &str = "today:medals";
const SEEN: &str = "seen";

#[derive(Clone, Copy)]
pub struct Won {
    pub medal: u32,
    pub result: u32,
}

pub struct Medals(String);

fn prefix(task: &Task) -> String {
    format!("{}.{}.", task.date.number(), task.spec.name)
}

impl Won {
    fn parse(text: &str) -> Option<Self> {
        let (medal, result) = text.split_once('.')?;
        Some(Self {
            medal: medal.parse().ok().filter(|medal| (1..=super::GOLD).contains(medal))?,
            result: result.parse().ok()?,
        })
    }

    fn beats(self, other: Self, task: &Task) -> bool {
        self.medal > other.medal || (self.medal == other.medal && !task.is_as_good(other.result, self.result))
    }
}

impl Medals {
    pub fn read(storage: &dyn Storage) -> Self {
        Self(storage.get(KEY).unwrap_or_default())
    }

    /// Gives the rest of each word about `task`.
    fn about(&self, task: &Task) -> impl Iterator<Item = &str> {
        let prefix = prefix(task);
        self.0.split(',').filter_map(move |word| word.strip_prefix(&prefix))
    }

    pub fn best(&self, task: &Task) -> Option<Won> {
        self.about(task).filter_map(Won::parse).reduce(|best, won| if won.beats(best, task) { won } else { best })
    }

    pub fn medal(&self, task: &Task) -> u32 {
        self.best(task).map_or(0, |won| won.medal)
    }

    pub(super) fn was_seen(&self, task: &Task) -> bool {
        self.about(task).any(|word| word == SEEN)
    }

    pub(super) fn note_seen(self, task: &Task, storage: &mut dyn Storage) {
        if !self.was_seen(task) {
            self.replace("", &(prefix(task) + SEEN), storage);
        }
    }

    /// Keeps `won` in place of a best that it beats.
    pub(super) fn offer(self, task: &Task, won: Won, storage: &mut dyn Storage) {
        let (best, word) = (self.best(task), |won: Won| format!("{}{}.{}", prefix(task), won.medal, won.result));
        if best.is_none_or(|best| won.beats(best, task)) {
            self.replace(&best.map(word).unwrap_or_default(), &word(won), storage);
        }
    }

    fn replace(self, old: &str, new: &str, storage: &mut dyn Storage) {
        let kept = self.0.split(',').filter(|word| !word.is_empty() && *word != old);
        storage.set(KEY, &Vec::from_iter(kept.chain([new])).join(","));
    }

    /// A medal earns its day, and so does any daily game that was finished.
    pub fn has_day(&self, days_ago: u64, world: &World) -> bool {
        let Some(time) = world.time.checked_sub(days_ago * DAY_MS) else { return false };
        let date = Date::at(time).number();
        let prefix = format!("{date}.");
        world.store.is_day_earned(date)
            || self.0.split(',').any(|word| word.starts_with(&prefix) && !word.ends_with(SEEN))
    }

    /// Today is not over, so a streak that reaches yesterday still stands.
    pub fn streak(&self, world: &World) -> usize {
        usize::from(self.has_day(0, world)) + (1..).take_while(|days_ago| self.has_day(*days_ago, world)).count()
    }
}
