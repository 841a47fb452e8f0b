//! Results in SGF's words, which a study's facts use whatever the source: `B+R`, `W+`, `0`.

use crate::board::Stone;
use crate::position::Ending;

/// `None` for a game that was not finished, or words that are no result. A score gives Black's points first.
pub fn read(result: &str) -> Option<Ending> {
    let result = result.trim().to_ascii_lowercase();
    let (winner, how) = match result.as_bytes() {
        [b'b', b'+', how @ ..] => (Stone::Black, how),
        [b'w', b'+', how @ ..] => (Stone::White, how),
        b"1-0" => return Some(Ending::Awarded(Stone::Black)),
        b"0-1" => return Some(Ending::Awarded(Stone::White)),
        b"0" | b"draw" | b"1/2-1/2" => return Some(Ending::Agreed),
        _ => return None,
    };
    Some(match how.first() {
        Some(b'r') => Ending::Resigned(winner.other()),
        Some(b't') => Ending::TimedOut(winner.other()),
        _ => Ending::Awarded(winner),
    })
}

/// SGF's spelling of a game that nobody won. Some servers write a side before it all the same, as in `B+Draw`.
pub fn respelt(result: &str) -> Option<&'static str> {
    const DRAWS: [&str; 9] = ["draw", "drawn", "jigo", "tie", "和", "和棋", "和局", "平局", "引き分け"];
    let result = result.trim().to_ascii_lowercase();
    match result.strip_prefix(['b', 'w']).and_then(|rest| rest.strip_prefix('+')).map(str::trim) {
        Some("void") => Some("Void"),
        _ if read(&result) == Some(Ending::Agreed) => None,
        how => DRAWS.contains(&how.unwrap_or(&result)).then_some("0"),
    }
}
