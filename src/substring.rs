//! A search within a text for the code that figures link. `str`'s own, and the message of a slice that panics, would add
//! 5 kB to each.

/// As `str::split_once`, for a `word` that is short and not empty.
pub fn split_once<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    text.match_indices(word.chars().next()?).find_map(|(at, _)| {
        let (before, rest) = text.split_at_checked(at)?;
        Some((before, rest.strip_prefix(word)?))
    })
}
