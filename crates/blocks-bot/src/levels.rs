//! The bot has five levels of play.

use super::network::Network;
use super::novice::Novice;
use super::position::{LONGEST_OUTLOOK, Root};
use super::reach::Spawn;
use super::search::{Search, first_moves};
use blocks::advice::Situation;

pub const TOP_LEVEL: u8 = 5;

#[derive(Clone, Copy)]
pub enum Level {
    Novice(Novice),
    Searcher(Searcher),
}

#[derive(Clone, Copy)]
pub struct Searcher {
    /// The search looks at this many pieces, beside the spare one.
    pub pieces: usize,
    /// The search evaluates this many positions.
    pub nodes: u32,
}

const LEVELS: [Level; TOP_LEVEL as usize] = [
    Level::Novice(Novice { noise: 6, misdrop_odds: 14, holds: false, keeps_well: false }),
    Level::Novice(Novice { noise: 2, misdrop_odds: 50, holds: true, keeps_well: true }),
    Level::Searcher(Searcher { pieces: 2, nodes: 0 }),
    Level::Searcher(Searcher { pieces: 3, nodes: 400 }),
    Level::with_nodes(50_000),
];

impl Level {
    /// A number beyond either end gives the nearest level.
    pub fn numbered(number: u8) -> Self {
        LEVELS[usize::from(number.clamp(1, TOP_LEVEL) - 1)]
    }

    /// Makes a level that looks at all the pieces that it is shown.
    pub const fn with_nodes(nodes: u32) -> Self {
        Self::Searcher(Searcher { pieces: LONGEST_OUTLOOK, nodes })
    }
}

impl Searcher {
    pub fn start<'a>(self, network: &'a Network, situation: &Situation, spawn: Spawn) -> Search<'a> {
        let mut root = Root::of(situation);
        root.outlook = root.outlook.limited_to(self.pieces);
        Search::new(network, &root, spawn, &first_moves(&root, spawn), self.nodes)
    }
}
