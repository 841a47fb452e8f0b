//! Links of the arcade, relative to its page: `?query#fragment`.

mod prose;

pub use prose::{WIDE_STOPS, after_mark, at_start, in_prose};

/// The longest address holds no more pairs than this. Stored values are queries too, and may be far longer.
const MOST_PAIRS: usize = 10_000;

pub fn parse_query(query: &str) -> Vec<(String, String)> {
    let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).take(MOST_PAIRS);
    pairs.map(|(name, value)| (without_entities(&name).into(), value.into())).collect()
}

/// An address copied out of HTML keeps its `&amp;`.
fn without_entities(mut name: &str) -> &str {
    while let Some(rest) = name.strip_prefix("amp;") {
        name = rest;
    }
    name
}

pub fn query(pairs: &[(String, String)]) -> String {
    let mut query = String::new();
    for (name, value) in pairs {
        query.extend((!query.is_empty()).then_some('&'));
        query.extend(form_urlencoded::byte_serialize(name.as_bytes()));
        query.push('=');
        // A slash needs no escape in a query, and boards are full of them.
        query.extend(
            form_urlencoded::byte_serialize(value.as_bytes()).map(|part| if part == "%2F" { "/" } else { part }),
        );
    }
    query
}

/// The link that opens `game` with `parameters`.
pub fn to_game(game: &str, parameters: &[(String, String)]) -> String {
    format!("?{}", query(&[&[("game".into(), game.into())], parameters].concat()))
}

/// What follows a record in a link to say who played it. A full stop is escaped, or one at its end would be a sentence's.
pub fn name_after_record(name: &str) -> String {
    ["&", &query(&[("name".into(), name.into())]).replace('.', "%2E")].concat()
}
