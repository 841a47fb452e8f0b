//! A game's part in Today: a task of about a minute for each day of the year, with the marks of its three medals.

use arcade_core::Session;

/// Its words are `GAME.today.task`, and `GAME.today.result` for a result or a mark.
pub struct DailyTask {
    /// Each day of a leap year has a line of the numbers that `arcade today` found for it.
    pub days: &'static str,
    /// Gives the settings of the rules for a day's numbers, as a query string.
    pub rules: fn(&[u32]) -> String,
    /// Gives the results that earn bronze, silver and gold. They rise or fall, and so tell which way is better.
    pub marks: fn(&[u32]) -> [u32; 3],
    /// Gives what a game that is over comes to, if it comes to anything.
    pub result: fn(&Session) -> Option<u32>,
    /// A miss or a hint gives a riddle away, so its gold is for the first try.
    pub is_riddle: bool,
}

impl DailyTask {
    /// The days count from 1, and each is also the seed of its game.
    pub const DAYS: u32 = 366;

    pub fn numbers(&self, day: u32) -> Vec<u32> {
        let line = self.days.lines().nth(day as usize - 1).unwrap_or_default();
        line.split(' ').filter_map(|word| word.parse().ok()).collect()
    }
}
