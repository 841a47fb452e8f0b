//! What lets a reload find its place: the cursor of a study, and an address that is too long for a browser to hold.

use super::archive::{Change, Write};
use super::{Store, id_of};
use arcade_core::link;

/// `localStorage` has the places of the latest studies under this key, as a query string.
pub(super) const PLACES: &str = "places";
/// The archive has each long fragment under this and its id, and `localStorage` lists the ids under this alone.
pub(super) const LONG: &str = "long:";
const MOST_PLACES: usize = 24;
const MOST_LONG: usize = 8;

/// Firefox refuses a URL of more than 1,048,576 characters. The rest is left for the site's own path.
pub const LONGEST_LINK: usize = 1_000_000;
/// An address has this name in its fragment, with an id, in place of a fragment that is too long.
pub const STORED: &str = "stored";

/// A place is where the reader of a study is. It is no part of the study, so stepping writes nothing else.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Place {
    /// This is the id of the edited copy, which is empty for one that has only just begun. The original has none.
    pub copy: Option<String>,
    pub route: Vec<u32>,
}

impl Store {
    pub fn place(&self, address: &str) -> Option<Place> {
        let name = id_of(&[address]);
        let (_, place) = self.pairs(PLACES).into_iter().find(|(known, _)| *known == name)?;
        let (route, copy) = place.split_once('-').map_or((&*place, None), |(route, id)| (route, Some(id.into())));
        Some(Place { copy, route: route.split('.').filter_map(|index| index.parse().ok()).collect() })
    }

    pub fn set_place(&mut self, address: &str, Place { copy, route }: &Place) {
        let route = Vec::from_iter(route.iter().map(u32::to_string)).join(".");
        let newest = (id_of(&[address]), copy.iter().fold(route, |route, id| [&route, "-", id].concat()));
        let others = self.pairs(PLACES).into_iter().filter(|(name, _)| *name != newest.0);
        let places = Vec::from_iter([newest.clone()].into_iter().chain(others).take(MOST_PLACES));
        // A place that finds no room is no loss to warn of.
        self.local.set(PLACES, &link::query(&places));
    }

    /// Moves the fragment of a link that is too long to the archive, and leaves its id in the link.
    pub fn shorten(&mut self, link: &mut String) {
        // A browser writes each byte that is no plain letter as three characters.
        let length = |link: &str| link.bytes().map(|byte| if byte.is_ascii_graphic() { 1 } else { 3 }).sum::<usize>();
        let Some((query, fragment)) = link.split_once('#').filter(|_| length(link) > LONGEST_LINK) else { return };
        let (id, listed) = (id_of(&[fragment]), self.local.get(LONG).unwrap_or_default());
        let mut ids = Vec::from_iter([&*id].into_iter().chain(listed.split_whitespace().filter(|known| *known != id)));
        let remove = ids.split_off(ids.len().min(MOST_LONG)).into_iter().map(|old| [LONG, old].concat()).collect();
        self.local.set(LONG, &ids.join(" "));
        let put = vec![([LONG, &id].concat(), fragment.into())];
        self.archive.write(Write { changes: vec![Change { only_if: None, put, remove }], ..Write::default() });
        *link = format!("{query}#{STORED}={id}");
    }

    /// Returns true once the archive has been read for this long fragment. Otherwise that is asked for.
    pub fn fetch_long_fragment(&mut self, id: &str) -> bool {
        self.archive.fetch([[LONG, id].concat()])
    }

    pub fn long_fragment(&self, id: &str) -> Option<&str> {
        self.archive.get(&[LONG, id].concat())
    }
}
