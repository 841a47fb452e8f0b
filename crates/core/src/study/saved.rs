//! What a record holds of a study in place of a log: its edits, its cursor, and where those edits came from.

use super::edits::{Reader, Writer};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// A saved study stands under this name among a record's settings, though it is no setting of any game.
pub const SETTING: &str = "study";

/// A lineage tells whether one copy of a study was edited on from another, as a log does for a game. It holds the id of
/// each sitting that edited the study, and the revision that the sitting reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage(Vec<(u32, u32)>);

impl Lineage {
    /// Gives the lineage once `sitting` has brought the study to `revision`.
    pub fn reaching(&self, sitting: u32, revision: u32) -> Self {
        let is_edited = revision > self.0.last().map_or(0, |(_, reached)| *reached);
        Self(self.0.iter().copied().chain(is_edited.then_some((sitting, revision))).collect())
    }

    /// Earlier releases logged a review's edits. The checksum of that log is the id of the study's first sitting.
    pub fn of_log(log: &[u8], revision: u32) -> Self {
        Self::default().reaching(crate::checksum(log), revision)
    }

    /// An edited study does not continue one without edits, since that is the file itself.
    pub fn continues(&self, earlier: &Self) -> bool {
        let Some(((sitting, revision), before)) = earlier.0.split_last() else { return self.0.is_empty() };
        let reached = self.0.strip_prefix(before).and_then(<[_]>::first);
        reached.is_some_and(|(id, reached)| id == sitting && reached >= revision)
    }
}

pub struct Saved {
    pub lineage: Lineage,
    pub route: Vec<u32>,
    pub edits: Vec<u8>,
}

impl Saved {
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        out.list(&self.lineage.0, |out, &(sitting, revision)| out.numbers([sitting, revision]));
        out.list(&self.route, |out, &index| out.numbers([index]));
        out.0.extend(&self.edits);
        URL_SAFE_NO_PAD.encode(out.0)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let mut input = Reader(&bytes);
        let lineage = Lineage(input.list(|input| Some((input.number()?, input.number()?)))?);
        Some(Self { lineage, route: input.list(Reader::number)?, edits: input.0.into() })
    }
}
