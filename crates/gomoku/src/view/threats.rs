//! When the threes and fours on the board are marked, and how a screen reader hears of them.

use super::state;
use crate::paint::bands;
use crate::rows::{self, Finder};
use crate::settings::Play;
use arcade_core::text::{Key, Text, key};
use game_api::{Request, Requests, Scene};

/// A friend online has no such help, and a numbered puzzle is rated. Both get their marks once they are over.
pub fn are_shown(scene: &Scene) -> bool {
    let is_contest = state(scene).play == Play::Online || state(scene).puzzle().is_some();
    scene.settings.is_on("threats") && (!is_contest || scene.session.is_over())
}

/// Gives each mark in words, such as "Black: an open three from h8 to j8".
pub fn described(scene: &Scene) -> Vec<Text> {
    let (game, mut words) = (&state(scene).position, Vec::new());
    let kinds: [(Finder, Key); 2] =
        [(rows::fours, key!("gomoku.threat.four")), (rows::threes, key!("gomoku.threat.three"))];
    for (find, key) in kinds.into_iter().filter(|_| are_shown(scene)) {
        for rows::Row { ends: [from, to], .. } in bands::threats(game, find) {
            let text = game.board().get(from).map(|stone| Text::key(key).with(stone.text()).with(from).with(to));
            words.extend(text.filter(|text| !words.contains(text)));
        }
    }
    words
}

/// A mark is help as a hint is, so a game against the computer in which one has shown is no best.
pub fn count_as_help(scene: &Scene, out: &mut Requests) {
    let is_at_stake = state(scene).play == Play::Computer && !scene.session.is_over() && !scene.session.is_helped();
    out.extend((is_at_stake && !described(scene).is_empty()).then_some(Request::Hinted));
}
