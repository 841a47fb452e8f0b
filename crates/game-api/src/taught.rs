//! The controls that a player has been shown, so that each is taught once.

use super::{Request, Storage};

pub struct Taught<'a> {
    pub game: &'static str,
    pub storage: &'a dyn Storage,
}

impl Taught<'_> {
    /// The value holds names, parted by commas.
    fn key(&self) -> String {
        [self.game, ":taught"].concat()
    }

    pub fn has(&self, name: &str) -> bool {
        self.storage.get(&self.key()).is_some_and(|names| names.split(',').any(|known| known == name))
    }

    /// Gives the request that remembers `name`, unless it is known. The next one has to wait until this is carried out.
    pub fn mark(&self, name: &str) -> Option<Request> {
        let names = || self.storage.get(&self.key()).map_or(name.into(), |names| [&names, ",", name].concat());
        (!self.has(name)).then(|| Request::Store { key: self.key(), value: Some(names()) })
    }
}
