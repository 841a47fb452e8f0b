//! Whatever an author has, as a link of the arcade: a link, a record, or a game's own file or code.

use super::Illustrators;
use arcade_core::address::{self, Address};
use arcade_core::text::Text;
use arcade_core::{Record, record};

/// `None` for a text that holds no game. A file of `game`, where that is known, is tried as that game's alone.
pub fn link_of(illustrators: Illustrators, text: &str, game: Option<&str>) -> Option<Result<String, Text>> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let is_one_word = !text.contains(char::is_whitespace);
    // A link within a file is only a remark, so a longer text is tried as a file first.
    let own_link = || Address::find(text).map(|address| Ok(address.link()));
    let recorded = || {
        let record = Record::decode(text);
        (record.is_ok() || record::link_kind(text).is_some()).then(|| Ok(address::record_link("r", &record?)))
    };
    let file = || {
        let readers = illustrators.iter().filter(|illustrator| game.is_none_or(|game| illustrator.spec.name == game));
        let links = readers.filter_map(|illustrator| {
            Some((illustrator.read)(text)?.map(|given| Address::of_game(&illustrator.spec, given).link()))
        });
        // A comment in one game's file may look like a damaged code of another's.
        links.min_by_key(Result::is_err)
    };
    let shared = || own_link().filter(|_| is_one_word).or_else(recorded).or_else(own_link);
    match is_one_word {
        true => shared().or_else(file),
        false => match file() {
            Some(Ok(link)) => Some(Ok(link)),
            refused => shared().or(refused),
        },
    }
}
