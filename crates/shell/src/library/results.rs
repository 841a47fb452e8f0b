//! The results of finished games, and the days of the streak. They stand apart from the games, so that deleting a game
//! costs none of them.

use super::{Entry, Store, id_of};
use arcade_core::Settings;
use arcade_core::link;

const RESULT: &str = "result:";
const DAY: &str = "day:";
/// Earlier releases kept a day's results here a second time.
const DAILY: &str = "daily:";
pub(super) const KINDS: [&str; 3] = [RESULT, DAY, DAILY];

pub struct GameResult {
    pub address: String,
    pub result: u32,
    pub is_tapped: bool,
}

impl GameResult {
    fn parse(text: &str) -> Option<Self> {
        let pairs = link::parse_query(text);
        let result = Settings::given(&pairs, "result")?.parse().ok()?;
        let is_tapped = Settings::given(&pairs, "tapped").is_some();
        Some(Self { address: Settings::given(&pairs, "address")?.into(), result, is_tapped })
    }
}

/// Gives what a game adds. The keys do not hold its id, which may differ between browsers, so an import adds nothing
/// twice.
pub(super) fn rows(entry: &Entry) -> Vec<(String, String)> {
    let name = format!("{:013}:{}", entry.saved_at, id_of(&[&entry.address]));
    let mut fields = vec![("address".into(), entry.address.clone())];
    fields.extend(entry.result.map(|result| ("result".into(), result.to_string())));
    fields.extend(entry.is_tapped.then(|| ("tapped".into(), "1".into())));
    let mut rows = Vec::new();
    if entry.counts && entry.result.is_some() {
        rows.push(([RESULT, &name].concat(), link::query(&fields)));
    }
    rows.extend(entry.day_earned().map(|day| (format!("{DAY}{day}"), "1".into())));
    rows
}

impl Store {
    pub fn fetch_results(&mut self) -> bool {
        self.archive.fetch_under(RESULT)
    }

    /// Gives the results, the oldest first.
    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        self.archive.under(RESULT).filter_map(|(_, text)| GameResult::parse(text))
    }

    pub fn fetch_days(&mut self) -> bool {
        self.archive.fetch_under(DAY)
    }

    pub fn is_day_earned(&self, day: u32) -> bool {
        self.archive.get(&format!("{DAY}{day}")).is_some()
    }
}
