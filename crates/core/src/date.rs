//! Daily games and the library use dates of the Gregorian calendar.

use super::DAILY_SEEDS;
use crate::text::Text;

pub const DAY_MS: u64 = 86_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Gives the date at this many milliseconds since 1970, up to the year 9999.
    pub fn at(milliseconds: u64) -> Self {
        let (mut date, mut days) = (Self { year: 1970, month: 1, day: 1 }, milliseconds / DAY_MS);
        while date.year < 9999 && days >= date.month_length().into() {
            days -= u64::from(date.month_length());
            (date.year, date.month) = (date.year + date.month / 12, date.month % 12 + 1);
        }
        Self { day: 1 + days.min(30) as u32, ..date }
    }

    /// Reads a date that is written as YYYYMMDD.
    pub fn of_number(number: u32) -> Self {
        Self { year: number / 10_000, month: number / 100 % 100, day: number % 100 }
    }

    /// Gives the date of a daily game's seed.
    pub fn of_seed(seed: u64) -> Option<Self> {
        u32::try_from(seed).ok().filter(|date| DAILY_SEEDS.contains(date)).map(Self::of_number)
    }

    /// Gives the date as YYYYMMDD.
    pub fn number(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// Gives its place in a leap year, from 1 to 366, so that a date has the same place in every year.
    pub fn day_of_leap_year(self) -> u32 {
        (1..self.month).map(|month| Self { year: 2000, month, day: 1 }.month_length()).sum::<u32>() + self.day
    }

    pub fn text(self) -> Text {
        Text::plain(format!("{}-{:02}-{:02}", self.year, self.month, self.day))
    }

    fn month_length(self) -> u32 {
        let is_leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}
