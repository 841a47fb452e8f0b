//! Speeds, as players quote them.

use arcade_core::text::Text;

pub fn pieces_a_second(pieces: u32, ticks: u32) -> Text {
    let hundredths = rate(pieces, 6000, ticks);
    Text::plain(format!("{}.{:02}", hundredths / 100, hundredths % 100))
}

pub fn attack_a_minute(attack: u32, ticks: u32) -> Text {
    let tenths = rate(attack, 36_000, ticks);
    Text::plain(format!("{}.{}", tenths / 10, tenths % 10))
}

/// Tells how many there would be in `period` ticks, to the nearest.
fn rate(count: u32, period: u64, ticks: u32) -> u64 {
    (u64::from(count) * period + u64::from(ticks / 2)) / u64::from(ticks.max(1))
}
