//! Opens a game from a file or from pasted text.

use super::{links, state};
use crate::notation::{self, Kifu, Search};
use crate::settings::Play;
use arcade_core::text::Text;
use game_api::{Collections, Destination, Importer, Requests, Scene};

pub const IMPORTER: Importer = Importer {
    recognises: notation::is_sgf,
    destination,
    // Any text is read as moves, so that a slip gets a message that names it.
    open: |text, scene, out| Some(open(text, scene, out)),
    collections: Some(Collections {
        games: |text| notation::games(text).unwrap_or_default(),
        title: notation::title,
        search: |games, words| {
            let search = Search::new(words);
            (0..games.len()).filter(|&index| search.finds(&games[index])).collect()
        },
    }),
};

fn open(text: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
    links::open_study(&Kifu::open(text, &state(scene).position)?, scene, out)
}

/// A collection, or a study that is more than a link holds, is imported into an empty review.
fn destination(text: &str) -> Option<Result<Destination, Text>> {
    let parameters = match notation::games(text).is_ok_and(|games| games.len() > 1) {
        true => Ok(None),
        false => notation::recognise(text)?.map(|kifu| kifu.parameters().ok()),
    };
    let review = || vec![("mode".into(), Play::Review.mode().name.into())];
    Some(parameters.map_err(Text::from).map(|parameters| Destination {
        holds_file: parameters.is_some(),
        link: links::with_study(parameters.unwrap_or_else(review)),
    }))
}
