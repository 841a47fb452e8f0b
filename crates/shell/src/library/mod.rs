//! Every game that was played here, finished or not, with the results, the bests and the player's settings. Nothing in
//! here deletes a game by itself. `docs/formats.md` lists the keys.
//!
//! Tabs share the library, and cannot read it at the moment of a move. So a tab only ever writes a game under an id that
//! it has made itself, and removes the copy that it played on from only if no other tab has changed that.

mod archive;
pub mod backup;
mod best;
mod dropped;
mod entry;
mod found;
mod games;
mod in_play;
mod merge;
mod opening;
mod places;
mod recovery;
mod results;
mod store;

pub use archive::{ArchiveReply, ArchiveRequest, Change};
pub use best::Best;
pub use entry::{Entry, StoredGame};
pub use in_play::WARNED;
pub use merge::Account;
pub use places::{LONGEST_LINK, Place, STORED};
pub use results::GameResult;
pub use store::Store;

use super::arcade::Arcade;
use arcade_core::link;
use arcade_core::{Digest, Record, Session, Settings};

/// This is the version of the stored keys, and of the exported file.
const VERSION: u32 = 4;

const ENTRY: &str = "game:";
const RECORD: &str = "record:";
const FRAGMENT: &str = "fragment:";
const LATEST: &str = "latest:";

/// Gives the keys of a game's entry, record and fragment.
fn keys_of(id: &str) -> [String; 3] {
    [ENTRY, RECORD, FRAGMENT].map(|kind| [kind, id].concat())
}

/// Gives what stands before the seed of a stored address, and that seed, which is empty if there is none.
pub fn split_seed(address: &str) -> (&str, &str) {
    address.split_once("&seed=").map_or((address, ""), |(rules, rest)| (rules, rest.split('&').next().unwrap_or(rest)))
}

/// Gives the id for a game that `identity` tells from all others.
pub fn id_of(identity: &[&str]) -> String {
    format!("{:012x}", Digest::default().bytes(identity.join(" ").as_bytes()).finish() >> 16)
}

/// Returns whether `record` is `earlier`, or the same game played on from there.
pub fn continues(record: &str, earlier: &str) -> bool {
    let both = || Some((Record::decode(record).ok()?, Record::decode(earlier).ok()?));
    record == earlier || both().is_some_and(|(record, earlier)| record.continues(&earlier))
}

/// Gives the settings that a stored address or set of rules names. It gives `None` for a game that only a newer version
/// knows.
pub fn settings_at(arcade: Arcade, address: &str) -> Option<Settings> {
    let pairs = link::parse_query(address);
    Settings::parse(arcade.spec(Settings::given(&pairs, "game")?).ok()?, &pairs).ok()
}

/// Runs can be compared if this is the same. It is the link that plays the course.
pub fn course_of(session: &Session) -> String {
    let rules = Best::new(session.rules_version(), session.settings(), false).rules;
    if session.settings().mode.seeded { format!("{rules}&seed={}", session.seed()) } else { rules }
}
