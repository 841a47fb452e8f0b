//! Today: a short task in each game, the same for everyone. `docs/today.md` is its manual.

mod attempt;
mod medals;

pub use attempt::{Attempt, Limit};
pub use medals::{Medals, Won};

use arcade_core::address::TODAY;
use arcade_core::text::{Text, text};
use arcade_core::{Date, Scope, Session, Settings, Spec, link};
use game_api::{DailyTask, Extras};
use shell::Arcade;

pub const LINK: &str = "?today=1";

/// Medals count from 1 for bronze, and 0 is none.
pub const GOLD: u32 = 3;

/// This is one game's task on one date.
#[derive(Clone)]
pub struct Task {
    pub spec: &'static Spec,
    pub date: Date,
    kind: &'static DailyTask,
    rules: String,
    marks: [u32; 3],
}

impl Task {
    pub fn all(arcade: Arcade, date: Date) -> Vec<Self> {
        let of = |extras: &&Extras| {
            let (spec, kind) = (arcade.spec(extras.game).ok()?, extras.today?);
            let numbers = kind.numbers(date.day_of_leap_year());
            Some(Self { spec, date, kind, rules: (kind.rules)(&numbers), marks: (kind.marks)(&numbers) })
        };
        arcade.extras.iter().filter_map(of).collect()
    }

    pub fn link(&self) -> String {
        format!("?game={}&{}&seed={}&{TODAY}=1", self.spec.name, self.rules, self.date.day_of_leap_year())
    }

    pub fn mark(&self, medal: u32) -> u32 {
        self.marks[medal as usize - 1]
    }

    pub fn show(&self, result: u32) -> Text {
        text!("{}.today.result", self.spec.name).arg(result)
    }

    fn is_played_in(&self, session: &Session) -> bool {
        let has_rules =
            |own: Settings| own.parameters(&[Scope::Rules]) == session.settings().parameters(&[Scope::Rules]);
        session.settings().spec.name == self.spec.name
            && session.seed() == u64::from(self.date.day_of_leap_year())
            && Settings::parse(self.spec, &link::parse_query(&self.rules)).is_ok_and(has_rules)
    }

    fn is_as_good(&self, result: u32, other: u32) -> bool {
        if self.mark(GOLD) > self.mark(1) { result >= other } else { result <= other }
    }

    fn medal_for(&self, result: u32) -> u32 {
        self.marks.iter().filter(|mark| self.is_as_good(result, **mark)).count() as u32
    }
}
